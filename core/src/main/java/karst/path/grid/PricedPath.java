package karst.path.grid;

import java.util.ArrayList;
import java.util.List;
import karst.maze.Cell;
import org.jspecify.annotations.Nullable;

/**
 * A path and its cost: what every engine hands back. Immutable.
 *
 * @param lines the legs of a smoothed path, which may lie at any angle. Any other has the legs of its cells
 */
public record PricedPath(
        CompressedPath cells, double cost, @Nullable List<Leg> lines) {
    public static final PricedPath NONE = new PricedPath(CompressedPath.NONE, Double.POSITIVE_INFINITY, null);

    /** Counts the steps of a path over squares and multiplies once, so that equally long paths cost the very same. */
    public static PricedPath onPlainGround(CompressedPath cells) {
        int diagonals = cells.diagonalSteps();
        return new PricedPath(cells, (cells.size() - 1 - diagonals) + diagonals * Math.sqrt(2), null);
    }

    public boolean isSmoothed() {
        return lines != null;
    }

    public List<Leg> legs() {
        return lines != null ? lines : cells.legs();
    }

    /** Returns the start, each cell at which it turns, and the end. */
    public List<Cell> waypoints() {
        if (lines == null) {
            return cells.turns();
        }
        List<Cell> ends = new ArrayList<>(List.of(cells.get(0)));
        lines.forEach(line -> ends.add(line.to()));
        return List.copyOf(ends);
    }

    public PricedPath at(double newCost) {
        return new PricedPath(cells, newCost, lines);
    }
}
