package karst.app.edit;

import java.util.Collections;
import java.util.List;
import karst.app.edit.FieldKeeper.Outcome;
import karst.maze.Cell;
import karst.path.Route;

/**
 * How the route stands, in a few words.
 *
 * @param text the words
 * @param bad whether they say that there is none
 */
record Verdict(String text, boolean bad) {

    static Verdict on(Editor editor) {
        Verdict route = onRoute(editor);
        return new Verdict(route.text + onSight(editor.sights()), route.bad);
    }

    private static Verdict onRoute(Editor editor) {
        Pins pins = editor.pins();
        if (!editor.canStartAt(pins.start())) {
            return bad("No route: " + misfit(editor, pins.start(), "the start"));
        }
        if (editor.fieldKeeper().failure().isPresent()) {
            return bad("No field: " + editor.fieldKeeper().failure().get());
        }
        if (editor.shows(Flow.FLEE)) {
            return editor.fieldKeeper().outcome().map(Verdict::onFlight).orElse(good("Spreading the field"));
        }
        return pins.goals().stream().anyMatch(editor::fits) || editor.mover().settles()
                ? onSearch(editor)
                : bad("No route: " + misfitAtGoals(editor));
    }

    private static Verdict onSearch(Editor editor) {
        Quest quest = editor.quest();
        if (quest.isUnreachable()) {
            String goals = editor.pins().goals().size() == 1 ? "the goal" : "every goal";
            return bad("No route: "
                    + (editor.mover().size() == 1
                            ? "walls part the start from " + goals
                            : "walls leave no way for " + nameOf(editor.mover())));
        }
        boolean jumps = editor.draft().terrain().costs().isEmpty();
        String effort = Figures.count(quest.reached()) + (jumps ? " turning points" : " cells");
        return quest.route()
                .map(route -> good((quest.track().partial() ? "Partial route: " : "Route: ") + measure(route)))
                .orElse(quest.isOver() ? bad("Gave up after " + effort) : good("Searching: " + effort));
    }

    private static Verdict onFlight(Outcome outcome) {
        if (!outcome.track().exists()) {
            return good("No flight: the start is out of reach");
        }
        return good(
                outcome.route().size() == 1
                        ? "No flight: the start is a refuge"
                        : "Flight: " + measure(outcome.route()));
    }

    private static String onSight(List<Sight> sights) {
        if (sights.isEmpty()) {
            return "";
        }
        if (sights.size() > 1) {
            int untold = Collections.frequency(sights, Sight.TOO_FAR);
            return "  ·  " + Collections.frequency(sights, Sight.CLEAR) + " of " + sights.size() + " in sight"
                    + (untold == 0 ? "" : ", " + untold + " too far to tell");
        }
        return switch (sights.get(0)) {
            case CLEAR -> "  ·  in sight";
            case BLOCKED -> "  ·  out of sight";
            case TOO_FAR -> "  ·  too far to see";
        };
    }

    private static String misfitAtGoals(Editor editor) {
        List<Cell> goals = editor.pins().goals();
        return goals.size() == 1 ? misfit(editor, goals.get(0), "the goal") : "the mover fits at none of the goals";
    }

    private static String misfit(Editor editor, Cell cell, String place) {
        if (!editor.maze().isOpen(cell.row(), cell.col())) {
            return place + " is in a wall";
        }
        return editor.mover().size() == 1
                ? place + " is on barred ground"
                : nameOf(editor.mover()) + " does not fit at " + place;
    }

    private static String nameOf(Mover mover) {
        return "the " + mover.size() + " × " + mover.size() + " mover";
    }

    private static String measure(Route route) {
        long steps = route.size() - 1L;
        return Figures.count(steps) + (steps == 1 ? " step" : " steps") + ", cost " + Figures.cost(route.cost());
    }

    private static Verdict good(String text) {
        return new Verdict(text, false);
    }

    private static Verdict bad(String text) {
        return new Verdict(text, true);
    }
}
