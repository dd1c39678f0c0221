package karst.app.path;

import java.util.List;
import karst.maze.Cell;
import karst.path.Route;
import karst.text.Texts;
import karst.view.map.DrawnRoute;

/** A route with the query that it answers, and its summary in words. */
record RouteResult(SearchSpace space, Cell start, List<Cell> goals, Route route, boolean smoothed)
        implements DrawnRoute {

    /** Says what was found, or why nothing was. */
    String summary() {
        String ends = " from " + SearchSpace.format(start) + " to " + (goals.size() == 1 ? "" : "any of ")
                + SearchSpace.format(goals, "goals");
        return switch (route.status()) {
            case FOUND ->
                kind() + " route from " + SearchSpace.format(start) + " to " + SearchSpace.format(end())
                        + (goals.size() == 1 ? "" : " (the nearest of " + goals.size() + " goals)") + space.forMover()
                        + ": " + costAndLength() + ".";
            case PARTIAL ->
                "No route" + ends + ": " + obstacle() + ". Stopped at " + SearchSpace.format(end())
                        + ", the nearest cell in reach: " + costAndLength() + ".";
            case UNREACHABLE -> "No route" + ends + ": " + obstacle() + ".";
            case GAVE_UP -> "Gave up on a route" + ends + ": the search outgrew its share of Java's heap (see -Xmx).";
        };
    }

    /** Returns words such as "cost 4, 3 steps". */
    String costAndLength() {
        return "cost " + Texts.rounded(route.cost(), 4) + ", "
                + (smoothed
                        ? Texts.counted(route.waypoints().size() - 1, "line", "lines")
                        : Texts.counted(route.size() - 1, "step", "steps"));
    }

    private String kind() {
        if (smoothed) {
            return "Smoothed";
        }
        return space.terrain().isPresent() ? "Cheapest" : "Shortest";
    }

    private String obstacle() {
        return space.whyStartBlocked(start)
                .or(() -> space.whyAllBlocked(goals, "goal"))
                .orElseGet(() -> space.moverSize() == 1 || space.isUnreachableForOneCell(start, goals)
                        ? (space.map().hasWater() ? "walls or water" : "walls") + " part them"
                        : "no way is wide enough" + space.forMover());
    }
}
