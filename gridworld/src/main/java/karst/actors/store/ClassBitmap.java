package karst.actors.store;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * A bitmap of the cells whose occupant is of one class or its subclasses, laid out so that a square of 5 x 5 is counted
 * in one read.
 *
 * <p>The grid is cut into bands of eight columns, with a byte for each row, so a {@code long} is eight rows of a band.
 * A band begins every four columns, and any five columns therefore lie within one. That takes two bits a cell.
 */
final class ClassBitmap {
    private static final VarHandle EIGHT_ROWS =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EVERY_ROW = 0x0101_0101_0101_0101L;
    private static final int TILE_WIDTH = 5;
    private static final int TILE_HEIGHT = 8;

    /** So many blank rows come before each band, so that a small square need not be cut to the grid. */
    private static final int PADDING = 2;

    /** For each radius up to the padding, the shape of a square without its centre. */
    private static final long[] SURROUNDINGS = {0, 0x07_05_07L, 0x1F_1F_1B_1F_1FL};

    private final Class<?> kind;
    private final int rows;
    private final int cols;
    private final int bandLength;

    /** The first band lies half outside the grid, so that every cell is in two. Seven bytes are spare at the end. */
    private final byte[] bands;

    ClassBitmap(Class<?> kind, Occupants<?> occupants) {
        this.kind = kind;
        this.rows = occupants.rows();
        this.cols = occupants.cols();
        this.bandLength = PADDING + rows;
        this.bands = new byte[placeOf(rows - 1, cols - 1) + Long.BYTES];
        occupants.forEach((row, col) -> update(row, col, occupants.get(row, col)));
    }

    Class<?> kind() {
        return kind;
    }

    /** Records what a cell now holds. */
    void update(int row, int col, @Nullable Object occupant) {
        int place = placeOf(row, col);
        int bit = 1 << (col & 3);
        int mark = kind.isInstance(occupant) ? bit : 0;
        bands[place] = (byte) ((bands[place] & ~bit) | mark);
        bands[place - bandLength] = (byte) ((bands[place - bandLength] & ~(bit << 4)) | (mark << 4));
    }

    /** Counts the square around a cell of the grid, but for that cell. */
    int countAround(int row, int col, int radius) {
        if (radius <= PADDING) {
            return count(row - radius, col - radius, SURROUNDINGS[radius]);
        }
        int top = Math.max(0, row - radius);
        int left = Math.max(0, col - radius);
        int height = row + Math.min(radius, rows - 1 - row) + 1 - top;
        int width = col + Math.min(radius, cols - 1 - col) + 1 - left;
        return countByTiles(top, left, height, width) - count(row, col, tile(1, 1));
    }

    private int countByTiles(int top, int left, int height, int width) {
        int count = 0;
        for (int across = 0; across < width; across += TILE_WIDTH) {
            int columns = Math.min(TILE_WIDTH, width - across);
            for (int down = 0; down < height; down += TILE_HEIGHT) {
                count += count(top + down, left + across, tile(Math.min(TILE_HEIGHT, height - down), columns));
            }
        }
        return count;
    }

    /** Counts the cells of a shape, which has a byte for each row and no more than five columns. */
    private int count(int top, int left, long shape) {
        return Long.bitCount((long) EIGHT_ROWS.get(bands, placeOf(top, left)) & (shape << (left & 3)));
    }

    private static long tile(int height, int width) {
        return ((1L << width) - 1) * (EVERY_ROW >>> (Byte.SIZE * (TILE_HEIGHT - height)));
    }

    /** Returns the byte that has a cell among its low four bits. */
    private int placeOf(int row, int col) {
        return ((col >> 2) + 1) * bandLength + PADDING + row;
    }
}
