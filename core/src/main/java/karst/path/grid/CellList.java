package karst.path.grid;

import java.util.Arrays;
import java.util.Collection;
import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.step.GridMetric;

/** A list of cells that is filled again and again without allocating. */
public final class CellList {
    private static final int FIRST_CAPACITY = 8;

    private int[] rows = new int[FIRST_CAPACITY];
    private int[] cols = new int[FIRST_CAPACITY];
    private int count;

    public static CellList of(Collection<Cell> cells) {
        CellList list = new CellList();
        cells.forEach(cell -> list.add(cell.row(), cell.col()));
        return list;
    }

    public int count() {
        return count;
    }

    public int row(int index) {
        return rows[index];
    }

    public int col(int index) {
        return cols[index];
    }

    public void clear() {
        count = 0;
    }

    public void add(int row, int col) {
        if (count == rows.length) {
            rows = Arrays.copyOf(rows, 2 * count);
            cols = Arrays.copyOf(cols, 2 * count);
        }
        rows[count] = row;
        cols[count] = col;
        count++;
    }

    public void copy(CellList other) {
        clear();
        for (int index = 0; index < other.count; index++) {
            add(other.rows[index], other.cols[index]);
        }
    }

    /** Reverses the order of the cells from an index on. */
    public void reverseFrom(int first) {
        for (int low = first, high = count - 1; low < high; low++, high--) {
            int row = rows[low];
            int col = cols[low];
            rows[low] = rows[high];
            cols[low] = cols[high];
            rows[high] = row;
            cols[high] = col;
        }
    }

    /** Returns the smallest rectangle that holds the cells, of which there must be some. */
    public Area bounds() {
        IntSummaryStatistics down = Arrays.stream(rows, 0, count).summaryStatistics();
        IntSummaryStatistics across = Arrays.stream(cols, 0, count).summaryStatistics();
        return new Area(down.getMin(), across.getMin(), down.getMax(), across.getMax());
    }

    /** Returns the length over open ground from a cell to the nearest of these. */
    public long leastDistance(int row, int col, GridMetric metric) {
        long least = Long.MAX_VALUE;
        for (int index = 0; index < count; index++) {
            least = Math.min(least, metric.between(row, col, rows[index], cols[index]));
        }
        return least;
    }

    public boolean contains(Cell cell) {
        return IntStream.range(0, count).anyMatch(index -> rows[index] == cell.row() && cols[index] == cell.col());
    }

    public boolean isSameAs(CellList other) {
        int index = 0;
        while (index < Math.min(count, other.count)
                && rows[index] == other.rows[index]
                && cols[index] == other.cols[index]) {
            index++;
        }
        return index == count && index == other.count;
    }
}
