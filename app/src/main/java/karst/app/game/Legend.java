package karst.app.game;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import karst.wumpus.Sense;
import karst.wumpus.cave.Cave;
import karst.wumpus.engine.Rules;
import karst.wumpus.engine.State;

/** What the keys do in the window and the terminal. */
public final class Legend {
    private Legend() {}

    /**
     * A line of help.
     *
     * @param name what to press
     * @param effect what that does
     */
    public record Line(String name, String effect) {}

    /** Returns all the keys of some rules. */
    public static List<Line> of(Rules rules) {
        List<Line> lines = new ArrayList<>(
                switch (rules.controls()) {
                    case DOORS ->
                        List.of(
                                new Line("Arrows or W A S D", "walk, or shoot once the bow is drawn"),
                                new Line("Space", "draw the bow, or lower it"),
                                new Line("M", "point at a room: M marks it, Enter walks there"));
                    case TURNS ->
                        List.of(
                                new Line("Arrows or W A S D", "turn and walk, or shoot once the bow is drawn"),
                                new Line("Space", "draw the bow, or lower it"),
                                new Line("G, C", "grab the gold, climb out"),
                                new Line("M", "point at a room: M marks it, Enter walks there"));
                    case NUMBERS ->
                        List.of(
                                new Line("A number, or arrows", "choose a room: Enter walks there, M marks it"),
                                new Line("Space", "draw the bow; then rooms with spaces between, and Enter"));
                });
        lines.add(new Line("H", "a hint, with its reason; Enter follows it"));
        lines.add(new Line("U, Y", "undo, redo; a death still counts"));
        lines.add(new Line("N, R", "new cave, replay this one"));
        lines.add(new Line("P, ?, Q", "pause, help, quit"));
        return lines;
    }

    /** Returns the few keys that matter most now, the most important first. */
    public static List<Line> now(Session session) {
        if (session.mode() == Session.Mode.OFFER) {
            return lines("Enter", "resume", "N", "start afresh", "Q", "quit");
        }
        if (session.mode() == Session.Mode.PAUSE || session.mode() == Session.Mode.HELP) {
            return lines(session.mode() == Session.Mode.PAUSE ? "P" : "Esc", "go on", "Q", "quit");
        }
        if (session.agent().isPresent()) {
            return lines("P", "pause", "Q", "quit", "N", "new cave", "R", "replay");
        }
        if (session.mode() == Session.Mode.CLEARED) {
            return lines("Enter", "go down", "Q", "quit");
        }
        if (session.isDecided()) {
            return session.mayUndo()
                    ? lines("N", "new cave", "Q", "quit", "U", "undo", "R", "replay")
                    : lines("N", "new cave", "Q", "quit", "R", "replay");
        }
        return whilePlaying(session);
    }

    private static List<Line> whilePlaying(Session session) {
        if (session.hands().pointer() != Cave.NOWHERE) {
            return lines("Arrows", "point", "M", "mark", "Enter", "walk there", "Esc", "cancel");
        }
        boolean numbered = session.shown().rules().controls() == Rules.Controls.NUMBERS;
        if (session.armed()) {
            return numbered
                    ? lines("Number", "aim", "Enter", "shoot", "Space", "next room", "Esc", "lower the bow")
                    : lines("Arrows", "shoot", "Space", "lower the bow");
        }
        return whileWalking(session, numbered);
    }

    private static List<Line> whileWalking(Session session, boolean numbered) {
        State state = session.shown();
        List<Line> lines = new ArrayList<>(numbered ? lines("Number, Enter", "walk") : lines("Arrows", "walk"));
        if (session.hint().isPresent() && session.hands().equals(Hands.FREE)) {
            lines.add(0, new Line("Enter", "follow the hint"));
        }
        if (state.knownSensesIn(state.hunter().room()).contains(Sense.GLITTER)) {
            lines.add(0, new Line("G", "grab"));
        }
        if (state.rules().controls() == Rules.Controls.TURNS
                && state.hunter().room() == state.level().start()) {
            lines.add(state.hunter().hasGold() ? 0 : lines.size(), new Line("C", "climb out"));
        }
        lines.addAll(lines("?", "help", "Space", "bow", "H", "hint", "Q", "quit", "U", "undo", "M", "mark"));
        return lines;
    }

    private static List<Line> lines(String... pairs) {
        return IntStream.range(0, pairs.length / 2)
                .mapToObj(pair -> new Line(pairs[2 * pair], pairs[2 * pair + 1]))
                .toList();
    }
}
