package karst.app.edit;

import java.util.List;
import karst.maze.Cell;
import karst.path.Route;

/**
 * A route as it is drawn.
 *
 * @param waypoints its corners, or none if there is no route
 * @param partial whether it ends short of every goal
 */
record Track(List<Cell> waypoints, boolean partial) {
    static final Track NONE = new Track(List.of(), false);

    static Track of(Route route) {
        return new Track(route.waypoints(), route.status() == Route.Status.PARTIAL);
    }

    boolean exists() {
        return !waypoints.isEmpty();
    }

    Cell end() {
        return waypoints.get(waypoints.size() - 1);
    }
}
