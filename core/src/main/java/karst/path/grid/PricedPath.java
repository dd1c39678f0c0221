package karst.path.grid;

import java.util.List;
import karst.maze.Cell;
import org.jspecify.annotations.Nullable;

/**
 * A path and its cost: what every engine hands back. Immutable.
 *
 * @param bends the ends of the lines of a smoothed path. Any other turns at the corners of its cells
 */
public record PricedPath(
        CompressedPath cells, double cost, @Nullable List<Cell> bends) {
    public static final PricedPath NONE = new PricedPath(CompressedPath.NONE, Double.POSITIVE_INFINITY, null);

    /** Counts steps and multiplies once, so that equally long paths have the very same cost. */
    public static PricedPath onPlainGround(CompressedPath cells) {
        int diagonals = cells.diagonalSteps();
        return new PricedPath(cells, (cells.size() - 1 - diagonals) + diagonals * Math.sqrt(2), null);
    }

    public List<Cell> waypoints() {
        return bends != null ? bends : cells.corners();
    }

    public PricedPath at(double newCost) {
        return new PricedPath(cells, newCost, bends);
    }
}
