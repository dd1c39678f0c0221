package karst.app.path;

import java.util.List;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.Route;
import karst.text.Texts;
import karst.view.map.DrawnRoute;
import karst.view.map.RouteLegs;

/** A route with the query that it answers, and its summary in words. */
record RouteResult(SearchSpace space, Cell start, Goals wanted, Route route, boolean smoothed) implements DrawnRoute {

    @Override
    public List<Area> goals() {
        return wanted.areas();
    }

    /** Says what was found, or why nothing was. */
    String summary() {
        String ends = " from " + SearchSpace.format(start) + " to " + (goals().size() == 1 ? "" : "any of ")
                + wanted.format("goals");
        return switch (route.status()) {
            case FOUND ->
                kind() + " route from " + SearchSpace.format(start) + " to " + SearchSpace.format(end())
                        + choice() + space.forMover()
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
        int links = RouteLegs.of(route, space.topology()).links().size();
        return "cost " + Texts.rounded(route.cost(), 4) + ", "
                + (smoothed
                        ? Texts.counted(route.waypoints().size() - 1, "line", "lines")
                        : Texts.counted(route.size() - 1, "step", "steps"))
                + (links == 0 ? "" : ", " + links + " by link");
    }

    private String choice() {
        if (wanted.isOneCell()) {
            return "";
        }
        return " (the nearest " + (wanted.isOneArea() ? "cell of " : "of ") + wanted.format("goals") + ")";
    }

    private String kind() {
        if (smoothed) {
            return "Smoothed";
        }
        return space.terrain().isPresent() ? "Cheapest" : "Shortest";
    }

    private String obstacle() {
        return space.whyStartBlocked(start)
                .or(() -> space.whyAllBlocked(wanted, "goal"))
                .orElseGet(() -> space.whyParted(start, wanted));
    }
}
