package karst.path.cost;

import java.util.Arrays;

/**
 * A hash table that numbers the pages of 32 x 32 cells that are in use, from 0, so that what is known about their cells
 * can lie in plain arrays however large the map is.
 */
public final class PageTable {
    public static final int SHIFT = 5;
    public static final int SIDE = 1 << SHIFT;
    public static final int MASK = SIDE - 1;
    public static final int CELLS = SIDE * SIDE;
    public static final int NONE = -1;

    private static final int FIRST_CAPACITY = 16;
    private static final int SLOTS_PER_PAGE = 4;

    private long[] corners = new long[FIRST_CAPACITY];
    private int count;

    /** An open-addressed table of numbers. One that is not below the count, or not in its own slot, is stale. */
    private int[] slots = new int[SLOTS_PER_PAGE * FIRST_CAPACITY];

    private int[] slotOf = new int[FIRST_CAPACITY];

    /** Returns a cell's index within its page. */
    public static int indexOf(int row, int col) {
        return (row & MASK) << SHIFT | (col & MASK);
    }

    public int count() {
        return count;
    }

    /** Forgets every page, in constant time. */
    public void clear() {
        count = 0;
    }

    public int top(int page) {
        return (int) (corners[page] >> Integer.SIZE);
    }

    public int left(int page) {
        return (int) corners[page];
    }

    /** Returns the number of a cell's page, or NONE. */
    public int find(int row, int col) {
        int slot = slotFor(cornerOf(row, col));
        return isTaken(slot) ? slots[slot] : NONE;
    }

    /** Gives the next number to a cell's page, which must have none yet. */
    public int add(int row, int col) {
        if (count == corners.length) {
            resize(2 * count);
        }
        enter(cornerOf(row, col));
        return count - 1;
    }

    /** Forgets a page. The last one takes its number. */
    public void remove(int page) {
        int mask = slots.length - 1;
        int freed = slotOf[page];
        count--;
        corners[page] = corners[count];
        slotOf[page] = slotOf[count];
        slots[slotOf[page]] = page;
        slots[freed] = Integer.MAX_VALUE;
        // The pages that had probed past the freed slot are entered again.
        for (int slot = (freed + 1) & mask; isTaken(slot); slot = (slot + 1) & mask) {
            int moved = slots[slot];
            slots[slot] = Integer.MAX_VALUE;
            slotOf[moved] = slotFor(corners[moved]);
            slots[slotOf[moved]] = moved;
        }
        if (corners.length > FIRST_CAPACITY && count < corners.length / 4) {
            resize(corners.length / 2);
        }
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

    private void resize(int capacity) {
        long[] known = Arrays.copyOf(corners, count);
        corners = new long[capacity];
        slotOf = new int[corners.length];
        slots = new int[SLOTS_PER_PAGE * corners.length];
        count = 0;
        for (long corner : known) {
            enter(corner);
        }
    }
}
