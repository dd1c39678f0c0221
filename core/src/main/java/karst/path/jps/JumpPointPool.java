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

    private long[] cells = new long[FIRST_CAPACITY];
    private long[] costs = new long[FIRST_CAPACITY];
    private int[] parents = new int[FIRST_CAPACITY];
    private int[] jumps = new int[FIRST_CAPACITY];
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
        return (int) (cells[node] >>> Integer.SIZE);
    }

    int col(int node) {
        return (int) cells[node];
    }

    long cost(int node) {
        return costs[node];
    }

    int parent(int node) {
        return parents[node];
    }

    /** Returns how the cheapest route came here and may go on, as a {@link PackedJump}. */
    int jump(int node) {
        return jumps[node];
    }

    /** Records a way to a cell and returns the cell's node; or returns NONE if a way as cheap is known. */
    int improve(int row, int col, long cost, int parent, int jump) {
        if (count == cells.length) {
            grow();
        }
        long cell = (long) row << Integer.SIZE | col;
        int slot = slotFor(cell);
        int node = slots[slot] - base;
        if (node < 0) {
            node = count++;
            slots[slot] = base + node;
            cells[node] = cell;
        } else if (costs[node] <= cost) {
            return NONE;
        }
        costs[node] = cost;
        parents[node] = parent;
        jumps[node] = jump;
        return node;
    }

    /** Returns the slot that holds a cell's node, or else the free slot where it would go. */
    private int slotFor(long cell) {
        int mask = slots.length - 1;
        int slot = (int) ((cell * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(mask));
        while (slots[slot] >= base && cells[slots[slot] - base] != cell) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        int capacity = 2 * count;
        cells = Arrays.copyOf(cells, capacity);
        costs = Arrays.copyOf(costs, capacity);
        parents = Arrays.copyOf(parents, capacity);
        jumps = Arrays.copyOf(jumps, capacity);
        slots = new int[SLOTS_PER_NODE * capacity];
        for (int node = 0; node < count; node++) {
            slots[slotFor(cells[node])] = base + node;
        }
    }
}
