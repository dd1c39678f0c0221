package karst.maze;

import java.util.Iterator;
import java.util.List;

/**
 * A maze of any size that stores only what differs from its default, as bits in chunks of 64 x 64 cells.
 *
 * <pre>{@code
 * ChunkedMaze world = new ChunkedMaze(60_000_000, 60_000_000, true);  // costs nothing yet
 * world.fill(new Cell(10, 10), new Cell(19, 5_000), false);
 * }</pre>
 *
 * <p>Reading or writing a cell takes constant time. Memory is about 600 bytes for each chunk that holds a stored cell,
 * and is given back when its last one goes. Many threads may read while nobody writes.
 */
public final class ChunkedMaze implements Maze {
    private static final long MAX_CELLS_AT_ONCE = 1L << 30;

    private final int width;
    private final int height;
    private final ChangeLog changes = new ChangeLog();
    private boolean defaultValue;

    /** The cells that differ from the default. */
    private ChunkStore stored = new ChunkStore();

    /** Makes a maze of open cells. */
    public ChunkedMaze(int width, int height) {
        this(width, height, true);
    }

    /**
     * Makes a maze whose cells all have the default value; true is open.
     *
     * @throws DimensionException if a side is below 1
     */
    public ChunkedMaze(int width, int height, boolean defaultValue) {
        Bounds.checkSize(width, height);
        this.width = width;
        this.height = height;
        this.defaultValue = defaultValue;
    }

    /**
     * Makes a maze by asking once about each cell, row by row. Its default is open.
     *
     * @throws DimensionException if a side is below 1, or there are more than 2<sup>30</sup> cells
     */
    public static ChunkedMaze of(int width, int height, FloorPlan plan) {
        ChunkedMaze maze = new ChunkedMaze(width, height, true);
        maze.trace(plan);
        return maze;
    }

    /**
     * Makes an independent copy, with the same default. Copying a sparse or chunked maze costs its stored cells; any
     * other is read cell by cell.
     *
     * @throws DimensionException if more than 2<sup>30</sup> cells would have to be read
     */
    public static ChunkedMaze copyOf(Maze original) {
        ChunkedMaze copy = new ChunkedMaze(original.getWidth(), original.getHeight(), original.getDefaultValue());
        if (original instanceof ChunkedMaze chunked) {
            copy.stored.addAll(chunked.stored);
        } else if (original instanceof SparseMaze sparse) {
            sparse.copyStoredCellsTo(copy);
        } else {
            copy.trace(original::isOpen);
        }
        return copy;
    }

    private void trace(FloorPlan plan) {
        long cells = (long) width * height;
        if (cells > MAX_CELLS_AT_ONCE) {
            throw new DimensionException(width + " x " + height + " is " + cells + " cells, and 1 to "
                    + MAX_CELLS_AT_ONCE + " can be read one by one; make an empty maze and fill it instead");
        }
        for (int row = 0; row < height; row++) {
            for (int left = 0; left < width; left += Long.SIZE) {
                long differing = 0;
                for (int bit = 0; bit < Math.min(Long.SIZE, width - left); bit++) {
                    differing |= plan.isOpen(row, left + bit) == defaultValue ? 0 : 1L << bit;
                }
                stored.write(row, left, differing, true);
            }
        }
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

    /** Returns the number of cells that differ from the default, in constant time. */
    public long getStoredCellCount() {
        return stored.size();
    }

    @Override
    public boolean isOpen(int row, int col) {
        Bounds.checkCell(row, col, width, height);
        boolean differs = (stored.wordAt(row, col) & bitOf(col)) != 0;
        return differs != defaultValue;
    }

    /**
     * Reads 64 cells of a row at once, in constant time: bit {@code i} is set if {@code (row, col + i)} is open. Any
     * row and column may be asked for, since cells outside the maze read as blocked.
     */
    public long getOpenBits(int row, int col) {
        int offset = Math.floorMod(col, Long.SIZE);
        long first = (long) col - offset;
        long bits = openWord(row, first) >>> offset;
        return offset == 0 ? bits : bits | openWord(row, first + Long.SIZE) << (Long.SIZE - offset);
    }

    private long openWord(int row, long left) {
        if (row < 0 || row >= height || left < 0 || left >= width) {
            return 0;
        }
        long differing = stored.wordAt(row, (int) left);
        long inside = width - left >= Long.SIZE ? -1L : (1L << (width - left)) - 1;
        return (defaultValue ? ~differing : differing) & inside;
    }

    @Override
    public void setCell(int row, int col, boolean isOpen) {
        Bounds.checkCell(row, col, width, height);
        long before = stored.size();
        stored.write(row, col, bitOf(col), isOpen != defaultValue);
        if (stored.size() != before) {
            changes.record(row, col, row, col);
        }
    }

    /**
     * Opens or blocks a rectangle, given two opposite corners, both included. It costs the chunks that it covers, and
     * restoring the default never costs more than the chunks that are stored.
     *
     * @throws CellIndexOutOfBoundsException if a corner is outside the maze
     * @throws MazeException if the rectangle's chunks would not fit in the heap; nothing has changed then
     */
    public void fill(Cell corner, Cell opposite, boolean isOpen) {
        Bounds.checkCell(corner.row(), corner.col(), width, height);
        Bounds.checkCell(opposite.row(), opposite.col(), width, height);
        Area area = Area.between(corner, opposite);
        long before = stored.size();
        try {
            stored.write(area, isOpen != defaultValue);
        } finally {
            // Even if something else has eaten the heap and the fill broke off, finders must hear of its cells.
            if (stored.size() != before) {
                changes.record(area.top(), area.left(), area.bottom(), area.right());
            }
        }
    }

    @Override
    public void clear(boolean defaultValue) {
        this.defaultValue = defaultValue;
        stored = new ChunkStore();
        changes.record(0, 0, height - 1, width - 1);
    }

    /** Returns a number that grows whenever a cell changes. See {@link #getChangesSince}. */
    public long getVersion() {
        return changes.version();
    }

    /**
     * Returns rectangles that together cover every cell changed since {@link #getVersion} returned this value, so that
     * whatever is derived from the maze can catch up without a listener. The maze remembers only its latest changes;
     * for an older version the answer is the whole maze.
     *
     * @throws IllegalArgumentException if the maze never had this version
     */
    public List<Area> getChangesSince(long version) {
        return changes.since(version).orElseGet(() -> List.of(new Area(0, 0, height - 1, width - 1)));
    }

    @Override
    public Iterator<Boolean> iterator() {
        return new RowByRow(this);
    }

    private static long bitOf(int col) {
        return 1L << (col % Long.SIZE);
    }
}
