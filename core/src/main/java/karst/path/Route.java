package karst.path;

import java.util.List;
import karst.maze.Cell;
import org.jspecify.annotations.Nullable;

/** What a {@link PathFinder} found. Immutable: later queries and edits do not change it. */
public final class Route {
    static final Route UNREACHABLE = new Route(Status.UNREACHABLE);
    static final Route GAVE_UP = new Route(Status.GAVE_UP);

    /** How a search ended. */
    public enum Status {
        /** The route ends at the goal, and none is shorter. */
        FOUND,

        /** The route ends short of the goal. A finder never answers so unless it was asked to settle for less. */
        PARTIAL,

        /** There is no route: walls part the start from the goal, or one of them is a wall. */
        UNREACHABLE,

        /** The search used up its budget, so there may be a route or none. {@link PathFinder} gives the budget. */
        GAVE_UP
    }

    private final Status status;
    private final @Nullable Legs legs;

    Route(Legs legs) {
        this.status = Status.FOUND;
        this.legs = legs;
    }

    private Route(Status status) {
        this.status = status;
        this.legs = null;
    }

    /** Returns how the search ended. */
    public Status status() {
        return status;
    }

    /** Returns the length: 1 for a straight step, the square root of 2 for a diagonal one; infinite if no route. */
    public double cost() {
        return legs == null ? Double.POSITIVE_INFINITY : legs.cost();
    }

    /**
     * Returns every cell in order, both ends included, or an empty list if there is no route. The list is a read-only
     * view that stores only the corners: iterating takes constant time a cell, and {@code get} logarithmic time.
     */
    public List<Cell> cells() {
        return legs == null ? List.of() : legs;
    }

    /** Returns the start, each cell at which the route turns, and its end; or an empty list if there is no route. */
    public List<Cell> waypoints() {
        return legs == null ? List.of() : legs.corners();
    }

    /** Returns text such as {@code FOUND, cost 2.0, via [(0, 0), (0, 2)]}, or just the status if there is no route. */
    @Override
    public String toString() {
        return legs == null ? status.name() : status + ", cost " + cost() + ", via " + waypoints();
    }
}
