package karst.path.jps;

import java.util.Arrays;

/**
 * The node pool of jump point search: the cells that one search has reached, numbered from 0, with the cheapest way
 * known to each.
 *
 * <p>A jump point search stops at few of the cells that it passes, so they are hashed: memory follows the search, never
 * the map. The arrays serve query after query and are never wiped.
 */
final class JumpPointPool {
    static final int NONE = -1;

    /** What a node can take at worst, its place in the queue included: just as the arrays have doubled. */
    static final int BYTES_EACH = 128;

    private static final int FIRST_CAPACITY = 256;
    private static final int SLOTS_PER_NODE = 4;

    // A node's fields lie side by side, to share a cache line. The last holds its parent, and below that its jump.
    private static final int CELL = 0;
    private static final int COST = 1;
    private static final int ORIGIN = 2;
    private static final int FIELDS = 3;

    private long[] fields = new long[FIRST_CAPACITY * FIELDS];
    private int count;

    /** An open-addressed table of {@code base + node}. Whatever is below the base is left from an earlier search. */
    private int[] slots = new int[SLOTS_PER_NODE * FIRST_CAPACITY];

    private int base = 1;

    /** Forgets every node, in constant time but for one call in very many. */
    void clear() {
        base += count;
        count = 0;
        if (base > Integer.MAX_VALUE / 2) {
            Arrays.fill(slots, 0);
            base = 1;
        }
    }

    int count() {
        return count;
    }

    int row(int node) {
        return (int) (fields[node * FIELDS + CELL] >>> Integer.SIZE);
    }

    int col(int node) {
        return (int) fields[node * FIELDS + CELL];
    }

    long cost(int node) {
        return fields[node * FIELDS + COST];
    }

    int parent(int node) {
        return (int) (fields[node * FIELDS + ORIGIN] >> Integer.SIZE);
    }

    /** Returns how the cheapest route came here and may go on, as a {@link PackedJump}. */
    int jump(int node) {
        return (int) fields[node * FIELDS + ORIGIN];
    }

    /** Records a way to a cell and returns the cell's node; or returns NONE if a way as cheap is known. */
    int improve(int row, int col, long cost, int parent, int jump) {
        if (count * FIELDS == fields.length) {
            grow();
        }
        long cell = (long) row << Integer.SIZE | col;
        int slot = slotFor(cell);
        int node = slots[slot] - base;
        if (node < 0) {
            node = count++;
            slots[slot] = base + node;
            fields[node * FIELDS + CELL] = cell;
        } else if (cost(node) <= cost) {
            return NONE;
        }
        fields[node * FIELDS + COST] = cost;
        fields[node * FIELDS + ORIGIN] = (long) parent << Integer.SIZE | Integer.toUnsignedLong(jump);
        return node;
    }

    /** Returns the slot that holds a cell's node, or else the free slot where it would go. */
    private int slotFor(long cell) {
        int mask = slots.length - 1;
        int slot = (int) ((cell * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(mask));
        while (slots[slot] >= base && fields[(slots[slot] - base) * FIELDS + CELL] != cell) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        int capacity = 2 * count;
        fields = Arrays.copyOf(fields, capacity * FIELDS);
        slots = new int[SLOTS_PER_NODE * capacity];
        for (int node = 0; node < count; node++) {
            slots[slotFor(fields[node * FIELDS + CELL])] = base + node;
        }
    }
}
