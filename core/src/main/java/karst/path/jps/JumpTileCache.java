package karst.path.jps;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import karst.grid.Way;
import karst.maze.Area;
import karst.memory.MemoryBudget;
import karst.path.grid.ClearanceView;
import org.jspecify.annotations.Nullable;

/**
 * A cache of a maze's {@link JumpTile}s, each read when a search first comes by, and mended when the maze
 * changes under it.
 *
 * <p>The tiles are kept in a window that wraps around in both directions, where a tile has one slot and takes it from
 * whichever tile was there. So finding a tile needs no hashing, and memory is bounded however far searches roam. The
 * window is up to 16,384 cells square, or as large in another shape, so the tiles of most maps never meet. It is
 * emptied when the memory budget will not let it grow.
 *
 * <p>Threads share the window without a lock. No search changes a tile, so the worst that a race can do is read one
 * twice.
 */
public final class JumpTileCache {
    private static final int MOST_TILES = 1 << 16;

    /** One jump may cross so many, so they are kept whatever the budget says. */
    private static final int FREE_TILES = 64;

    private final ClearanceView ground;
    private final int rowMask;
    private final int colMask;
    private final int colBits;
    private final @Nullable JumpTile[] window;

    /** How many of the tiles have words of their own. Racing threads may miscount a few. */
    private final AtomicInteger heavyTiles = new AtomicInteger();

    private final MemoryBudget.Reservation memory;

    public JumpTileCache(ClearanceView ground, MemoryBudget budget) {
        this(ground, budget, MOST_TILES);
    }

    public JumpTileCache(ClearanceView ground, MemoryBudget budget, int mostTiles) {
        int rows = slotsToCover(ground.height());
        int cols = slotsToCover(ground.width());
        while ((long) rows * cols > mostTiles) {
            if (rows > cols) {
                rows /= 2;
            } else {
                cols /= 2;
            }
        }
        this.ground = ground;
        this.memory = budget.reserve();
        this.rowMask = rows - 1;
        this.colMask = cols - 1;
        this.colBits = Integer.bitCount(colMask);
        this.window = new JumpTile[rows * cols];
    }

    /** Returns the least power of two that is no less than the number of tiles along a side. */
    private static int slotsToCover(int side) {
        int lastTile = (side - 1) >> JumpTile.SHIFT;
        return Math.max(1, 2 * Integer.highestOneBit(lastTile));
    }

    /** Mends or drops the tiles that an edit has outdated. No search may be running. */
    public void takeIn(Area changed) {
        // A tile depends on the cells next to it too, hence the margin of one.
        int firstRow = (changed.top() - 1) >> JumpTile.SHIFT;
        int firstCol = (changed.left() - 1) >> JumpTile.SHIFT;
        int lastRow = Math.min((changed.bottom() + 1) >> JumpTile.SHIFT, firstRow + rowMask);
        int lastCol = Math.min((changed.right() + 1) >> JumpTile.SHIFT, firstCol + colMask);
        for (int tileRow = firstRow; tileRow <= lastRow; tileRow++) {
            for (int tileCol = firstCol; tileCol <= lastCol; tileCol++) {
                JumpTile tile = window[slotOf(tileRow, tileCol)];
                boolean isThere = tile != null && tile.holds(tileRow << JumpTile.SHIFT, tileCol << JumpTile.SHIFT);
                if (tile != null && !(isThere && tile.mend(ground, changed))) {
                    put(slotOf(tileRow, tileCol), null);
                }
            }
        }
    }

    /**
     * Picks, of some lanes that leave a cell's tile, those that go on to a turn, or further than a run may. The lanes
     * are bits in the order of a way that crosses them.
     */
    long turningBeyond(long lanes, int way, int crossing, int row, int col) {
        long turning = 0;
        long running = lanes;
        for (int ahead = JumpTile.SIDE; running != 0 && ahead <= JumpPointLocator.LONGEST; ahead += JumpTile.SIDE) {
            JumpTile tile = tileAt(row + ahead * Way.rowStep(way), col + ahead * Way.colStep(way));
            turning |= running & tile.turningLanes(way, crossing);
            running &= tile.leavingLanes(way, crossing);
        }
        return turning | running;
    }

    /** Returns the tile of a cell. No search asks for one beyond the edge, since the steps there are blocked. */
    JumpTile tileAt(int row, int col) {
        JumpTile tile = window[slotOf(row >> JumpTile.SHIFT, col >> JumpTile.SHIFT)];
        return tile != null && tile.holds(row, col) ? tile : read(row, col);
    }

    private JumpTile read(int row, int col) {
        JumpTile tile = JumpTile.read(ground, row, col);
        long beyondFree = (long) heavyTiles.get() - FREE_TILES;
        if (tile.hasOwnWords() && !memory.growCacheTo(beyondFree * JumpTile.BYTES)) {
            Arrays.fill(window, null);
            heavyTiles.set(0);
        }
        put(slotOf(row >> JumpTile.SHIFT, col >> JumpTile.SHIFT), tile);
        return tile;
    }

    private void put(int slot, @Nullable JumpTile tile) {
        heavyTiles.addAndGet(weightOf(tile) - weightOf(window[slot]));
        window[slot] = tile;
    }

    private static int weightOf(@Nullable JumpTile tile) {
        return tile != null && tile.hasOwnWords() ? 1 : 0;
    }

    private int slotOf(int tileRow, int tileCol) {
        return (tileRow & rowMask) << colBits | (tileCol & colMask);
    }
}
