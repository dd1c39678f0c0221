package karst.wumpus.ui.wording;

import java.util.ArrayList;
import java.util.List;
import karst.text.Texts;
import karst.wumpus.engine.Rules;
import karst.wumpus.ui.view.GameViewState;

/** The text of the cards that a graphical front end lays over the cave. */
public final class CardText {
    private CardText() {}

    /** Returns the paragraphs at the foot of the cave: a hint, a review, or at the start of a level what is new. */
    public static List<String> footnote(GameViewState view) {
        if (view.hint().isPresent()) {
            return List.of(view.hint().get().reason());
        }
        boolean isBriefed =
                view.isAtLevelStart() && !view.isOver() && view.agent().isEmpty();
        return isBriefed ? Narrator.novelties(view) : List.of();
    }

    /** Returns all the keys of some rules, and what the mouse does. */
    public static List<KeyHelp.Entry> keys(Rules rules) {
        List<KeyHelp.Entry> keys = new ArrayList<>(KeyHelp.of(rules));
        keys.add(new KeyHelp.Entry(
                "Click a room",
                rules.controls() == Rules.Controls.NUMBERS
                        ? "walk there, or aim through it; click the last again to shoot"
                        : "walk there by the shortest safe way, or shoot"));
        keys.add(new KeyHelp.Entry("Click the hunter", "draw the bow, or lower it"));
        keys.add(new KeyHelp.Entry("Right-click a room", "mark it as suspect"));
        keys.add(new KeyHelp.Entry("Drag, wheel", "look around"));
        return keys;
    }

    /** Describes the unfinished game that is offered. */
    public static String offer(GameViewState view) {
        return Texts.sentence(Narrator.setting(view) + ", after " + Narrator.movesPlayed(view.match()));
    }
}
