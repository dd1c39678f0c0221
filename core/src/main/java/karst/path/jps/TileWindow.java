package karst.path.jps;

import java.util.Arrays;
import karst.path.grid.ClearanceView;
import org.jspecify.annotations.Nullable;

/**
 * The {@link JumpTile}s that a search reads, in a direct-mapped cache: a window that wraps around in both directions,
 * where a tile has one slot and takes it from whichever tile was there. So finding a tile needs no hashing, and memory
 * is bounded however far searches roam.
 */
abstract sealed class TileWindow permits JumpTileCache, TileOverlay {
    final @Nullable JumpTile[] slots;
    final int rowMask;
    final int colMask;
    private final int colBits;
    private final int lastTileRow;
    private final int lastTileCol;

    TileWindow(ClearanceView ground, int mostTiles) {
        lastTileRow = (ground.height() - 1) >> JumpTile.SHIFT;
        lastTileCol = (ground.width() - 1) >> JumpTile.SHIFT;
        int rows = Math.max(1, 2 * Integer.highestOneBit(lastTileRow));
        int cols = Math.max(1, 2 * Integer.highestOneBit(lastTileCol));
        while ((long) rows * cols > mostTiles) {
            if (rows > cols) {
                rows /= 2;
            } else {
                cols /= 2;
            }
        }
        rowMask = rows - 1;
        colMask = cols - 1;
        colBits = Integer.bitCount(colMask);
        slots = new JumpTile[rows * cols];
    }

    /** Returns the tile of a cell that is not in its slot, and puts it there. */
    abstract JumpTile load(int row, int col);

    /** Returns the tile of a cell that it {@link #covers}. */
    final JumpTile tileAt(int row, int col) {
        JumpTile tile = slots[slotOf(row >> JumpTile.SHIFT, col >> JumpTile.SHIFT)];
        return tile != null && tile.holds(row, col) ? tile : load(row, col);
    }

    /** Tells whether a cell's tile holds a part of the maze. Only a joined edge lets a jump come to another. */
    final boolean covers(int row, int col) {
        return row >>> JumpTile.SHIFT <= lastTileRow && col >>> JumpTile.SHIFT <= lastTileCol;
    }

    final void clear() {
        Arrays.fill(slots, null);
    }

    final int slotOf(int tileRow, int tileCol) {
        return (tileRow & rowMask) << colBits | (tileCol & colMask);
    }
}
