package karst.editor.search;

import java.util.List;
import karst.maze.Cell;
import karst.path.Route;
import karst.view.map.GridTopology;
import karst.view.map.RouteLegs;

/**
 * The waypoints of a route, kept so that each frame need not derive them again.
 *
 * @param waypoints its corners, or none if there is no route
 * @param legs its lines between links and joined edges, and the links that it takes
 * @param partial whether it ends short of every goal
 */
public record RoutePolyline(List<Cell> waypoints, RouteLegs legs, boolean partial) {
    public static final RoutePolyline NONE = new RoutePolyline(List.of(), new RouteLegs(List.of(), List.of()), false);

    static RoutePolyline of(Route route, GridTopology topology) {
        if (route.size() == 0) {
            return NONE;
        }
        return new RoutePolyline(
                route.waypoints(), RouteLegs.of(route, topology), route.status() == Route.Status.PARTIAL);
    }

    public boolean exists() {
        return !waypoints.isEmpty();
    }

    public Cell end() {
        return waypoints.get(waypoints.size() - 1);
    }
}
