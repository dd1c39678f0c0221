package karst.app.window;

import java.util.ArrayList;
import java.util.List;
import karst.app.game.Legend;
import karst.app.game.Narrator;
import karst.app.game.Session;
import karst.text.Texts;
import karst.wumpus.engine.Event;
import karst.wumpus.engine.Rules;
import karst.wumpus.engine.State;

/** The words on the cards that lie over the cave. */
final class Cards {
    private Cards() {}

    /** Returns the paragraphs at the foot of the cave: a hint, a review, or at the start of a level what is new. */
    static List<String> footnote(Session session) {
        if (session.hint().isPresent()) {
            return List.of(session.hint().get().reason());
        }
        State state = session.shown();
        boolean justArrived =
                state.events().isEmpty() || state.first(Event.Descended.class).isPresent();
        return justArrived && !state.isOver() && session.agent().isEmpty() ? Narrator.novelties(state) : List.of();
    }

    static List<String> story(State state) {
        return state.rules().story(state.level());
    }

    static List<Legend.Line> keys(Rules rules) {
        List<Legend.Line> keys = new ArrayList<>(Legend.of(rules));
        keys.add(new Legend.Line(
                "Click a room",
                rules.controls() == Rules.Controls.NUMBERS
                        ? "walk there, or aim through it; click the last again to shoot"
                        : "walk there by the shortest safe way, or shoot"));
        keys.add(new Legend.Line("Click the hunter", "draw the bow, or lower it"));
        keys.add(new Legend.Line("Right-click a room", "mark it as suspect"));
        keys.add(new Legend.Line("Drag, wheel", "look around"));
        return keys;
    }

    static String offer(Session session) {
        return Texts.sentence(Narrator.setting(session.shown()) + ", after "
                + Texts.counted(session.journal().played().size(), "move"));
    }
}
