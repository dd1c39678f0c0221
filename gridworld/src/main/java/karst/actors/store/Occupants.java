package karst.actors.store;

import java.util.ArrayList;
import java.util.List;
import karst.maze.Area;
import org.jspecify.annotations.Nullable;

/**
 * The occupants of a bounded grid. Beyond finding one by its cell, it lists them row by row and finds the n-th empty
 * cell, both without looking at the empty ones. A cell's index is {@code row * cols + col}.
 *
 * @param <E> the type of the occupants
 */
public abstract sealed class Occupants<E> permits ArrayOccupants, TreeOccupants {
    /** The answer of a store that has no quick way to count. */
    public static final int UNCOUNTED = -1;

    /** Up to this many cells, an array of them all is a few megabytes, and quicker than anything else. */
    private static final int LARGEST_ARRAY = 1 << 21;

    // Clockwise from north. A set of neighbours has a bit for each, in this order.
    private static final int[] ROW_STEP = {-1, -1, 0, 1, 1, 1, 0, -1};
    private static final int[] COL_STEP = {0, 1, 1, 1, 0, -1, -1, -1};

    private final int rows;
    private final int cols;

    /** An action on a cell. */
    @FunctionalInterface
    public interface CellAction {
        /** Acts on one cell. */
        void at(int row, int col);
    }

    /**
     * A function of a cell.
     *
     * @param <R> the type of the result
     */
    @FunctionalInterface
    public interface CellFunction<R> {
        /** Returns the value for one cell. */
        R at(int row, int col);
    }

    Occupants(int rows, int cols) {
        this.rows = rows;
        this.cols = cols;
    }

    /** Makes an empty store, of the kind that suits the size. */
    public static <E> Occupants<E> forGrid(int rows, int cols) {
        return (long) rows * cols <= LARGEST_ARRAY ? new ArrayOccupants<>(rows, cols) : new TreeOccupants<>(rows, cols);
    }

    /** Returns the number of rows. */
    public final int rows() {
        return rows;
    }

    /** Returns the number of columns. */
    public final int cols() {
        return cols;
    }

    /** Tells whether there is such a cell. */
    public final boolean contains(int row, int col) {
        return row >= 0 && row < rows && col >= 0 && col < cols;
    }

    /** Returns the number of empty cells. */
    public final long emptyCount() {
        return (long) rows * cols - size();
    }

    /** Finds the empty cell that has so many empty ones before it, row by row. */
    public final <R> R emptyCell(long emptyBefore, CellFunction<R> function) {
        long index = indexOfEmpty(Math.min(emptyBefore, emptyCount() - 1));
        return function.at((int) (index / cols), (int) (index % cols));
    }

    /** Returns the set of a cell's neighbours that are occupied, or else those that are empty. */
    public int around(int row, int col, boolean occupied) {
        int set = 0;
        for (int direction = 0; direction < ROW_STEP.length; direction++) {
            int nextRow = row + ROW_STEP[direction];
            int nextCol = col + COL_STEP[direction];
            set |= contains(nextRow, nextCol) && (get(nextRow, nextCol) != null) == occupied ? 1 << direction : 0;
        }
        return set;
    }

    /** Finds the neighbour in a set that has so many others before it. */
    public static <R> R neighbor(int row, int col, int set, int before, CellFunction<R> function) {
        int direction = before == 0 ? Integer.numberOfTrailingZeros(set) : placeOfBit(set, before);
        return function.at(row + ROW_STEP[direction], col + COL_STEP[direction]);
    }

    /** Counts the occupants of a class in the square around a cell, but for its own; or gives {@link #UNCOUNTED}. */
    public int countAround(int row, int col, int radius, Class<?> kind) {
        return UNCOUNTED;
    }

    /** Returns the occupants row by row, as they are now. */
    @SuppressWarnings("NullAway") // The cells are occupied.
    public List<E> list() {
        List<E> all = new ArrayList<>(size());
        forEach((row, col) -> all.add(get(row, col)));
        return all;
    }

    /** Returns the number of occupants. */
    public abstract int size();

    /** Returns a cell's occupant, or null. */
    public abstract @Nullable E get(int row, int col);

    /** Sets a cell's occupant. */
    public abstract void put(int row, int col, E occupant);

    /** Empties a cell. */
    public abstract void remove(int row, int col);

    /** Visits the occupied cells, row by row. */
    public abstract void forEach(CellAction action);

    /** Visits those in a rectangle of the grid, row by row. It costs them, and the rows or all occupants if fewer. */
    public final void forEachIn(Area area, CellAction action) {
        if (size() <= area.bottom() - area.top()) {
            forEach((row, col) -> {
                if (row >= area.top() && row <= area.bottom() && col >= area.left() && col <= area.right()) {
                    action.at(row, col);
                }
            });
            return;
        }
        long row = area.top();
        while (row <= area.bottom()) {
            long next = forEachBetween(row * cols + area.left(), row * cols + area.right(), action);
            row = Math.max(row + 1, next / cols);
        }
    }

    /**
     * Visits the occupied cells from one index to another, both included. It returns a later index, and no cell between
     * the last and that one is occupied.
     */
    abstract long forEachBetween(long first, long last, CellAction action);

    abstract long indexOfEmpty(long emptyBefore);

    /** A subclass of the grid may call a cell valid that the grid was not made with. */
    final long indexOf(int row, int col) {
        if (!contains(row, col)) {
            throw new IndexOutOfBoundsException("(" + row + ", " + col + ") is outside the " + rows + " rows and "
                    + cols + " columns that the grid was made with");
        }
        return (long) row * cols + col;
    }

    /** Returns the place of the set bit that has so many set bits below it. */
    static int placeOfBit(long bits, int setBelow) {
        int place = 0;
        int left = setBelow;
        for (int half = Long.SIZE / 2; half > 0; half /= 2) {
            int inLowHalf = Long.bitCount((bits >>> place) & ((1L << half) - 1));
            int beyond = (inLowHalf - 1 - left) >> 31; // all ones if the bit is in the high half
            left -= inLowHalf & beyond;
            place += half & beyond;
        }
        return place;
    }
}
