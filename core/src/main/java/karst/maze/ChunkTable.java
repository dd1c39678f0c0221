package karst.maze;

import org.jspecify.annotations.Nullable;

/**
 * Finds a chunk's body, and its count of cells, by its key. While few of a maze's chunks are here this is an
 * open-addressed table. Once that would be no smaller, it is a directory with a slot for every chunk.
 */
final class ChunkTable {
    static final int ABSENT = -1;

    private static final int COUNT_BITS = 2 * Chunks.SHIFT + 1;
    private static final int FEWEST_SLOTS = 2;
    private static final int MOST_SLOTS = 1 << 30;

    /** A directory may have this many times the slots of the table that it replaces, since it is so much quicker. */
    private static final int WORTH_OF_DIRECTORY = 4;

    private final int chunksAcross;
    private final long chunksInAll;

    /** A key above a count, which is never 0; or 0 for an empty slot. */
    private long[] entries = {};

    private @Nullable Object[] bodies = {};
    private boolean isDirectory;
    private int shift;
    private int size;

    /** The slots that a table would have; a directory is kept for as long as it is worth that. */
    private int capacity;

    ChunkTable(int width, int height) {
        chunksAcross = ((width - 1) >> Chunks.SHIFT) + 1;
        chunksInAll = (long) chunksAcross * (((height - 1) >> Chunks.SHIFT) + 1);
        resize(FEWEST_SLOTS);
    }

    int size() {
        return size;
    }

    int slots() {
        return entries.length;
    }

    /** Returns every chunk's body, row by row, if this is a directory. It holds until the next put or remove. */
    @Nullable
    Object @Nullable [] directory() {
        return isDirectory ? bodies : null;
    }

    /** Returns the body of a cell's chunk, or null. */
    @Nullable
    Object bodyAt(int row, int col) {
        if (isDirectory) {
            return bodies[(row >> Chunks.SHIFT) * chunksAcross + (col >> Chunks.SHIFT)];
        }
        int slot = size == 0 ? ABSENT : find(Chunks.keyOf(row, col));
        return slot == ABSENT ? null : bodies[slot];
    }

    /** Returns a chunk's slot, which holds until the next {@link #put} or {@link #remove}; or ABSENT. */
    int find(long key) {
        for (int slot = homeOf(key); entries[slot] != 0; slot = after(slot)) {
            if (keyIn(slot) == key) {
                return slot;
            }
        }
        return ABSENT;
    }

    /** Returns the body in a slot, or null if it is empty. */
    @Nullable
    Object bodyIn(int slot) {
        return bodies[slot];
    }

    long keyIn(int slot) {
        return entries[slot] >>> COUNT_BITS;
    }

    int countIn(int slot) {
        return (int) entries[slot] & ((1 << COUNT_BITS) - 1);
    }

    void recount(int slot, int count) {
        entries[slot] = keyIn(slot) << COUNT_BITS | count;
    }

    void put(long key, int count, Object body) {
        int slot = find(key);
        if (slot == ABSENT) {
            if (10L * (size + 1) > 7L * capacity && capacity < MOST_SLOTS) {
                resize(2 * capacity);
            }
            slot = freeSlotFor(key);
            size++;
        }
        entries[slot] = key << COUNT_BITS | count;
        bodies[slot] = body;
    }

    /** Empties a slot, and moves up whichever later entries would be cut off from their homes. */
    void remove(int emptied) {
        int gap = emptied;
        int mask = entries.length - 1;
        for (int slot = after(gap); !isDirectory && entries[slot] != 0; slot = after(slot)) {
            if (((slot - homeOf(keyIn(slot))) & mask) >= ((slot - gap) & mask)) {
                entries[gap] = entries[slot];
                bodies[gap] = bodies[slot];
                gap = slot;
            }
        }
        entries[gap] = 0;
        bodies[gap] = null;
        size--;
        if (capacity > FEWEST_SLOTS && 6L * size < capacity) {
            resize(capacity / 2);
        }
    }

    private void resize(int slots) {
        boolean direct = chunksInAll <= Math.min(MOST_SLOTS, (long) WORTH_OF_DIRECTORY * slots);
        if (!direct || !isDirectory) {
            long[] oldEntries = entries;
            @Nullable Object[] oldBodies = bodies;
            // Both are made before either is kept, so that a full heap leaves the table as it was.
            long[] newEntries = new long[direct ? (int) chunksInAll : slots];
            bodies = new Object[newEntries.length];
            entries = newEntries;
            isDirectory = direct;
            shift = Long.SIZE - Integer.numberOfTrailingZeros(slots);
            for (int old = 0; old < oldEntries.length; old++) {
                if (oldEntries[old] != 0) {
                    int slot = freeSlotFor(oldEntries[old] >>> COUNT_BITS);
                    entries[slot] = oldEntries[old];
                    bodies[slot] = oldBodies[old];
                }
            }
        }
        capacity = slots;
    }

    private int freeSlotFor(long key) {
        int slot = homeOf(key);
        while (entries[slot] != 0) {
            slot = after(slot);
        }
        return slot;
    }

    /** In a directory every chunk is at home, so no search goes on from there. */
    private int homeOf(long key) {
        return isDirectory
                ? (Chunks.topOf(key) >> Chunks.SHIFT) * chunksAcross + (Chunks.leftOf(key) >> Chunks.SHIFT)
                : Chunks.slotOf(key, shift);
    }

    private int after(int slot) {
        return (slot + 1) & (entries.length - 1);
    }
}
