package karst.path;

import karst.maze.Area;
import karst.maze.ChunkedMaze;
import org.jspecify.annotations.Nullable;

/**
 * A maze as the searches see it: {@link Tile}s, each read when a search first comes by, and dropped when the maze
 * changes under it.
 *
 * <p>The tiles are kept in a window that wraps around in both directions, where a tile has one slot and takes it from
 * whichever tile was there. So finding a tile needs no hashing, and memory is bounded however far searches roam. The
 * window is up to 16,384 cells square, or as large in another shape, so the tiles of most maps never meet.
 *
 * <p>Threads share the window without a lock. Tiles are immutable, so the worst that a race can do is read one twice.
 */
final class Terrain {
    /** A run longer than this is cut short, so that an empty world cannot swallow a search. */
    private static final int LONGEST_RUN = 4 * Tile.SIDE;

    private static final int MOST_TILES = 1 << 16;

    private final ChunkedMaze maze;
    private final int rowMask;
    private final int colMask;
    private final int colBits;
    private final @Nullable Tile[] window;

    /** The version of the maze that every tile in the window shows. */
    private volatile long version;

    Terrain(ChunkedMaze maze) {
        this(maze, (int) Math.min(MOST_TILES, Runtime.getRuntime().maxMemory() / 4 / Tile.BYTES));
    }

    Terrain(ChunkedMaze maze, int mostTiles) {
        int rows = slotsToCover(maze.getHeight());
        int cols = slotsToCover(maze.getWidth());
        while ((long) rows * cols > mostTiles) {
            if (rows > cols) {
                rows /= 2;
            } else {
                cols /= 2;
            }
        }
        this.maze = maze;
        this.rowMask = rows - 1;
        this.colMask = cols - 1;
        this.colBits = Integer.bitCount(colMask);
        this.window = new Tile[rows * cols];
        this.version = maze.getVersion();
    }

    /** Returns the least power of two that is no less than the number of tiles along a side. */
    private static int slotsToCover(int side) {
        int lastTile = (side - 1) >> Tile.SHIFT;
        return Math.max(1, 2 * Integer.highestOneBit(lastTile));
    }

    /** Drops the tiles that edits have outdated. Every query calls this first. */
    void catchUp() {
        if (version != maze.getVersion()) {
            synchronized (this) {
                maze.getChangesSince(version).forEach(this::forget);
                version = maze.getVersion();
            }
        }
    }

    private void forget(Area changed) {
        // A tile's stops depend on the cells next to it too, hence the margin of one.
        int firstRow = (changed.top() - 1) >> Tile.SHIFT;
        int firstCol = (changed.left() - 1) >> Tile.SHIFT;
        int lastRow = Math.min((changed.bottom() + 1) >> Tile.SHIFT, firstRow + rowMask);
        int lastCol = Math.min((changed.right() + 1) >> Tile.SHIFT, firstCol + colMask);
        for (int tileRow = firstRow; tileRow <= lastRow; tileRow++) {
            for (int tileCol = firstCol; tileCol <= lastCol; tileCol++) {
                window[slotOf(tileRow, tileCol)] = null;
            }
        }
    }

    /** Reads every tile now, if the window can hold them all. */
    void readAll() {
        int lastRow = (maze.getHeight() - 1) >> Tile.SHIFT;
        int lastCol = (maze.getWidth() - 1) >> Tile.SHIFT;
        if (lastRow > rowMask || lastCol > colMask) {
            return;
        }
        for (int tileRow = 0; tileRow <= lastRow; tileRow++) {
            for (int tileCol = 0; tileCol <= lastCol; tileCol++) {
                tileAt(tileRow << Tile.SHIFT, tileCol << Tile.SHIFT);
            }
        }
    }

    /** Tells whether a cell is open; outside the maze, none is. */
    boolean isOpen(int row, int col) {
        return tileAt(row, col).isOpen(row, col);
    }

    /**
     * Runs straight on from an open cell, which lies in the given tile.
     *
     * @return {@code n} if the search must look around {@code n} steps on; {@code -n} if there is only a wall, after
     *     {@code n} steps; so zero if the wall is next to the cell
     */
    int run(Tile first, int way, int row, int col) {
        int lane = Tile.laneOf(way, row, col);
        int bit = Tile.bitOf(way, row, col);
        Tile tile = first;
        long stops = tile.stops(lane) & (-2L << bit);
        int stepsToTile = -bit;
        while (stops == 0) {
            stepsToTile += Tile.SIDE;
            if (stepsToTile > LONGEST_RUN) {
                return stepsToTile - 1;
            }
            tile = tileAt(row + stepsToTile * Way.rowStep(way), col + stepsToTile * Way.colStep(way));
            stops = tile.stops(lane);
        }
        int stop = Long.numberOfTrailingZeros(stops);
        int steps = stepsToTile + stop;
        return (tile.open(lane) >>> stop & 1) != 0 ? steps : 1 - steps;
    }

    Tile tileAt(int row, int col) {
        Tile tile = window[slotOf(row >> Tile.SHIFT, col >> Tile.SHIFT)];
        return tile != null && tile.holds(row, col) ? tile : read(row, col);
    }

    private Tile read(int row, int col) {
        if (row < 0 || row >= maze.getHeight() || col < 0 || col >= maze.getWidth()) {
            return Tile.OUTSIDE;
        }
        Tile tile = Tile.read(maze, row, col);
        window[slotOf(row >> Tile.SHIFT, col >> Tile.SHIFT)] = tile;
        return tile;
    }

    private int slotOf(int tileRow, int tileCol) {
        return (tileRow & rowMask) << colBits | (tileCol & colMask);
    }
}
