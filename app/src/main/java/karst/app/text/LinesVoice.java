package karst.app.text;

import java.io.PrintWriter;
import karst.app.cli.Texts;
import karst.app.game.Narrator;
import karst.wumpus.Game;
import karst.wumpus.Status;

/** Plain sentences, with no drawing and no escape codes, for pipes and screen readers. */
record LinesVoice(PrintWriter out) implements Voice {

    @Override
    public void begin(Game game) {
        out.println("Hunt the Wumpus, in a cave " + game.cave().width() + " rooms wide and "
                + game.cave().height() + " high. Row 0 is north, column 0 is west.");
        Narrator.RULES.forEach(out::println);
        out.println(Narrator.asSentence(CommandLines.USAGE));
        report(game);
    }

    @Override
    public void report(Game game) {
        if (game.status() == Status.PLAYING) {
            out.println(Narrator.surroundings(game) + " " + Narrator.news(game));
        } else {
            String lair = game.status() == Status.QUIT ? "" : " Its lair was in " + Narrator.place(game.lair()) + ".";
            out.println(Narrator.news(game) + lair + " Score: " + game.score() + ".");
        }
        out.flush();
    }

    @Override
    public void refuse(Game game, String reason) {
        out.println(Narrator.asSentence(Texts.inert(reason)));
        report(game);
    }
}
