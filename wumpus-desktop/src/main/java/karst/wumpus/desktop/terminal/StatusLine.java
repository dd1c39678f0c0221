package karst.wumpus.desktop.terminal;

import java.util.List;
import karst.wumpus.engine.Rules;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.wording.Narrator;
import org.jline.utils.AttributedString;

/** Sets the top line: what is played, its ID and the score. As space runs out, they give way in that order. */
final class StatusLine {
    private static final String GAP = "   ";

    /** What is kept for the score, so that the ID stays in its place while the score changes. */
    private static final int SCORE_WIDTH = "100 moves".length();

    private static final int SCORE_WITH_ARROWS = "1 arrow, score -1000".length();

    private StatusLine() {}

    static AttributedString of(GameViewState view, int columns) {
        int width = columns - 2;
        String scoreLine = Narrator.scoreLine(view);
        int usual =
                view.controls() == Rules.Controls.DOORS || view.visible().isPack() ? SCORE_WIDTH : SCORE_WITH_ARROWS;
        String id = view.match().id();
        int beside = width - id.length() - GAP.length();
        int forScore = Math.max(scoreLine.length(), Math.min(usual, beside));
        String right = scoreLine.length() <= beside
                ? id + GAP + " ".repeat(forScore - scoreLine.length()) + scoreLine
                : scoreLine;
        AttributedString left = title(view, width - right.length() - GAP.length());
        return TerminalStyle.BAR.write(
                " " + left + " ".repeat(Math.max(0, width - left.columnLength() - right.length())) + right + " ");
    }

    /** Returns the name of the game or the agent and the setting; or as many of the setting's parts as fit. */
    private static AttributedString title(GameViewState view, int width) {
        String setting = Narrator.setting(view);
        String whole = view.agent().map(name -> "Agent " + name).orElse("Hunt the Wumpus") + ": " + setting;
        boolean isNamed = view.agent().isPresent() || whole.length() <= width;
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
