package karst.maze;

/**
 * The arithmetic of chunks of 64 x 64 cells. A chunk's bits are 64 <em>words</em>, one for each row, in which bit
 * {@code i} stands for column {@code i}. A chunk's <em>key</em> holds its row and its column, and sorts row by row.
 */
final class Chunks {
    static final int SHIFT = 6;
    static final int SIDE = 1 << SHIFT;
    static final int MASK = SIDE - 1;
    static final int CELLS = SIDE * SIDE;

    /** The bits of a chunk's row or column number. */
    private static final int KEY_SHIFT = Integer.SIZE - 1 - SHIFT;

    private Chunks() {}

    static long keyOf(int row, int col) {
        return (long) (row >> SHIFT) << KEY_SHIFT | col >> SHIFT;
    }

    static int topOf(long key) {
        return (int) (key >>> KEY_SHIFT) << SHIFT;
    }

    static int leftOf(long key) {
        return ((int) key & ((1 << KEY_SHIFT) - 1)) << SHIFT;
    }

    /** Returns a cell's number within its chunk, row by row. */
    static int placeOf(int row, int col) {
        return (row & MASK) << SHIFT | (col & MASK);
    }

    /** Spreads keys over a table of 2<sup>64 - shift</sup> slots. Two rounds, since one leaves a grid in clumps. */
    static int slotOf(long key, int shift) {
        long mixed = key * 0x9E3779B97F4A7C15L;
        return (int) (((mixed ^ mixed >>> 32) * 0x9E3779B97F4A7C15L) >>> shift);
    }

    /** Returns the number of chunks that an area touches. */
    static long touchedBy(Area area) {
        return ((area.bottom() >> SHIFT) - (area.top() >> SHIFT) + 1L)
                * ((area.right() >> SHIFT) - (area.left() >> SHIFT) + 1L);
    }

    /** Returns the key of one of the chunks that an area touches, counted row by row. */
    static long keyIn(Area area, long index) {
        long across = (area.right() >> SHIFT) - (area.left() >> SHIFT) + 1L;
        return keyOf(area.top(), area.left()) + ((index / across) << KEY_SHIFT) + index % across;
    }

    static boolean touches(Area area, long key) {
        return topOf(key) <= area.bottom()
                && topOf(key) + MASK >= area.top()
                && leftOf(key) <= area.right()
                && leftOf(key) + MASK >= area.left();
    }

    /** Returns the bits of one word that lie in an area. The word must be of a chunk that the area touches. */
    static long maskOf(Area area, int row, int left) {
        if (row < area.top() || row > area.bottom()) {
            return 0;
        }
        return (-1L << Math.max(0, area.left() - left)) & (-1L >>> Math.max(0, left + MASK - area.right()));
    }

    static int count(long[] words) {
        int count = 0;
        for (long word : words) {
            count += Long.bitCount(word);
        }
        return count;
    }
}
