package karst.app.path;

import java.util.List;
import karst.maze.Cell;
import karst.path.Route;
import karst.text.Texts;

/** A query for a route, and its answer. */
record Journey(Scene scene, Cell start, List<Cell> goals, Route route, boolean smoothed) {

    /** Says what was found, or why nothing was. */
    String summary() {
        String wish = " from " + Scene.spelled(start) + " to " + (goals.size() == 1 ? "" : "any of ")
                + Scene.spelled(goals, "goals");
        return switch (route.status()) {
            case FOUND ->
                kind() + " route from " + Scene.spelled(start) + " to " + Scene.spelled(end())
                        + (goals.size() == 1 ? "" : " (the nearest of " + goals.size() + " goals)") + scene.forMover()
                        + ": " + measure() + ".";
            case PARTIAL ->
                "No route" + wish + ": " + obstacle() + ". Stopped at " + Scene.spelled(end())
                        + ", the nearest cell in reach: " + measure() + ".";
            case UNREACHABLE -> "No route" + wish + ": " + obstacle() + ".";
            case GAVE_UP -> "Gave up on a route" + wish + ": the search outgrew its share of Java's heap (see -Xmx).";
        };
    }

    boolean hasRoute() {
        return route.size() > 0;
    }

    /** Returns the last cell of the route, which there must be. */
    Cell end() {
        return route.cells().get(route.size() - 1);
    }

    /** Returns words such as "cost 4, 3 steps". */
    String measure() {
        return "cost " + Texts.rounded(route.cost(), 4) + ", "
                + (smoothed
                        ? Texts.counted(route.waypoints().size() - 1, "line", "lines")
                        : Texts.counted(route.size() - 1, "step", "steps"));
    }

    private String kind() {
        if (smoothed) {
            return "Smoothed";
        }
        return scene.terrain().isPresent() ? "Cheapest" : "Shortest";
    }

    private String obstacle() {
        return scene.objectionToStart(start)
                .or(() -> scene.objectionToAll(goals, "goal"))
                .orElseGet(() -> scene.moverSize() == 1 || scene.partsEvenOneCell(start, goals)
                        ? "walls part them"
                        : "no way is wide enough" + scene.forMover());
    }
}
