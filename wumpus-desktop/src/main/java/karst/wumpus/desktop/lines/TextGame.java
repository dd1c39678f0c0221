package karst.wumpus.desktop.lines;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.text.ParseException;
import java.util.List;
import java.util.Optional;
import karst.wumpus.Command;
import karst.wumpus.ui.controller.GameController;
import karst.wumpus.ui.controller.Input;
import karst.wumpus.ui.protocol.BoundedLineReader;
import karst.wumpus.ui.protocol.CommandText;
import karst.wumpus.ui.save.Match;
import karst.wumpus.ui.view.GameViewState;

/** The line-by-line front end: it plays one game, with an answer at the start and one after every command. */
public final class TextGame {
    private static final Input QUIT = new Input.Order(Command.QUIT);

    private final Responder responder;
    private final PrintWriter out;

    private TextGame(Responder responder, PrintWriter out) {
        this.responder = responder;
        this.out = out;
    }

    /** Answers in sentences. */
    public static TextGame inLines(PrintWriter out) {
        return new TextGame(new SentenceResponder(out), out);
    }

    /** Answers in JSON. */
    public static TextGame inJson(PrintWriter out) {
        return new TextGame(new JsonResponder(out), out);
    }

    /**
     * Plays until the game ends, the input does, or nobody is listening.
     *
     * @param unfinished the game that {@code resume} goes on with
     */
    public void play(GameController controller, Reader in, Optional<Match> unfinished)
            throws IOException, InterruptedException {
        BoundedLineReader lines = new BoundedLineReader(in);
        Optional<Match> waiting = unfinished;
        responder.begin(controller.view());
        while (!out.checkError()) {
            GameViewState view = controller.view();
            if (controller.awaitsAgent()) {
                answer(new Input.Order(List.of()), controller.advance(), controller);
                continue;
            }
            boolean mayUndo = view.isLost() && view.agent().isEmpty();
            if (view.isOver() && !(mayUndo && responder.isForPeople())) {
                return;
            }
            if (view.isOver()) {
                out.println("Type undo to take that move back, or else quit. The death will still count.");
                out.flush();
            }
            Input input = next(lines, view, waiting);
            if (view.isOver() && input != Input.Key.UNDO) {
                if (input.equals(QUIT)) {
                    return;
                }
            } else if (input instanceof Input.Load) {
                waiting = Optional.empty();
                responder.begin(controller.apply(input));
            } else {
                answer(input, controller.apply(input), controller);
            }
        }
    }

    /** A level that is won leads straight to the next. A program gets one line for that, and a person two. */
    private void answer(Input input, GameViewState view, GameController controller) throws IOException {
        if (view.mode() != GameViewState.Mode.CLEARED) {
            responder.answer(input, view);
            return;
        }
        if (responder.isForPeople()) {
            responder.answer(input, view);
        }
        responder.answer(Input.Key.ENTER, controller.apply(Input.Key.ENTER));
    }

    private static Input next(BoundedLineReader lines, GameViewState view, Optional<Match> unfinished)
            throws IOException {
        try {
            Optional<String> line = lines.next();
            if (line.isPresent() && CommandText.wordsOf(line.get()).equals(List.of("resume"))) {
                return unfinished.<Input>map(Input.Load::new).orElse(new Input.Refused("no game waits to be resumed"));
            }
            return line.isEmpty() ? QUIT : InputParser.parse(line.get(), view);
        } catch (ParseException nonsense) {
            return new Input.Refused(String.valueOf(nonsense.getMessage()));
        }
    }
}
