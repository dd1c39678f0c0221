package karst.app.terminal;

import java.util.List;
import karst.app.game.Narrator;
import karst.app.game.Session;
import karst.wumpus.engine.Rules;
import org.jline.utils.AttributedString;

/** The top line: what is played, its ID and the tally. As space runs out, they give way in that order. */
final class Header {
    private static final String GAP = "   ";

    /** What is kept for the tally, so that the ID stays in its place while the score changes. */
    private static final int TALLY_WIDTH = "Score -1000".length();

    private static final int TALLY_WITH_ARROWS = "5 arrows, score -1000".length();

    private Header() {}

    static AttributedString of(Session session, int columns) {
        int width = columns - 2;
        String tally = Narrator.tally(session);
        int usual = session.shown().rules().controls() == Rules.Controls.DOORS ? TALLY_WIDTH : TALLY_WITH_ARROWS;
        String id = session.match().id();
        int beside = width - id.length() - GAP.length();
        int forTally = Math.max(tally.length(), Math.min(usual, beside));
        String right = tally.length() <= beside ? id + GAP + " ".repeat(forTally - tally.length()) + tally : tally;
        AttributedString left = title(session, width - right.length() - GAP.length());
        return Ink.BAR.write(
                " " + left + " ".repeat(Math.max(0, width - left.columnLength() - right.length())) + right + " ");
    }

    /** Returns the name of the game or the agent and the setting; or as many of the setting's parts as fit. */
    private static AttributedString title(Session session, int width) {
        String setting = Narrator.setting(session.shown());
        String whole = session.agent().map(name -> "Agent " + name).orElse("Hunt the Wumpus") + ": " + setting;
        boolean isNamed = session.agent().isPresent() || whole.length() <= width;
        List<String> parts = List.of((isNamed ? whole : setting).split(", ", -1));
        for (int kept = parts.size(); kept > 0; kept--) {
            AttributedString title = new AttributedString(String.join(", ", parts.subList(0, kept)));
            if (title.columnLength() <= width) {
                return title;
            }
        }
        return AttributedString.EMPTY;
    }
}
