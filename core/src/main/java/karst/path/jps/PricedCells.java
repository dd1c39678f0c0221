package karst.path.jps;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.cost.CostPage;
import karst.path.cost.Costs;
import karst.path.cost.PageTable;
import karst.path.grid.AreaCover;
import karst.path.grid.CellList;
import karst.path.grid.ClearanceView;
import karst.path.grid.PricedPath;
import karst.path.step.GridMetric;
import karst.path.step.Neighborhood;
import karst.path.step.SortedCells;
import karst.path.step.StepRule;
import org.jspecify.annotations.Nullable;

/**
 * The cells that do not cost 1, where they are few, as in a pond or along a road. Jumps take them for walls and stop at
 * their <em>rim</em>, which is the plain cells around them. Among those two kinds a search goes step by step.
 * Immutable.
 */
public final class PricedCells {
    public static final PricedCells NONE = new PricedCells(SortedCells.NONE, SortedCells.NONE, 1, null);

    // Lengths are whole numbers. Beyond these costs they would be too coarse, or overflow.
    static final double HIGHEST_COST = 1e6;
    private static final double LEAST_COST = 0.01;

    /** A step among these cells takes about ten times as long as one of a search that never jumps. */
    private static final int CELLS_PER_PRICED = 32;

    private static final int MOST_CELLS = 1 << 13;

    final SortedCells cells;
    final SortedCells rim;
    private final double least;

    /** Holds the cells and their rim. */
    private final Area bounds;

    /** Holds both ends of every step that costs less than its length, if there is one. */
    private final @Nullable Area cheap;

    private PricedCells(SortedCells cells, SortedCells rim, double least, @Nullable Area cheap) {
        this.cells = cells;
        this.rim = rim;
        this.least = least;
        this.bounds =
                cells.isEmpty() ? new Area(-1, -1, -1, -1) : cells.and(rim).bounds();
        this.cheap = cheap;
    }

    /** Lists them, unless a search that goes cell by cell would do better. */
    public static @Nullable PricedCells of(Costs costs, ClearanceView ground) {
        if (costs.pricedCells() == 0) {
            return NONE;
        }
        long most = ground.moverSize().isOneCell() ? Math.min(ground.cellCount() / CELLS_PER_PRICED, MOST_CELLS) : 0;
        if (costs.pricedCells() > most || costs.least() < LEAST_COST) {
            return null;
        }
        List<Cell> cells = new ArrayList<>();
        Set<Cell> rim = new HashSet<>();
        Area cheap = null;
        for (Cell cell : list(costs)) {
            double cost = costs.get(cell.row(), cell.col());
            if (cost > HIGHEST_COST && cost < Double.POSITIVE_INFINITY) {
                return null;
            }
            cells.add(cell);
            if (cost <= HIGHEST_COST) {
                addRim(cell, costs, ground.rule(), rim);
            }
            if (cost < 1) {
                cheap = AreaCover.around(cheap != null ? cheap : Area.between(cell, cell), Area.between(cell, cell));
            }
        }
        return new PricedCells(
                SortedCells.of(cells),
                SortedCells.of(rim),
                Math.min(1, costs.least()),
                cheap == null ? null : ground.around(cheap, 1));
    }

    private static List<Cell> list(Costs costs) {
        List<Cell> cells = new ArrayList<>();
        CostPage page = new CostPage(PageTable.SIDE, PageTable.SIDE);
        long[] anyOpen = new long[PageTable.SIDE];
        for (Area area : costs.storedAreas()) {
            costs.readPage(area.top(), area.left(), anyOpen, page);
            for (int row = area.top(); row <= area.bottom(); row++) {
                for (int col = area.left(); col <= area.right(); col++) {
                    if (page.get(PageTable.indexOf(row, col)) != 1) {
                        cells.add(new Cell(row, col));
                    }
                }
            }
        }
        return cells;
    }

    private static void addRim(Cell cell, Costs costs, StepRule rule, Set<Cell> rim) {
        for (int rest = rule.moves().stepsAt(cell.row(), cell.col()); rest != 0; rest &= rest - 1) {
            int row = rule.rowAfter(cell.row(), Integer.numberOfTrailingZeros(rest));
            int col = rule.colAfter(cell.col(), Integer.numberOfTrailingZeros(rest));
            boolean isInside = (row | col) >= 0
                    && row < rule.rows().size()
                    && col < rule.cols().size();
            if (isInside && costs.get(row, col) == 1) {
                rim.add(new Cell(row, col));
            }
        }
    }

    boolean isEmpty() {
        return cells.isEmpty();
    }

    /** Returns a cost that no cell is below. */
    double least() {
        return least;
    }

    boolean contains(int row, int col) {
        return isNear(row, col) && cells.contains(row, col);
    }

    boolean containsOrBorders(int row, int col) {
        return isNear(row, col) && (cells.contains(row, col) || rim.contains(row, col));
    }

    /**
     * Lowers the length of a route without links between two cells to a cost that none is below. Only the part of it
     * between the first and the last cheap cell can cost less than its length. As a heuristic, it stays consistent.
     */
    long leastCost(long length, int row, int col, int toRow, int toCol, GridMetric metric) {
        if (cheap == null) {
            return length;
        }
        long plain = metric.between(row, col, cheap) + metric.between(toRow, toCol, cheap);
        return length - (long) ((1 - least) * (double) Math.max(0, length - plain));
    }

    /** Tells whether a shortest route over plain ground keeps off these cells, and none by way of them is cheaper. */
    public boolean leaveCheapest(PricedPath path, CellList goals, GridMetric metric) {
        if (isEmpty()) {
            return true;
        }
        if (cheap != null) {
            Cell start = path.cells().get(0);
            long length = (long) (path.cost() * Neighborhood.STRAIGHT);
            if (metric.between(start.row(), start.col(), cheap) + metric.between(cheap, goals.bounds()) < length) {
                return false;
            }
        }
        return path.cells().isEveryStep((row, col) -> !contains(row, col));
    }

    private boolean isNear(int row, int col) {
        return row >= bounds.top() && row <= bounds.bottom() && col >= bounds.left() && col <= bounds.right();
    }
}
