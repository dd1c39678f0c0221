package karst.maze;

/**
 * A hash table of the cells of chunks that have very few: each is one long in an open-addressed table, with no object
 * behind it. A cell is hashed by its chunk, so the cells of a chunk lie in one run, and a walk keeps reading the same
 * line of the cache.
 */
final class SparseCellTable {
    private static final int PLACE_BITS = 2 * Chunks.SHIFT;

    /** Sets an entry apart from an empty slot. */
    private static final long TAKEN = Long.MIN_VALUE;

    private static final int FEWEST_SLOTS = 2;

    private long[] slots = new long[FEWEST_SLOTS];
    private int shift = Long.SIZE - 1;
    private int size;

    int size() {
        return size;
    }

    long bytes() {
        return (long) Long.BYTES * slots.length;
    }

    boolean contains(long key, int place) {
        long wanted = entryOf(key, place);
        long[] table = slots;
        for (int slot = Chunks.slotOf(key, shift); ; slot++) {
            long entry = table[slot & (table.length - 1)];
            if (entry == 0 || entry == wanted) {
                return entry != 0;
            }
        }
    }

    /** Returns one word of a chunk. */
    long word(long key, int line) {
        long word = 0;
        for (int slot = Chunks.slotOf(key, shift); slots[slot] != 0; slot = after(slot)) {
            if (slots[slot] >> Chunks.SHIFT == entryOf(key, line << Chunks.SHIFT) >> Chunks.SHIFT) {
                word |= 1L << slots[slot];
            }
        }
        return word;
    }

    /** Sets the bits of a chunk's cells in its words. */
    void read(long key, long[] words) {
        for (int slot = Chunks.slotOf(key, shift); slots[slot] != 0; slot = after(slot)) {
            if (keyOf(slots[slot]) == key) {
                words[(int) (slots[slot] >>> Chunks.SHIFT) & Chunks.MASK] |= 1L << slots[slot];
            }
        }
    }

    boolean hasChunk(long key) {
        int slot = Chunks.slotOf(key, shift);
        while (slots[slot] != 0 && keyOf(slots[slot]) != key) {
            slot = after(slot);
        }
        return slots[slot] != 0;
    }

    /** Tells of each cell, in no order. */
    void forEach(CellAction action) {
        for (long entry : slots) {
            if (entry != 0) {
                action.at(keyOf(entry), (int) entry & (Chunks.CELLS - 1));
            }
        }
    }

    /** Does something with a cell. */
    interface CellAction {
        void at(long key, int place);
    }

    /** Adds a cell that is not here yet. */
    void add(long key, int place) {
        if (10L * (size + 1) > 7L * slots.length) {
            resize(2 * slots.length);
        }
        insert(entryOf(key, place));
        size++;
    }

    void removeChunk(long key) {
        int slot = Chunks.slotOf(key, shift);
        while (slots[slot] != 0) {
            if (keyOf(slots[slot]) == key) {
                close(slot);
                size--;
            } else {
                slot = after(slot);
            }
        }
        if (slots.length > FEWEST_SLOTS && 6L * size < slots.length) {
            resize(slots.length / 2);
        }
    }

    /** Empties a slot, and moves up whichever later entries would be cut off from their homes. */
    private void close(int emptied) {
        int gap = emptied;
        int mask = slots.length - 1;
        for (int slot = after(gap); slots[slot] != 0; slot = after(slot)) {
            if (((slot - Chunks.slotOf(keyOf(slots[slot]), shift)) & mask) >= ((slot - gap) & mask)) {
                slots[gap] = slots[slot];
                gap = slot;
            }
        }
        slots[gap] = 0;
    }

    private void resize(int length) {
        long[] old = slots;
        slots = new long[length];
        shift = Long.SIZE - Integer.numberOfTrailingZeros(length);
        for (long entry : old) {
            if (entry != 0) {
                insert(entry);
            }
        }
    }

    private void insert(long entry) {
        int slot = Chunks.slotOf(keyOf(entry), shift);
        while (slots[slot] != 0) {
            slot = after(slot);
        }
        slots[slot] = entry;
    }

    private int after(int slot) {
        return (slot + 1) & (slots.length - 1);
    }

    private static long entryOf(long key, int place) {
        return TAKEN | key << PLACE_BITS | place;
    }

    private static long keyOf(long entry) {
        return (entry & ~TAKEN) >>> PLACE_BITS;
    }
}
