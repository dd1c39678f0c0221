package karst.path;

import java.util.List;
import karst.maze.Cell;
import karst.path.field.DistanceField;
import karst.path.grid.CellRuns;
import karst.path.grid.PricedPath;
import karst.path.step.Neighborhood;
import karst.path.weighted.PackedNode;

/**
 * Every cell that a mover can go to for a budget, with the cost and the route to each.
 *
 * <pre>{@code
 * MovementRange range = finder.reachableFrom(knight, 6);
 * range.cells().forEach(board::highlight);
 * Route move = range.routeTo(clicked);
 * }</pre>
 *
 * <p>It is immutable, and shows the maze and its costs as they were when it was made. Any cell may be asked about, and
 * any thread may ask.
 */
public final class MovementRange {
    private final DistanceField field;

    MovementRange(DistanceField field) {
        this.field = field;
    }

    /** Lists the cells row by row. The start is among them, unless the mover does not fit there. */
    public List<Cell> cells() {
        CellRuns.Builder cells = new CellRuns.Builder();
        field.cells().forEachOrdered(cell -> cells.add(cell.row(), cell.col()));
        return cells.build();
    }

    /** Tells whether a cell is in range, in constant time. */
    public boolean contains(Cell cell) {
        return PackedNode.isReached(field.nodeAt(cell.row(), cell.col()));
    }

    /** Returns the cost of a cheapest route to a cell, or infinity if it is out of range, in constant time. */
    public double costTo(Cell cell) {
        long node = field.nodeAt(cell.row(), cell.col());
        return PackedNode.isReached(node) ? Neighborhood.costOf(PackedNode.distance(node)) : Double.POSITIVE_INFINITY;
    }

    /** Returns a cheapest route to a cell, never smoothed. It is unreachable if the cell is out of range. */
    public Route routeTo(Cell cell) {
        PricedPath path = field.pathTo(cell);
        return new Route(field.outcomeOf(path), path);
    }
}
