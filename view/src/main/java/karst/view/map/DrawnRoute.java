package karst.view.map;

import java.util.List;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.Route;

/** A route to draw, with the query that it answers. */
public interface DrawnRoute {
    /** Returns where the route begins. */
    Cell start();

    /** Returns the cells and areas of which it was to reach one. */
    List<Area> goals();

    /** Returns the route, which may be partial or missing. */
    Route route();

    /** Tells whether it runs in lines at any angle. */
    boolean smoothed();

    /** Tells whether there is a route, whole or partial. */
    default boolean hasRoute() {
        return route().size() > 0;
    }

    /** Returns the last cell of the route, which there must be. */
    default Cell end() {
        return route().cells().get(route().size() - 1);
    }
}
