package karst.path;

import karst.grid.Way;
import karst.maze.Area;
import org.jspecify.annotations.Nullable;

/**
 * A maze as the searches see it: {@link Tile}s, each read when a search first comes by, and mended when the maze
 * changes under it.
 *
 * <p>The tiles are kept in a window that wraps around in both directions, where a tile has one slot and takes it from
 * whichever tile was there. So finding a tile needs no hashing, and memory is bounded however far searches roam. The
 * window is up to 16,384 cells square, or as large in another shape, so the tiles of most maps never meet.
 *
 * <p>Threads share the window without a lock. No search changes a tile, so the worst that a race can do is read one
 * twice.
 */
final class Tiles {
    private static final int MOST_TILES = 1 << 16;

    private final Ground ground;
    private final int rowMask;
    private final int colMask;
    private final int colBits;
    private final @Nullable Tile[] window;

    Tiles(Ground ground) {
        this(ground, (int) Math.min(MOST_TILES, Runtime.getRuntime().maxMemory() / 4 / Tile.BYTES));
    }

    Tiles(Ground ground, int mostTiles) {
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
        this.rowMask = rows - 1;
        this.colMask = cols - 1;
        this.colBits = Integer.bitCount(colMask);
        this.window = new Tile[rows * cols];
    }

    /** Returns the least power of two that is no less than the number of tiles along a side. */
    private static int slotsToCover(int side) {
        int lastTile = (side - 1) >> Tile.SHIFT;
        return Math.max(1, 2 * Integer.highestOneBit(lastTile));
    }

    /** Mends or drops the tiles that an edit has outdated. No search may be running. */
    void takeIn(Area changed) {
        // A tile depends on the cells next to it too, hence the margin of one.
        int firstRow = (changed.top() - 1) >> Tile.SHIFT;
        int firstCol = (changed.left() - 1) >> Tile.SHIFT;
        int lastRow = Math.min((changed.bottom() + 1) >> Tile.SHIFT, firstRow + rowMask);
        int lastCol = Math.min((changed.right() + 1) >> Tile.SHIFT, firstCol + colMask);
        for (int tileRow = firstRow; tileRow <= lastRow; tileRow++) {
            for (int tileCol = firstCol; tileCol <= lastCol; tileCol++) {
                Tile tile = window[slotOf(tileRow, tileCol)];
                boolean isThere = tile != null && tile.holds(tileRow << Tile.SHIFT, tileCol << Tile.SHIFT);
                if (tile != null && !(isThere && tile.mend(ground, changed))) {
                    window[slotOf(tileRow, tileCol)] = null;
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
        for (int ahead = Tile.SIDE; running != 0 && ahead <= Jumper.LONGEST; ahead += Tile.SIDE) {
            Tile tile = tileAt(row + ahead * Way.rowStep(way), col + ahead * Way.colStep(way));
            turning |= running & tile.turningLanes(way, crossing);
            running &= tile.leavingLanes(way, crossing);
        }
        return turning | running;
    }

    /** Returns the tile of a cell. No search asks for one beyond the edge, since the steps there are blocked. */
    Tile tileAt(int row, int col) {
        Tile tile = window[slotOf(row >> Tile.SHIFT, col >> Tile.SHIFT)];
        return tile != null && tile.holds(row, col) ? tile : read(row, col);
    }

    private Tile read(int row, int col) {
        Tile tile = Tile.read(ground, row, col);
        window[slotOf(row >> Tile.SHIFT, col >> Tile.SHIFT)] = tile;
        return tile;
    }

    private int slotOf(int tileRow, int tileCol) {
        return (tileRow & rowMask) << colBits | (tileCol & colMask);
    }
}
