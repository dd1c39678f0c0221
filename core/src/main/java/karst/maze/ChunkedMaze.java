package karst.maze;

import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import karst.grid.ChangeLog;
import karst.memory.MemoryBudget;
import org.jspecify.annotations.Nullable;

/**
 * A maze of any size that stores only the cells that differ from its default, or from a computed {@link Background}.
 *
 * <pre>{@code
 * ChunkedMaze world = new ChunkedMaze(60_000_000, 60_000_000, true);  // costs nothing yet
 * world.fill(new Cell(10, 10), new Cell(19, 5_000), false);
 * }</pre>
 *
 * <p>Reading or writing a cell takes constant time. Each chunk of 64 x 64 cells takes the form that suits it: a lone
 * cell costs 12 to 23 bytes, a crowded chunk a bit for each cell, and a large fill a few kilobytes, and two more
 * wherever it crosses another. Memory is given back as cells are restored. Many threads may read while nobody writes.
 */
public final class ChunkedMaze implements Maze {
    private static final long MAX_CELLS_AT_ONCE = 1L << 30;
    private static final long MAX_SQUARES = 1L << 24;
    private static final int BYTES_PER_CROWDED_CHUNK = 560;

    private final int width;
    private final int height;
    private final ChangeLog changes = new ChangeLog();
    private boolean defaultValue;
    private @Nullable BackgroundChunkCache computed;
    private CellStore stored;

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
        BoundsChecks.checkSize(width, height);
        this.width = width;
        this.height = height;
        this.defaultValue = defaultValue;
        this.stored = new CellStore(width, height);
    }

    /**
     * Makes a maze whose cells are computed as they are read. Only edits are stored, and at most 2.3 MB of what has
     * been computed is kept. Its default value, which no cell takes until {@link #clear}, is blocked.
     *
     * @throws DimensionException if a side is below 1
     */
    public static ChunkedMaze over(int width, int height, Background background) {
        ChunkedMaze maze = new ChunkedMaze(width, height, false);
        maze.computed = new BackgroundChunkCache(Objects.requireNonNull(background, "background"));
        return maze;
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
     * Makes an independent copy, with the same default and background. Copying a sparse or chunked maze costs at most
     * its stored cells; any other is read cell by cell.
     *
     * @throws DimensionException if more than 2<sup>30</sup> cells would have to be read
     */
    public static ChunkedMaze copyOf(Maze original) {
        ChunkedMaze copy = new ChunkedMaze(original.getWidth(), original.getHeight(), original.getDefaultValue());
        if (original instanceof ChunkedMaze chunked) {
            copy.stored = chunked.stored.copy();
            copy.computed = chunked.computed;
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
                if (differing != 0) {
                    stored.flip(row, left, differing, Long.bitCount(differing));
                }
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

    /** Returns what computes the cells that are not stored, if anything does. */
    public Optional<Background> getBackground() {
        return Optional.ofNullable(computed).map(BackgroundChunkCache::background);
    }

    /** Returns the number of cells that differ from the default or the background, in constant time. */
    public long getStoredCellCount() {
        return stored.size();
    }

    /** Returns about how many bytes of the heap the stored cells take. */
    public long getStoredBytes() {
        return stored.bytes();
    }

    @Override
    public boolean isOpen(int row, int col) {
        BoundsChecks.checkCell(row, col, width, height);
        boolean usual = computed == null ? defaultValue : (computed.wordAt(row, col) >>> col & 1) != 0;
        return stored.contains(row, col) ^ usual;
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
        long inside = inside(row, left);
        return inside == 0 ? 0 : (stored.wordAt(row, (int) left) ^ usualWord(row, (int) left)) & inside;
    }

    private long inside(int row, long left) {
        if (row < 0 || row >= height || left < 0 || left >= width) {
            return 0;
        }
        return width - left >= Long.SIZE ? -1L : (1L << (width - left)) - 1;
    }

    private long usualWord(int row, int left) {
        return computed != null ? computed.wordAt(row, left) : defaultValue ? -1L : 0;
    }

    @Override
    public void setCell(int row, int col, boolean isOpen) {
        BoundsChecks.checkCell(row, col, width, height);
        boolean differs = isOpen != ((usualWord(row, col) >>> col & 1) != 0);
        if (differs != stored.contains(row, col)) {
            stored.flip(row, col, 1L << col, differs ? 1 : -1);
            changes.record(row, col, row, col);
        }
    }

    /**
     * Writes 64 cells of a row at once, in constant time: {@code (row, col + i)} is opened if bit {@code i} is set, and
     * else blocked. The bits of cells outside the maze are ignored.
     */
    public void setOpenBits(int row, int col, long bits) {
        int offset = Math.floorMod(col, Long.SIZE);
        long first = (long) col - offset;
        setWord(row, first, bits << offset, -1L << offset);
        if (offset != 0) {
            setWord(row, first + Long.SIZE, bits >>> (Long.SIZE - offset), ~(-1L << offset));
        }
    }

    private void setWord(int row, long left, long open, long mask) {
        long changed = (openWord(row, left) ^ open) & mask & inside(row, left);
        if (changed != 0) {
            int col = (int) left;
            int restored = Long.bitCount(changed & ~(open ^ usualWord(row, col)));
            stored.flip(row, col, changed, Long.bitCount(changed) - 2 * restored);
            changes.record(
                    row,
                    col + Long.numberOfTrailingZeros(changed),
                    row,
                    col + (Long.SIZE - 1 - Long.numberOfLeadingZeros(changed)));
        }
    }

    /**
     * Opens or blocks a rectangle, given two opposite corners, both included. It never costs its area: only a few steps
     * for each doubling of its sides and for each edge of an earlier fill that it crosses, and for each stored chunk
     * that it touches. The first few dozen large fills also look once at every other. Over a background, though, every
     * cell that it changes is stored.
     *
     * @throws CellIndexOutOfBoundsException if a corner is outside the maze
     * @throws MazeException if a fill over a background would not fit in the heap; nothing has changed then
     */
    public void fill(Cell corner, Cell opposite, boolean isOpen) {
        Area area = areaBetween(corner, opposite);
        boolean changed = true; // If the heap runs out and the fill breaks off, finders must still hear of its cells.
        if (computed != null) {
            checkRoomFor(area);
        }
        try {
            changed = computed == null ? stored.fill(area, isOpen != defaultValue) : fillOverBackground(area, isOpen);
        } finally {
            if (changed) {
                changes.record(area.top(), area.left(), area.bottom(), area.right());
            }
        }
    }

    private boolean fillOverBackground(Area area, boolean isOpen) {
        return stored.overwrite(area, (row, left) -> usualWord(row, left) ^ (isOpen ? -1L : 0));
    }

    private void checkRoomFor(Area area) {
        long chunks = Chunks.touchedBy(area);
        if (chunks > MAX_CELLS_AT_ONCE / Chunks.CELLS) {
            throw new MazeException("over a computed background a fill may touch " + MAX_CELLS_AT_ONCE / Chunks.CELLS
                    + " chunks of 64 x 64 cells, and this one touches " + chunks
                    + "; fill less, or clear the maze instead");
        }
        long heap = MemoryBudget.heapBytes();
        long needed = chunks * BYTES_PER_CROWDED_CHUNK + stored.bytes();
        if (needed > heap / 4 * 3) {
            throw new MazeException("after this fill over a computed background the maze would take " + (needed >> 20)
                    + " MB, too much for a heap of " + (heap >> 20) + " MB; raise java -Xmx, or fill less");
        }
    }

    private Area areaBetween(Cell corner, Cell opposite) {
        BoundsChecks.checkCell(corner.row(), corner.col(), width, height);
        BoundsChecks.checkCell(opposite.row(), opposite.col(), width, height);
        return Area.between(corner, opposite);
    }

    /** Forgets every cell and any background, and makes the argument the new default. */
    @Override
    public void clear(boolean defaultValue) {
        this.defaultValue = defaultValue;
        computed = null;
        stored = new CellStore(width, height);
        changes.record(0, 0, height - 1, width - 1);
    }

    /**
     * Returns the cells that differ from the default or the background, each once, chunk by chunk. Walking them costs
     * those cells and not the area. The maze must not be written meanwhile.
     */
    public Iterable<Cell> storedCells() {
        return storedCells(new Cell(0, 0), new Cell(height - 1, width - 1));
    }

    /**
     * Returns those of the {@link #storedCells()} that lie in a rectangle, given two opposite corners.
     *
     * @throws CellIndexOutOfBoundsException if a corner is outside the maze
     */
    public Iterable<Cell> storedCells(Cell corner, Cell opposite) {
        Area area = areaBetween(corner, opposite);
        return () -> new StoredCellIterator(stored, area);
    }

    /**
     * Counts the stored cells in each square of a coarse grid, as a map of a whole giant world needs. Time is linear in
     * the squares and the stored chunks.
     *
     * @param side of a square: a power of two, from 64. Squares begin at its multiples
     * @return the counts by row and column, from the square of the rectangle's north-west corner to that of its
     *     south-east one
     * @throws CellIndexOutOfBoundsException if a corner is outside the maze
     * @throws IllegalArgumentException if the side is no such power, or there are more than 2<sup>24</sup> squares
     */
    public long[][] countStoredCells(Cell corner, Cell opposite, int side) {
        Area area = areaBetween(corner, opposite);
        int shift = Integer.numberOfTrailingZeros(side);
        if (side < Chunks.SIDE || Integer.bitCount(side) != 1) {
            throw new IllegalArgumentException("side " + side + " is not a power of two from " + Chunks.SIDE);
        }
        if (((area.bottom() >> shift) - (area.top() >> shift) + 1L)
                        * ((area.right() >> shift) - (area.left() >> shift) + 1L)
                > MAX_SQUARES) {
            throw new IllegalArgumentException("side " + side + " makes more than " + MAX_SQUARES + " squares");
        }
        return StoredCellCounter.of(stored, area, shift);
    }

    /**
     * Tells all that is stored, briefly enough to save or send a giant world: a large fill comes as a rectangle. It
     * costs the stored chunks and the edges of the fills, never their area.
     */
    public <X extends Exception> void describeTo(EditVisitor<X> edits) throws X {
        for (Area area : stored.filledAreas()) {
            edits.fill(area);
        }
        for (long key : stored.flips().keysIn(new Area(0, 0, height - 1, width - 1))) {
            edits.flip(Chunks.topOf(key), Chunks.leftOf(key), stored.flips().read(key));
        }
    }

    /** Returns a number that grows whenever a cell changes. See {@link #getChangesSince}. */
    public long getVersion() {
        return changes.version();
    }

    /**
     * Returns rectangles that together cover every cell changed since {@link #getVersion} returned this value, so that
     * whatever is derived from the maze can catch up without a listener. The maze remembers only its latest changes;
     * for an older version the rectangles are coarser, and at last the whole maze.
     *
     * @throws IllegalArgumentException if the maze never had this version
     */
    public List<Area> getChangesSince(long version) {
        return changes.since(version, Area::new).orElseGet(() -> List.of(new Area(0, 0, height - 1, width - 1)));
    }

    @Override
    public Iterator<Boolean> iterator() {
        return new RowMajorIterator(this);
    }
}
