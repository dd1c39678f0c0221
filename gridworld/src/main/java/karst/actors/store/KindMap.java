package karst.actors.store;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * Marks the cells whose occupant is of one class or its subclasses, so that a square of 5 x 5 is counted in one read.
 *
 * <p>The grid is cut into bands of eight columns, with a byte for each row, so a {@code long} is eight rows of a band.
 * A band begins every four columns, and any five columns therefore lie within one. That takes two bits a cell.
 */
final class KindMap {
    private static final VarHandle EIGHT_ROWS =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EVERY_ROW = 0x0101_0101_0101_0101L;
    private static final int TILE_WIDTH = 5;
    private static final int TILE_HEIGHT = 8;

    private final Class<?> kind;
    private final int rows;
    private final int cols;

    /** The first band lies half outside the grid, so that every cell is in two. Seven bytes are spare at the end. */
    private final byte[] bands;

    KindMap(Class<?> kind, Occupants<?> occupants) {
        this.kind = kind;
        this.rows = occupants.rows();
        this.cols = occupants.cols();
        this.bands = new byte[placeOf(rows - 1, cols - 1) + Long.BYTES];
        occupants.forEach((row, col) -> note(row, col, occupants.get(row, col)));
    }

    Class<?> kind() {
        return kind;
    }

    /** Takes note of what a cell now holds. */
    void note(int row, int col, @Nullable Object occupant) {
        int place = placeOf(row, col);
        int bit = 1 << (col & 3);
        int mark = kind.isInstance(occupant) ? bit : 0;
        bands[place] = (byte) ((bands[place] & ~bit) | mark);
        bands[place - rows] = (byte) ((bands[place - rows] & ~(bit << 4)) | (mark << 4));
    }

    /** Counts the square around a cell of the grid, but for that cell. */
    int countAround(int row, int col, int radius) {
        int top = Math.max(0, row - radius);
        int left = Math.max(0, col - radius);
        int height = row + Math.min(radius, rows - 1 - row) + 1 - top;
        int width = col + Math.min(radius, cols - 1 - col) + 1 - left;
        int own = (bands[placeOf(row, col)] >> (col & 3)) & 1;
        return (radius <= TILE_WIDTH / 2 ? countTile(top, left, height, width) : countTiles(top, left, height, width))
                - own;
    }

    private int countTiles(int top, int left, int height, int width) {
        int count = 0;
        for (int across = 0; across < width; across += TILE_WIDTH) {
            int columns = Math.min(TILE_WIDTH, width - across);
            for (int down = 0; down < height; down += TILE_HEIGHT) {
                count += countTile(top + down, left + across, Math.min(TILE_HEIGHT, height - down), columns);
            }
        }
        return count;
    }

    private int countTile(int top, int left, int height, int width) {
        long columns = ((1L << width) - 1) << (left & 3);
        long tile = columns * (EVERY_ROW >>> (Byte.SIZE * (TILE_HEIGHT - height)));
        return Long.bitCount((long) EIGHT_ROWS.get(bands, placeOf(top, left)) & tile);
    }

    /** Returns the byte that has a cell among its low four bits. */
    private int placeOf(int row, int col) {
        return ((col >> 2) + 1) * rows + row;
    }
}
