package karst.path;

/**
 * Numbers the squares of 32 x 32 cells that are in use, from 0, so that what is known about their cells can lie in
 * plain arrays however large the map is.
 */
final class Squares {
    static final int SHIFT = 5;
    static final int SIDE = 1 << SHIFT;
    static final int MASK = SIDE - 1;
    static final int CELLS = SIDE * SIDE;
    static final int NONE = -1;

    private static final int FIRST_CAPACITY = 16;
    private static final int SLOTS_PER_SQUARE = 4;

    private long[] corners = new long[FIRST_CAPACITY];
    private int count;

    /** An open-addressed table of numbers. One that is not below the count, or not in its own slot, is stale. */
    private int[] slots = new int[SLOTS_PER_SQUARE * FIRST_CAPACITY];

    private int[] slotOf = new int[FIRST_CAPACITY];

    /** Returns a cell's index within its square. */
    static int indexOf(int row, int col) {
        return (row & MASK) << SHIFT | (col & MASK);
    }

    int count() {
        return count;
    }

    /** Forgets every square, in constant time. */
    void clear() {
        count = 0;
    }

    int top(int square) {
        return (int) (corners[square] >> Integer.SIZE);
    }

    int left(int square) {
        return (int) corners[square];
    }

    /** Returns the number of a cell's square, or NONE. */
    int find(int row, int col) {
        int slot = slotFor(cornerOf(row, col));
        return isTaken(slot) ? slots[slot] : NONE;
    }

    /** Gives the next number to a cell's square, which must have none yet. */
    int add(int row, int col) {
        if (count == corners.length) {
            grow();
        }
        enter(cornerOf(row, col));
        return count - 1;
    }

    private void enter(long corner) {
        int slot = slotFor(corner);
        corners[count] = corner;
        slotOf[count] = slot;
        slots[slot] = count++;
    }

    private static long cornerOf(int row, int col) {
        return (long) (row & ~MASK) << Integer.SIZE | Integer.toUnsignedLong(col & ~MASK);
    }

    private boolean isTaken(int slot) {
        return slots[slot] < count && slotOf[slots[slot]] == slot;
    }

    private int slotFor(long corner) {
        int mask = slots.length - 1;
        int slot = (int) (((corner >> SHIFT) * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(mask));
        while (isTaken(slot) && corners[slots[slot]] != corner) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        long[] known = corners;
        corners = new long[2 * known.length];
        slotOf = new int[corners.length];
        slots = new int[SLOTS_PER_SQUARE * corners.length];
        count = 0;
        for (long corner : known) {
            enter(corner);
        }
    }
}
