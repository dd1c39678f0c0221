package karst.app.info;

import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import karst.formats.MapFile;
import karst.maze.Area;
import karst.maze.Maze;
import karst.path.CostMap;

/** The open cells of a map whose cost is not 1. Counting them costs what the map stores. */
final class TerrainSurvey {
    /** What a {@link CostMap} takes for a square of 32 x 32 cells, before any cells. */
    private static final int BYTES_PER_SQUARE = 128;

    private static final int CELLS_PER_SQUARE = 1_024;

    private final DoubleSummaryStatistics finite = new DoubleSummaryStatistics();
    private long barred;
    private long bytes;

    TerrainSurvey(MapFile map) {
        map.costs().ifPresent(costs -> costs.storedAreas().forEach(area -> count(area, costs, map.maze())));
    }

    private void count(Area area, CostMap costs, Maze maze) {
        double first = costs.get(area.top(), area.left());
        boolean even = true;
        boolean small = true;
        for (int row = area.top(); row <= area.bottom(); row++) {
            for (int col = area.left(); col <= area.right(); col++) {
                double cost = costs.get(row, col);
                even &= cost == first;
                small &= cost == Byte.toUnsignedInt((byte) cost);
                if (cost == 1 || !maze.isOpen(row, col)) {
                    continue;
                }
                if (Double.isFinite(cost)) {
                    finite.accept(cost);
                } else {
                    barred++;
                }
            }
        }
        bytes += BYTES_PER_SQUARE + (even ? 0 : CELLS_PER_SQUARE * (small ? 1L : Double.BYTES));
    }

    /** Returns about how much heap the costs take. */
    long bytes() {
        return bytes;
    }

    /** Returns how many have a finite cost. */
    long cells() {
        return finite.getCount();
    }

    /** Returns how many have an infinite one. */
    long barred() {
        return barred;
    }

    Optional<Double> least() {
        return cells() == 0 ? Optional.empty() : Optional.of(finite.getMin());
    }

    Optional<Double> most() {
        return cells() == 0 ? Optional.empty() : Optional.of(finite.getMax());
    }
}
