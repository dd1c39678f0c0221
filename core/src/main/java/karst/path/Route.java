package karst.path;

import java.util.List;
import karst.maze.Cell;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link PathFinder} found. Immutable: later queries and edits do not change it.
 *
 * <p>Any thread may use it. It takes 12 bytes for each turn, however many steps lie between.
 */
public final class Route {
    static final Route UNREACHABLE = new Route(Status.UNREACHABLE);
    static final Route GAVE_UP = new Route(Status.GAVE_UP);

    /** How a search ended. */
    public enum Status {
        /** The route ends at the goal, and none is cheaper. */
        FOUND,

        /** No goal can be reached, so the route ends as near as it can. See {@link PathOptions#withNearest}. */
        PARTIAL,

        /** There is no route: walls part the start from the goal, or one of them is a wall. */
        UNREACHABLE,

        /** The search used up its budget, so there may be a route or none. {@link PathFinder} gives the budget. */
        GAVE_UP
    }

    private final Status status;
    private final Legs legs;
    private final double cost;

    /** The ends of the lines of a smoothed route. Any other has the corners of its legs. */
    private final @Nullable List<Cell> bends;

    Route(Status status, Legs legs, double cost, @Nullable List<Cell> bends) {
        this.status = status;
        this.legs = legs;
        this.cost = cost;
        this.bends = bends;
    }

    private Route(Status status) {
        this(status, Legs.NONE, Double.POSITIVE_INFINITY, null);
    }

    /** Returns how the search ended. */
    public Status status() {
        return status;
    }

    /**
     * Returns what the route costs, or infinity if there is none. A straight step costs what its new cell does, which
     * on plain ground is 1, and a diagonal one the square root of 2 times that. A line of a smoothed route costs its
     * length times the mean cost of the cells that it enters.
     */
    public double cost() {
        return cost;
    }

    /**
     * Returns every cell in order, both ends included, or an empty list if there is no route. Each is one allowed step
     * from the last. In a smoothed route they follow its lines, and stepping along them may cost more than {@link
     * #cost}. The list is a read-only view that stores only the corners: iterating takes constant time a cell, and
     * {@code get} logarithmic time.
     */
    public List<Cell> cells() {
        return legs;
    }

    /** Returns the start, each cell at which the route turns, and its end; or an empty list if there is no route. */
    public List<Cell> waypoints() {
        return bends != null ? bends : legs.corners();
    }

    /** Returns the number of {@link #cells}: one more than the steps, or 0 if there is no route. */
    public int size() {
        return legs.size();
    }

    /**
     * Returns the row of one of the {@link #cells}, in logarithmic time and without allocating.
     *
     * @throws IndexOutOfBoundsException if the index is not from 0 to below the {@link #size}
     */
    public int rowAt(int index) {
        return legs.rowAt(index);
    }

    /**
     * Returns the column of one of the {@link #cells}, in logarithmic time and without allocating.
     *
     * @throws IndexOutOfBoundsException if the index is not from 0 to below the {@link #size}
     */
    public int colAt(int index) {
        return legs.colAt(index);
    }

    /** Tells a visitor of each of the {@link #cells} in order, without allocating. */
    public void forEachCell(CellVisitor visitor) {
        legs.forEachCell(visitor);
    }

    Legs legs() {
        return legs;
    }

    /** Returns text such as {@code FOUND, cost 2.0, via [(0, 0), (0, 2)]}, or just the status if there is no route. */
    @Override
    public String toString() {
        return legs.isEmpty() ? status.name() : status + ", cost " + cost + ", via " + waypoints();
    }
}
