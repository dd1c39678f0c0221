package karst.editor.model;

import java.util.Collections;
import java.util.List;
import karst.editor.search.FieldDirection;
import karst.editor.search.FlowFieldWorker.Result;
import karst.editor.search.MoverSettings;
import karst.editor.search.Pins;
import karst.editor.search.SearchRace;
import karst.editor.search.SearchTask;
import karst.editor.search.Visibility;
import karst.maze.Cell;
import karst.path.Route;

/**
 * The status bar's summary of the route.
 *
 * @param text the summary
 * @param failed whether it says that there is no route
 */
public record RouteStatus(String text, boolean failed) {

    public static RouteStatus on(EditorModel model) {
        RouteStatus route = onRoute(model);
        return new RouteStatus(route.text + onSight(model.surroundings().sights()), route.failed);
    }

    private static RouteStatus onRoute(EditorModel model) {
        Pins pins = model.pins();
        if (model.document().isWater(pins.start())) {
            return failed("The start is on water: karst path finds such routes");
        }
        if (!model.canStartAt(pins.start())) {
            return failed("No route: " + misfit(model, pins.start(), "the start"));
        }
        if (model.fieldWorker().failure().isPresent()) {
            return failed("No field: " + model.fieldWorker().failure().get());
        }
        if (model.shows(FieldDirection.FLEE)) {
            return model.fieldWorker().result().map(RouteStatus::onFlight).orElse(normal("Spreading the field"));
        }
        return pins.goals().stream().anyMatch(model::fits) || model.mover().nearest()
                ? onSearch(model)
                : failed("No route: " + misfitAtGoals(model));
    }

    private static RouteStatus onSearch(EditorModel model) {
        SearchTask search = model.search();
        if (search.isUnreachable()) {
            String goals = model.pins().goals().size() == 1 ? "the goal" : "every goal";
            String walls = model.document().placements().occupied().isEmpty() ? "walls" : "walls and occupied cells";
            return failed("No route: " + walls
                    + (model.mover().isOneCell()
                            ? " part the start from " + goals
                            : " leave no way for " + nameOf(model.mover())));
        }
        boolean jumps = SearchRace.canJumpOn(model.document());
        String effort = StatusText.count(search.reached()) + (jumps ? " turning points" : " cells");
        return search.route()
                .map(route -> normal((search.polyline().partial() ? "Partial route: " : "Route: ") + measure(route)))
                .orElse(search.isOver() ? failed("Gave up after " + effort) : normal("Searching: " + effort));
    }

    private static RouteStatus onFlight(Result result) {
        if (!result.polyline().exists()) {
            return normal("No flight: the start is out of reach");
        }
        return normal(
                result.route().size() == 1 ? "No flight: the start is a refuge" : "Flight: " + measure(result.route()));
    }

    private static String onSight(List<Visibility> sights) {
        if (sights.isEmpty()) {
            return "";
        }
        if (sights.size() > 1) {
            int tooFar = Collections.frequency(sights, Visibility.TOO_FAR);
            return "  ·  " + sights.stream().filter(Visibility::isSeen).count() + " of " + sights.size() + " in sight"
                    + (tooFar == 0 ? "" : ", " + tooFar + " too far to tell");
        }
        return switch (sights.get(0)) {
            case CLEAR -> "  ·  in sight";
            case OVER_EDGE -> "  ·  in sight over an edge";
            case BLOCKED -> "  ·  out of sight";
            case TOO_FAR -> "  ·  too far to see";
        };
    }

    private static String misfitAtGoals(EditorModel model) {
        List<Cell> goals = model.pins().goals();
        return goals.size() == 1 ? misfit(model, goals.get(0), "the goal") : "the traveller fits at none of the goals";
    }

    private static String misfit(EditorModel model, Cell cell, String place) {
        if (!model.maze().isOpen(cell.row(), cell.col())) {
            return place + (model.document().isWater(cell) ? " is on water" : " is in a wall");
        }
        return model.mover().isOneCell()
                ? place + " is on barred ground"
                : nameOf(model.mover()) + " does not fit at " + place;
    }

    private static String nameOf(MoverSettings mover) {
        return "the " + mover.width() + " × " + mover.height() + " traveller";
    }

    private static String measure(Route route) {
        return StatusText.count(route.size() - 1L, "step") + ", cost " + StatusText.cost(route.cost());
    }

    private static RouteStatus normal(String text) {
        return new RouteStatus(text, false);
    }

    private static RouteStatus failed(String text) {
        return new RouteStatus(text, true);
    }
}
