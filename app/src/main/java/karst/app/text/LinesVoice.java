package karst.app.text;

import java.io.PrintWriter;
import java.util.List;
import karst.app.game.Input;
import karst.app.game.Narrator;
import karst.app.game.Session;
import karst.text.Texts;
import karst.wumpus.cave.GridCave;
import karst.wumpus.engine.Event;
import karst.wumpus.engine.State;

/** Plain sentences, with no drawing and no escape codes, for pipes and screen readers. */
record LinesVoice(PrintWriter out) implements Voice {

    @Override
    public void begin(Session session) {
        State state = session.shown();
        out.println("Hunt the Wumpus: " + Narrator.setting(state) + ". This game's ID is "
                + session.match().id() + ".");
        state.rules().story(state.level()).forEach(out::println);
        if (state.cave() instanceof GridCave) {
            out.println("A room is named by its row and its column. Row 0 is north, and column 0 is west.");
        }
        if (session.agent().isEmpty()) {
            out.println(Texts.sentence(Requests.usage(state.rules())));
        }
        report(session);
    }

    @Override
    public void answer(Input input, Session session) {
        if (!session.notice().isEmpty()) {
            out.println(session.notice());
        }
        if (session.refusal().isPresent()) {
            out.println(Texts.sentence(Texts.inert(session.refusal().get())));
        } else if (input == Input.Key.HINT) {
            session.hint().ifPresent(hint -> out.println("Hint: " + hint.reason()));
        } else if (input instanceof Input.Mark) {
            List<String> names =
                    session.marks().stream().map(session.shown().cave()::nameOf).toList();
            out.println(names.isEmpty() ? "No room is marked." : "Marked: " + Texts.listed(names, "and") + ".");
        } else if (input == Input.Key.ENTER) {
            out.println(Texts.sentence("down you go: " + Narrator.setting(session.shown())));
            Narrator.novelties(session.shown()).forEach(out::println);
        }
        report(session);
    }

    @Override
    public boolean isForPeople() {
        return true;
    }

    private void report(Session session) {
        State state = session.shown();
        if (state.isOver()) {
            String lair = state.isDecided() ? " The lair was " + state.cave().nameOf(state.lair()) + "." : "";
            out.println(Narrator.news(session) + lair + " Score: "
                    + session.journal().score() + ".");
            session.hint().filter(any -> state.isDecided()).ifPresent(review -> out.println(review.reason()));
        } else {
            String arrows = session.events().contains(Event.Plain.MISSED)
                    ? " You have " + Texts.counted(state.hunter().arrows(), "arrow") + " left."
                    : "";
            out.println((Narrator.happenings(session) + arrows + " " + Narrator.surroundings(state) + " "
                            + Narrator.senses(state))
                    .strip());
        }
        out.flush();
    }
}
