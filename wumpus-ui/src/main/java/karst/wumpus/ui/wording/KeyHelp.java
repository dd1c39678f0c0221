package karst.wumpus.ui.wording;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import karst.wumpus.engine.Rules;
import karst.wumpus.ui.view.Feature;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.view.PendingInput;
import karst.wumpus.ui.view.VisibleCave;
import karst.wumpus.ui.view.Warning;

/** Lists the keys of the window and the terminal, with what each does. */
public final class KeyHelp {
    private KeyHelp() {}

    /**
     * One key, or a few alike.
     *
     * @param name what to press
     * @param effect what that does
     */
    public record Entry(String name, String effect) {}

    /** Returns all the keys of some rules. */
    public static List<Entry> of(Rules rules) {
        List<Entry> entries = new ArrayList<>(
                switch (rules.controls()) {
                    case DOORS ->
                        List.of(
                                new Entry("Arrows or W A S D", "walk, or shoot once the bow is drawn"),
                                new Entry("Space", "draw the bow, or lower it"),
                                new Entry("E", "explore all that is plainly safe"),
                                new Entry("M", "point at a room: M marks it, Enter walks there"));
                    case ROOMS ->
                        List.of(
                                new Entry("Arrows or W A S D", "point at a room, or at a number to see its rooms"),
                                new Entry("Enter", "enter it; or shoot, if it is marked or the bow is drawn"),
                                new Entry("Space", "draw the bow, or lower it"),
                                new Entry("M", "mark it: a wumpus, safe, or neither"));
                    case TURNS ->
                        List.of(
                                new Entry("Arrows or W A S D", "turn and walk, or shoot once the bow is drawn"),
                                new Entry("Space", "draw the bow, or lower it"),
                                new Entry("G, C", "grab the gold, climb out"),
                                new Entry("M", "point at a room: M marks it, Enter walks there"));
                    case NUMBERS ->
                        List.of(
                                new Entry("A number, or arrows", "choose a room: Enter walks there, M marks it"),
                                new Entry("Space", "draw the bow; then rooms with spaces between, and Enter"));
                });
        entries.add(new Entry("H", "a hint: where to look, then why, then the answer"));
        entries.add(new Entry("U, Y", "undo, redo; a death still counts"));
        entries.add(new Entry("N, R, T, L", "new cave, replay this one, today's packs, lessons"));
        entries.add(new Entry("I, P, ?, Q", "your statistics, pause, help, quit"));
        return entries;
    }

    /** Returns the few keys that matter most now, the most important first. */
    public static List<Entry> now(GameViewState view) {
        if (view.mode() == GameViewState.Mode.OFFER) {
            return entries("Enter", "resume", "N", "start afresh", "Q", "quit");
        }
        if (view.mode() == GameViewState.Mode.PAUSE
                || view.mode() == GameViewState.Mode.HELP
                || view.mode() == GameViewState.Mode.STATISTICS) {
            return entries(view.mode() == GameViewState.Mode.PAUSE ? "P" : "Esc", "go on", "Q", "quit");
        }
        if (view.agent().isPresent()) {
            return entries("P", "pause", "Q", "quit", "N", "new cave", "R", "replay");
        }
        if (view.mode() == GameViewState.Mode.CLEARED) {
            return entries("Enter", "go down", "Q", "quit");
        }
        return view.isDecided() ? atTheEnd(view) : view.visible().isPack() ? inAPack(view) : whilePlaying(view);
    }

    private static List<Entry> atTheEnd(GameViewState view) {
        List<Entry> entries = new ArrayList<>(view.leadsOn() ? entries("Enter", "go on") : entries("N", "new cave"));
        entries.addAll(view.mayUndo() ? entries("Q", "quit", "U", "undo") : entries("Q", "quit"));
        entries.addAll(entries("R", "replay", "T", "today's packs"));
        return entries;
    }

    private static List<Entry> inAPack(GameViewState view) {
        PendingInput pending = view.pending();
        List<Entry> entries = new ArrayList<>(forHint(view));
        if (pending.isPointing()) {
            boolean shoots = pending.armed() || view.visible().has(pending.pointer(), Feature.MARK);
            entries.addAll(entries("Enter", shoots ? "shoot" : "enter", "M", "mark"));
        }
        entries.addAll(entries("Arrows", "point", "Space", pending.armed() ? "lower the bow" : "bow", "?", "help"));
        entries.addAll(entries("H", "hint", "Q", "quit", "U", "undo"));
        return entries;
    }

    private static List<Entry> forHint(GameViewState view) {
        return view.hint()
                .filter(any -> view.pending().isEmpty())
                .map(hint -> hint.isAnswer() ? entries("Enter", "follow the hint") : entries("H", "tell me more"))
                .orElse(List.of());
    }

    private static List<Entry> whilePlaying(GameViewState view) {
        if (view.pending().isPointing()) {
            return entries("Arrows", "point", "M", "mark", "Enter", "walk there", "Esc", "cancel");
        }
        boolean numbered = view.controls() == Rules.Controls.NUMBERS;
        if (view.armed()) {
            return numbered
                    ? entries("Number", "aim", "Enter", "shoot", "Space", "next room", "Esc", "lower the bow")
                    : entries("Arrows", "shoot", "Space", "lower the bow");
        }
        return whileWalking(view, numbered);
    }

    private static List<Entry> whileWalking(GameViewState view, boolean numbered) {
        VisibleCave visible = view.visible();
        List<Entry> entries = new ArrayList<>(numbered ? entries("Number, Enter", "walk") : entries("Arrows", "walk"));
        entries.addAll(0, forHint(view));
        if (visible.warningsIn(visible.here()).contains(Warning.GLITTER)) {
            entries.add(0, new Entry("G", "grab"));
        }
        if (visible.has(visible.here(), Feature.EXIT)) {
            entries.add(visible.hunter().hasGold() ? 0 : entries.size(), new Entry("C", "climb out"));
        }
        entries.addAll(entries("?", "help"));
        entries.addAll(view.controls() == Rules.Controls.DOORS ? entries("E", "explore") : List.of());
        entries.addAll(entries("Space", "bow", "H", "hint", "Q", "quit", "U", "undo", "M", "mark"));
        return entries;
    }

    private static List<Entry> entries(String... pairs) {
        return IntStream.range(0, pairs.length / 2)
                .mapToObj(pair -> new Entry(pairs[2 * pair], pairs[2 * pair + 1]))
                .toList();
    }
}
