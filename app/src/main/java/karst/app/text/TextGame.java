package karst.app.text;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.text.ParseException;
import java.util.List;
import java.util.Optional;
import karst.app.game.Input;
import karst.app.game.Session;
import karst.app.game.Sitting;
import karst.wumpus.Command;
import karst.wumpus.Status;
import karst.wumpus.engine.State;
import karst.wumpus.ui.protocol.CommandText;
import karst.wumpus.ui.protocol.LineReader;
import karst.wumpus.ui.save.Match;

/** Plays one game by text: an answer at the start, and one after every command. */
public final class TextGame {
    private static final Input QUIT = new Input.Order(Command.QUIT);

    private final Voice voice;
    private final PrintWriter out;

    private TextGame(Voice voice, PrintWriter out) {
        this.voice = voice;
        this.out = out;
    }

    /** Answers in sentences. */
    public static TextGame inLines(PrintWriter out) {
        return new TextGame(new LinesVoice(out), out);
    }

    /** Answers in JSON. */
    public static TextGame inJson(PrintWriter out) {
        return new TextGame(new JsonVoice(out), out);
    }

    /**
     * Plays until the game ends, the input does, or nobody is listening.
     *
     * @param unfinished the game that {@code resume} goes on with
     */
    public void play(Sitting sitting, Reader in, Optional<Match> unfinished) throws IOException, InterruptedException {
        LineReader lines = new LineReader(in);
        Optional<Match> waiting = unfinished;
        voice.begin(sitting.session());
        while (!out.checkError()) {
            State state = sitting.session().match().state();
            if (sitting.awaitsAgent()) {
                answer(new Input.Order(List.of()), sitting.advance(), sitting);
                continue;
            }
            boolean mayUndo =
                    state.status() == Status.LOST && sitting.session().agent().isEmpty();
            if (state.isOver() && !(mayUndo && voice.isForPeople())) {
                return;
            }
            if (state.isOver()) {
                out.println("Type undo to take that move back, or else quit. The death will still count.");
                out.flush();
            }
            Input input = next(lines, state, waiting);
            if (state.isOver() && input != Input.Key.UNDO) {
                if (input.equals(QUIT)) {
                    return;
                }
            } else if (input instanceof Input.Load) {
                waiting = Optional.empty();
                voice.begin(sitting.apply(input));
            } else {
                answer(input, sitting.apply(input), sitting);
            }
        }
    }

    /** A level that is won leads straight to the next. A program gets one line for that, and a person two. */
    private void answer(Input input, Session session, Sitting sitting) throws IOException {
        if (session.mode() != Session.Mode.CLEARED) {
            voice.answer(input, session);
            return;
        }
        if (voice.isForPeople()) {
            voice.answer(input, session);
        }
        voice.answer(Input.Key.ENTER, sitting.apply(Input.Key.ENTER));
    }

    private static Input next(LineReader lines, State state, Optional<Match> unfinished) throws IOException {
        try {
            Optional<String> line = lines.next();
            if (line.isPresent() && CommandText.wordsOf(line.get()).equals(List.of("resume"))) {
                return unfinished.<Input>map(Input.Load::new).orElse(new Input.Refused("no game waits to be resumed"));
            }
            return line.isEmpty() ? QUIT : Requests.parse(line.get(), state);
        } catch (ParseException nonsense) {
            return new Input.Refused(String.valueOf(nonsense.getMessage()));
        }
    }
}
