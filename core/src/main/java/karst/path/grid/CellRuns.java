package karst.path.grid;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.RandomAccess;
import karst.maze.Cell;

/**
 * An unmodifiable list of cells that stores only their runs along rows, so that a wide region takes memory for its
 * outline and not for its area. Getting a cell takes time logarithmic in the runs, and iterating constant time.
 */
public final class CellRuns extends AbstractList<Cell> implements RandomAccess {
    // For each run: its first cell, and the index of that in the list.
    private final int[] rows;
    private final int[] cols;
    private final int[] firsts;

    private final int runs;
    private final int size;

    private CellRuns(Builder builder) {
        this.rows = builder.rows;
        this.cols = builder.cols;
        this.firsts = builder.firsts;
        this.runs = builder.runs;
        this.size = builder.size;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Cell get(int index) {
        if (index < 0 || index >= size) {
            throw new IndexOutOfBoundsException("index " + index + " is outside a list of " + size + " cells");
        }
        int found = Arrays.binarySearch(firsts, 0, runs, index);
        return cellOf(found >= 0 ? found : -found - 2, index);
    }

    @Override
    public Iterator<Cell> iterator() {
        return new Iterator<>() {
            private int run;
            private int index;

            @Override
            public boolean hasNext() {
                return index < size;
            }

            @Override
            public Cell next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                run += run + 1 < runs && firsts[run + 1] == index ? 1 : 0;
                return cellOf(run, index++);
            }
        };
    }

    private Cell cellOf(int run, int index) {
        return new Cell(rows[run], cols[run] + (index - firsts[run]));
    }

    /** Collects cells in any order. */
    public static final class Builder {
        private static final int FIRST_CAPACITY = 32;

        private int[] rows = new int[FIRST_CAPACITY];
        private int[] cols = new int[FIRST_CAPACITY];
        private int[] firsts = new int[FIRST_CAPACITY];
        private int runs;
        private int size;

        public void add(int row, int col) {
            if (runs == 0 || row != rows[runs - 1] || col != cols[runs - 1] + (size - firsts[runs - 1])) {
                beginRun(row, col);
            }
            size++;
        }

        public List<Cell> build() {
            return new CellRuns(this);
        }

        private void beginRun(int row, int col) {
            if (runs == rows.length) {
                rows = Arrays.copyOf(rows, 2 * runs);
                cols = Arrays.copyOf(cols, 2 * runs);
                firsts = Arrays.copyOf(firsts, 2 * runs);
            }
            rows[runs] = row;
            cols[runs] = col;
            firsts[runs++] = size;
        }
    }
}
