package karst.maze;

import java.util.Arrays;
import java.util.Iterator;

/**
 * A maze that keeps every cell in an array of rows.
 *
 * <p>Memory is a byte for each cell, whatever it holds. Reading and writing take constant time; {@link #clear} takes
 * time in proportion to the area.
 *
 * <p>Many threads may read while nobody writes.
 */
public final class Dense2DMaze implements Maze {
    private final int width;
    private final int height;
    private final boolean[][] cells;
    private boolean defaultValue;

    /** Makes a maze of open cells. */
    public Dense2DMaze(int width, int height) {
        this(width, height, true);
    }

    /**
     * Makes a maze whose cells all have the default value; true is open.
     *
     * @throws DimensionException if a side is below 1, or the cells do not fit in an array or in the heap
     */
    public Dense2DMaze(int width, int height, boolean defaultValue) {
        this.width = width;
        this.height = height;
        this.cells = BoundsChecks.allocateDense(width, height, () -> new boolean[height][width]);
        clear(defaultValue);
    }

    @Override
    public int getWidth() {
        return width;
    }

    @Override
    public int getHeight() {
        return height;
    }

    @Override
    public boolean getDefaultValue() {
        return defaultValue;
    }

    @Override
    public boolean isOpen(int row, int col) {
        BoundsChecks.checkCell(row, col, width, height);
        return cells[row][col];
    }

    @Override
    public void setCell(int row, int col, boolean isOpen) {
        BoundsChecks.checkCell(row, col, width, height);
        cells[row][col] = isOpen;
    }

    @Override
    public void clear(boolean defaultValue) {
        this.defaultValue = defaultValue;
        for (boolean[] row : cells) {
            Arrays.fill(row, defaultValue);
        }
    }

    @Override
    public Iterator<Boolean> iterator() {
        return new RowMajorIterator(this);
    }
}
