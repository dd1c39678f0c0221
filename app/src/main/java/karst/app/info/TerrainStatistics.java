package karst.app.info;

import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import karst.formats.MapFile;
import karst.maze.Area;
import karst.maze.Maze;
import karst.path.CostMap;

/** The counts of the open cells of a map whose cost is not 1. Taking them costs what the map stores. */
final class TerrainStatistics {
    private final DoubleSummaryStatistics finite = new DoubleSummaryStatistics();
    private long barred;
    private final long bytes;

    TerrainStatistics(MapFile map) {
        bytes = map.costs().map(CostMap::getStoredBytes).orElse(0L);
        map.costs().ifPresent(costs -> costs.storedAreas().forEach(area -> count(area, costs, map.maze())));
    }

    private void count(Area area, CostMap costs, Maze maze) {
        for (int row = area.top(); row <= area.bottom(); row++) {
            for (int col = area.left(); col <= area.right(); col++) {
                double cost = costs.get(row, col);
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
