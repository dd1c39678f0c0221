package karst.path;

import java.util.List;
import karst.maze.Cell;
import karst.path.grid.CompressedPath;
import karst.path.grid.Outcome;
import karst.path.grid.PricedPath;

/**
 * What a {@link PathFinder} found. Immutable: later queries and edits do not change it.
 *
 * <p>Any thread may use it. It takes 12 bytes for each turn, however many steps lie between.
 */
public final class Route {
    /** How a search ended. */
    public enum Status {
        /** The route ends at the goal, and none is cheaper. */
        FOUND,

        /** No goal can be reached, so the route ends as near as it can. See {@link PathOptions#withNearest}. */
        PARTIAL,

        /** There is no route: walls part the start from the goal, or one of them is a wall. */
        UNREACHABLE,

        /** The search used up its memory, or edits outran a {@link Search}. There may be a route or none. */
        GAVE_UP
    }

    private final Status status;
    private final PricedPath path;

    Route(Outcome outcome, PricedPath path) {
        this.status = switch (outcome) {
            case FOUND -> Status.FOUND;
            case PARTIAL -> Status.PARTIAL;
            case UNREACHABLE -> Status.UNREACHABLE;
            case GAVE_UP -> Status.GAVE_UP;
        };
        this.path = path;
    }

    /** Returns how the search ended. */
    public Status status() {
        return status;
    }

    /**
     * Returns what the route costs, or infinity if there is none. A straight step costs what its new cell does, or for
     * a large mover the dearest that it then covers. On plain ground that is 1. A diagonal one costs the square root of
     * 2 times that, unless the {@link Moves} or a {@link StepCost} say otherwise. A line of a smoothed route costs its
     * length times the mean cost of the cells that it enters.
     */
    public double cost() {
        return path.cost();
    }

    /**
     * Returns every cell in order, both ends included, or an empty list if there is no route. Each is one allowed step
     * from the last, which may be a link or cross a joined edge. In a smoothed route they follow its lines, and
     * stepping along them may cost more than {@link #cost}. The list is a read-only view that stores only the corners:
     * iterating takes constant time a cell, and {@code get} logarithmic time.
     */
    public List<Cell> cells() {
        return path.cells();
    }

    /**
     * Returns the start, each cell at which the route turns, and its end; or an empty list if there is no route. Both
     * ends of a link are among them, and the cells on both sides of a joined edge.
     */
    public List<Cell> waypoints() {
        return path.waypoints();
    }

    /** Returns the number of {@link #cells}: one more than the steps, or 0 if there is no route. */
    public int size() {
        return path.cells().size();
    }

    /**
     * Returns the row of one of the {@link #cells}, in logarithmic time and without allocating.
     *
     * @throws IndexOutOfBoundsException if the index is not from 0 to below the {@link #size}
     */
    public int rowAt(int index) {
        return path.cells().rowAt(index);
    }

    /**
     * Returns the column of one of the {@link #cells}, in logarithmic time and without allocating.
     *
     * @throws IndexOutOfBoundsException if the index is not from 0 to below the {@link #size}
     */
    public int colAt(int index) {
        return path.cells().colAt(index);
    }

    /** Tells a visitor of each of the {@link #cells} in order, without allocating. */
    public void forEachCell(CellVisitor visitor) {
        CompressedPath cells = path.cells();
        if (cells.isEmpty()) {
            return;
        }
        int row = cells.cornerRow(0);
        int col = cells.cornerCol(0);
        visitor.visit(row, col);
        int index = 0;
        for (int corner = 1; corner < cells.cornerCount(); corner++) {
            int endRow = cells.cornerRow(corner);
            int endCol = cells.cornerCol(corner);
            int down = Integer.signum(endRow - row);
            int across = Integer.signum(endCol - col);
            // Counted back from the end of the leg, a link's one step comes out right too.
            int steps = cells.cornerIndex(corner) - index;
            row = endRow - steps * down;
            col = endCol - steps * across;
            index += steps;
            for (; steps > 0; steps--) {
                row += down;
                col += across;
                visitor.visit(row, col);
            }
        }
    }

    /** Returns text such as {@code FOUND, cost 2.0, via [(0, 0), (0, 2)]}, or just the status if there is no route. */
    @Override
    public String toString() {
        return path.cells().isEmpty() ? status.name() : status + ", cost " + cost() + ", via " + waypoints();
    }
}
