package karst.path.jps;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import karst.maze.Area;
import karst.memory.MemoryBudget;
import karst.memory.ledger.Ledger;
import karst.path.grid.ClearanceView;
import org.jspecify.annotations.Nullable;

/**
 * A cache of a maze's {@link JumpTile}s, each read when a search first comes by, and mended when the maze changes under
 * it. The window is up to 16,384 cells square, or as large in another shape, so the tiles of most maps never meet. It
 * is emptied when the memory budget will not let it grow.
 *
 * <p>Threads share it without a lock. No search changes a tile, so the worst that a race can do is read one twice.
 */
public final class JumpTileCache extends TileWindow {
    private static final int MOST_TILES = 1 << 16;

    /** One jump may cross so many, so they are kept whatever the budget says. */
    private static final int FREE_TILES = 64;

    private static final int STORED_BYTES_PER_NODE = 8;
    private static final int INDEX_BYTES_PER_STORED = 3;

    private final ClearanceView ground;

    /** How many of the tiles have words of their own. Racing threads may miscount a few. */
    private final AtomicInteger heavyTiles = new AtomicInteger();

    private final Ledger.Reservation memory;
    private final Ledger.Reservation indexMemory;
    private volatile @Nullable WallIndex walls;

    public JumpTileCache(ClearanceView ground, MemoryBudget budget) {
        this(ground, budget, MOST_TILES);
    }

    public JumpTileCache(ClearanceView ground, MemoryBudget budget, int mostTiles) {
        super(ground, mostTiles);
        this.ground = ground;
        this.memory = Ledger.reserve(budget);
        this.indexMemory = Ledger.reserve(budget);
    }

    /**
     * Returns the index of a maze that it suits. It is made once a search has so many nodes that it costs little
     * beside.
     */
    @Nullable
    WallIndex walls(long nodes) {
        WallIndex known = walls;
        if (known == null) {
            long stored = ground.maze().getStoredBytes();
            if (nodes * STORED_BYTES_PER_NODE >= stored && indexMemory.growCacheTo(stored * INDEX_BYTES_PER_STORED)) {
                known = WallIndex.of(ground);
                walls = known;
            }
        }
        return known;
    }

    /** Mends or drops the tiles that an edit has outdated. No search may be running. */
    public void takeIn(Area changed) {
        walls = null;
        if (!ground.rule().wraps()) {
            takeIn(changed, true);
            return;
        }
        Area shown = new Area(-1, -1, ringAfter(ground.height()), ringAfter(ground.width()));
        List<Area> images = ground.rule().imagesIn(changed, shown);
        // In a small maze, one tile may show a cell a great many times.
        images.forEach(image -> takeIn(image.overlap(shown).orElseThrow(), images.size() == 1));
    }

    @Override
    JumpTile load(int row, int col) {
        JumpTile tile = JumpTile.read(ground, row, col);
        long beyondFree = (long) heavyTiles.get() - FREE_TILES;
        if (tile.hasOwnWords() && !memory.growCacheTo(beyondFree * JumpTile.BYTES)) {
            clear();
            heavyTiles.set(0);
        }
        put(slotOf(row >> JumpTile.SHIFT, col >> JumpTile.SHIFT), tile);
        return tile;
    }

    private void takeIn(Area changed, boolean mayMend) {
        // A tile depends on the cells next to it too, hence the margin of one.
        int firstRow = (changed.top() - 1) >> JumpTile.SHIFT;
        int firstCol = (changed.left() - 1) >> JumpTile.SHIFT;
        int lastRow = Math.min((changed.bottom() + 1) >> JumpTile.SHIFT, firstRow + rowMask);
        int lastCol = Math.min((changed.right() + 1) >> JumpTile.SHIFT, firstCol + colMask);
        for (int tileRow = firstRow; tileRow <= lastRow; tileRow++) {
            for (int tileCol = firstCol; tileCol <= lastCol; tileCol++) {
                JumpTile tile = slots[slotOf(tileRow, tileCol)];
                boolean isThere = tile != null && tile.holds(tileRow << JumpTile.SHIFT, tileCol << JumpTile.SHIFT);
                if (tile != null && !(isThere && mayMend && tile.mend(ground, changed))) {
                    put(slotOf(tileRow, tileCol), null);
                }
            }
        }
    }

    /** Returns the line just beyond the tiles along a side. */
    private static int ringAfter(int side) {
        return (int) Math.min(((side - 1) | JumpTile.MASK) + 1L, Integer.MAX_VALUE);
    }

    private void put(int slot, @Nullable JumpTile tile) {
        heavyTiles.addAndGet(weightOf(tile) - weightOf(slots[slot]));
        slots[slot] = tile;
    }

    private static int weightOf(@Nullable JumpTile tile) {
        return tile != null && tile.hasOwnWords() ? 1 : 0;
    }
}
