package karst.path;

import java.util.List;
import karst.maze.Area;
import karst.path.cost.CostPage;
import karst.path.cost.Costs;
import karst.path.cost.PageTable;

/** Costs from the user's own code, which are checked as they are read. */
record ComputedCosts(double least, CellCost source) implements Costs {
    @Override
    public double get(int row, int col) {
        return CostMap.checked(source.get(row, col), least, row, col);
    }

    @Override
    public void readPage(int top, int left, long[] open, CostPage into) {
        double[] costs = into.edit();
        for (int line = 0; line < PageTable.SIDE; line++) {
            for (long rest = open[line]; rest != 0; rest &= rest - 1) {
                int column = Long.numberOfTrailingZeros(rest);
                costs[PageTable.indexOf(line, column)] = get(top + line, left + column);
            }
        }
    }

    @Override
    public long pricedCells() {
        return Long.MAX_VALUE;
    }

    @Override
    public List<Area> storedAreas() {
        return List.of();
    }

    @Override
    public boolean mayBar() {
        return true;
    }

    @Override
    public boolean isComputed() {
        return true;
    }

    @Override
    public long version() {
        return 0;
    }

    @Override
    public List<Area> changesSince(long version) {
        return List.of();
    }
}
