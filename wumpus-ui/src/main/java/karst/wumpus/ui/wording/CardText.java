package karst.wumpus.ui.wording;

import java.util.ArrayList;
import java.util.List;
import karst.text.Texts;
import karst.wumpus.engine.Level;
import karst.wumpus.engine.Rules;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.view.Warning;

/** The text of the cards that a graphical front end lays over the cave. */
public final class CardText {
    private CardText() {}

    /** Returns the paragraphs beside the cave: a hint, a review, a lesson, or at the start of a level what is new. */
    public static List<String> footnote(GameViewState view) {
        if (view.hint().isPresent()) {
            return List.of(view.hint().get().reason());
        }
        if (view.isDecided()) {
            return view.daily().flatMap(any -> ProgressText.shareLine(view)).stream()
                    .toList();
        }
        boolean isBriefed = (view.isAtLevelStart() || view.lesson().isPresent())
                && !view.isOver()
                && view.agent().isEmpty();
        return !isBriefed
                ? List.of()
                : view.hasJustDescended() ? Narrator.novelties(view) : withTip(Narrator.novelties(view), view);
    }

    /** Returns the rules, for where there is space to keep them in sight. */
    public static List<String> reminder(GameViewState view) {
        return withTip(Narrator.story(view), view);
    }

    private static List<String> withTip(List<String> paragraphs, GameViewState view) {
        List<String> all = new ArrayList<>(paragraphs);
        if (view.visible().isPack() && view.lesson().isEmpty() && view.agent().isEmpty()) {
            all.add("A click enters. A right click marks a wumpus, and a click on that mark shoots.");
        }
        return all;
    }

    /** Returns all the keys of some rules, and what the mouse does. */
    public static List<KeyHelp.Entry> keys(Rules rules) {
        List<KeyHelp.Entry> keys = new ArrayList<>(KeyHelp.of(rules));
        keys.add(new KeyHelp.Entry("V", "turn the sound off, or on"));
        keys.add(new KeyHelp.Entry(
                "Click a room",
                switch (rules.controls()) {
                    case NUMBERS -> "walk there, or aim through it; click the last again to shoot";
                    case ROOMS -> "enter it; or shoot, if it is marked or the bow is drawn";
                    case DOORS, TURNS -> "walk there by the shortest safe way, or shoot";
                }));
        if (rules.controls() != Rules.Controls.ROOMS) {
            keys.add(new KeyHelp.Entry("Click the hunter", "draw the bow, or lower it"));
        }
        keys.add(new KeyHelp.Entry("Right-click a room", "mark it: a wumpus, safe, or neither"));
        keys.add(new KeyHelp.Entry("Point at a clue", "see the rooms that it speaks of"));
        keys.add(new KeyHelp.Entry("Drag, wheel", "look around"));
        return keys;
    }

    /** Tells whether the level can have a warning, as far as the player may know. */
    public static boolean mayHave(Warning warning, GameViewState view) {
        Level level = view.shown().level();
        boolean isTextbook = view.controls() == Rules.Controls.TURNS;
        return switch (warning) {
            case SMELL -> !view.visible().isPack();
            case DRAUGHT -> isTextbook || !level.pits().isEmpty();
            case RUSTLE -> !level.bats().isEmpty();
            case GLITTER -> isTextbook;
        };
    }

    /** Returns what the rules call a warning. */
    public static String nameOf(Warning warning, GameViewState view) {
        boolean isTextbook = view.controls() == Rules.Controls.TURNS;
        return switch (warning) {
            case SMELL -> isTextbook ? "stench" : "smell";
            case DRAUGHT -> isTextbook ? "breeze" : "draught";
            case RUSTLE -> "rustle";
            case GLITTER -> "glitter";
        };
    }

    /** Describes the unfinished game that is offered. */
    public static String offer(GameViewState view) {
        return Texts.sentence(Narrator.setting(view) + ", after " + Narrator.movesPlayed(view.match()));
    }
}
