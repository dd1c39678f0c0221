package karst.app.text;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.text.ParseException;
import java.util.Optional;
import karst.app.game.Narrator;
import karst.wumpus.Game;
import karst.wumpus.Status;
import karst.wumpus.Turn;

/** Plays one game by text: an answer at the start, and one after every command. */
public final class TextGame {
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

    /** Plays until the game ends, the input does, or nobody is listening. */
    public void play(Game opening, Reader in) throws IOException {
        CommandLines commands = new CommandLines(in);
        Game game = opening;
        voice.begin(game);
        while (game.status() == Status.PLAYING && !out.checkError()) {
            try {
                Turn turn = game.play(commands.next());
                game = turn.game();
                answer(turn);
            } catch (ParseException nonsense) {
                voice.refuse(game, String.valueOf(nonsense.getMessage()));
            }
        }
    }

    private void answer(Turn turn) throws IOException {
        Optional<String> refusal = Narrator.refusalIn(turn.events());
        if (refusal.isPresent()) {
            voice.refuse(turn.game(), refusal.get());
        } else {
            voice.report(turn.game());
        }
    }
}
