package karst.editor.search;

import java.util.List;
import karst.maze.Cell;
import karst.path.Route;

/**
 * The waypoints of a route, kept so that each frame need not derive them again.
 *
 * @param waypoints its corners, or none if there is no route
 * @param partial whether it ends short of every goal
 */
public record RoutePolyline(List<Cell> waypoints, boolean partial) {
    public static final RoutePolyline NONE = new RoutePolyline(List.of(), false);

    static RoutePolyline of(Route route) {
        return new RoutePolyline(route.waypoints(), route.status() == Route.Status.PARTIAL);
    }

    public boolean exists() {
        return !waypoints.isEmpty();
    }

    public Cell end() {
        return waypoints.get(waypoints.size() - 1);
    }
}
