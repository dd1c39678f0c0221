package karst.path.step;

import java.util.Arrays;
import java.util.Collection;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import karst.maze.Area;
import karst.maze.Cell;

/** Some cells of a maze, numbered row by row, so that a binary search finds those in any rectangle. Immutable. */
public final class SortedCells {
    public static final SortedCells NONE = new SortedCells(new long[0]);

    private final long[] keys;

    private SortedCells(long[] keys) {
        this.keys = keys;
    }

    /** Sorts some cells, and keeps those that are repeated. */
    public static SortedCells of(Collection<Cell> cells) {
        long[] keys = new long[cells.size()];
        int count = 0;
        for (Cell cell : cells) {
            keys[count++] = keyOf(cell.row(), cell.col());
        }
        Arrays.sort(keys);
        return new SortedCells(keys);
    }

    public int count() {
        return keys.length;
    }

    public boolean isEmpty() {
        return keys.length == 0;
    }

    public int row(int index) {
        return (int) (keys[index] >> Integer.SIZE);
    }

    public int col(int index) {
        return (int) keys[index];
    }

    /** Returns the smallest rectangle that holds the cells, of which there must be some. */
    public Area bounds() {
        int left = col(0);
        int right = left;
        for (int index = 1; index < count(); index++) {
            left = Math.min(left, col(index));
            right = Math.max(right, col(index));
        }
        return new Area(row(0), left, row(count() - 1), right);
    }

    /** Returns these cells and some others. */
    public SortedCells and(SortedCells others) {
        if (isEmpty() || others.isEmpty()) {
            return isEmpty() ? others : this;
        }
        long[] all = Arrays.copyOf(keys, count() + others.count());
        System.arraycopy(others.keys, 0, all, count(), others.count());
        Arrays.sort(all);
        return new SortedCells(all);
    }

    /** Returns the cells whose numbers fail a test. */
    public SortedCells without(IntPredicate dropped) {
        long[] kept = new long[count()];
        int count = 0;
        for (int index = 0; index < count(); index++) {
            if (!dropped.test(index)) {
                kept[count++] = keys[index];
            }
        }
        return new SortedCells(Arrays.copyOf(kept, count));
    }

    public boolean contains(int row, int col) {
        int index = indexFrom(row, col);
        return index < keys.length && keys[index] == keyOf(row, col);
    }

    public boolean isSameAs(SortedCells others) {
        return Arrays.equals(keys, others.keys);
    }

    /** Returns which of 1 to 64 cells of a row are among these. */
    public long bits(int row, int col, int count) {
        long first = keyOf(row, col);
        long bits = 0;
        for (int index = indexFrom(first); index < keys.length && keys[index] < first + count; index++) {
            bits |= 1L << (keys[index] - first);
        }
        return bits;
    }

    /** Gives the number of each cell in a rectangle, in order. */
    public void forEachIn(Area area, IntConsumer visitor) {
        int index = indexFrom(keyOf(area.top(), area.left()));
        while (index < keys.length && row(index) <= area.bottom()) {
            if (col(index) >= area.left() && col(index) <= area.right()) {
                visitor.accept(index++);
            } else if (index + 1 < keys.length && row(index + 1) == row(index)) {
                index = indexFrom(keyOf(row(index) + (col(index) < area.left() ? 0 : 1), area.left()));
            } else {
                index++;
            }
        }
    }

    /** Returns the number of the first cell that is not before a given one, or the count if there is none. */
    public int indexFrom(int row, int col) {
        return indexFrom(keyOf(row, col));
    }

    private int indexFrom(long key) {
        int low = 0;
        int high = keys.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (keys[middle] < key) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** A negative column sorts between the row before and its own. */
    private static long keyOf(int row, int col) {
        return ((long) row << Integer.SIZE) + col;
    }
}
