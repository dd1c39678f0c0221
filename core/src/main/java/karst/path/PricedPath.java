package karst.path;

import java.util.List;
import karst.maze.Cell;
import org.jspecify.annotations.Nullable;

/**
 * A path and its cost: what every engine hands back. Immutable.
 *
 * @param bends the ends of the lines of a smoothed path. Any other turns at the corners of its cells
 */
record PricedPath(
        CompressedPath cells, double cost, @Nullable List<Cell> bends) {
    static final PricedPath NONE = new PricedPath(CompressedPath.NONE, Double.POSITIVE_INFINITY, null);

    /** Counts steps and multiplies once, so that equally long paths have the very same cost. */
    static PricedPath onPlainGround(CompressedPath cells) {
        int diagonals = cells.diagonalSteps();
        return new PricedPath(cells, (cells.size() - 1 - diagonals) + diagonals * Math.sqrt(2), null);
    }

    List<Cell> waypoints() {
        return bends != null ? bends : cells.corners();
    }

    PricedPath at(double newCost) {
        return new PricedPath(cells, newCost, bends);
    }
}
