package karst.path;

import java.util.List;
import karst.maze.Area;
import karst.path.cost.CostPage;
import karst.path.cost.Costs;

/** Costs from a {@link CostMap}. */
record StoredCosts(CostMap map) implements Costs {
    @Override
    public double least() {
        return Math.min(map.getLeastCost(), CostMap.HIGHEST_COST);
    }

    @Override
    public double get(int row, int col) {
        return map.get(row, col);
    }

    @Override
    public void readPage(int top, int left, long[] open, CostPage into) {
        map.readPage(top, left, into);
    }

    @Override
    public long pricedCells() {
        return map.pricedCells();
    }

    @Override
    public List<Area> storedAreas() {
        return map.storedAreas();
    }

    @Override
    public boolean mayBar() {
        return map.hasBarredCells();
    }

    @Override
    public boolean isComputed() {
        return false;
    }

    @Override
    public long version() {
        return map.version();
    }

    @Override
    public List<Area> changesSince(long version) {
        return map.changesSince(version);
    }
}
