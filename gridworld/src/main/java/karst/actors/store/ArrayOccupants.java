package karst.actors.store;

import org.jspecify.annotations.Nullable;

/** A slot for every cell, with a bit for each and a count for each block of them, by which empty ones are skipped. */
final class ArrayOccupants<E> extends Occupants<E> {
    private static final int WORD_SHIFT = 6;
    private static final int BLOCK_SHIFT = 11;
    private static final int WORDS_PER_BLOCK = 1 << (BLOCK_SHIFT - WORD_SHIFT);

    private final @Nullable Object[] slots;
    private final long[] occupied;
    private final int[] countInBlock;
    private int size;

    ArrayOccupants(int rows, int cols) {
        super(rows, cols);
        slots = new Object[rows * cols];
        occupied = new long[((slots.length - 1) >> WORD_SHIFT) + 1];
        countInBlock = new int[((slots.length - 1) >> BLOCK_SHIFT) + 1];
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    @SuppressWarnings("unchecked") // Only put fills a slot.
    public @Nullable E get(int row, int col) {
        return (E) slots[(int) indexOf(row, col)];
    }

    @Override
    public void put(int row, int col, E occupant) {
        int index = (int) indexOf(row, col);
        if (slots[index] == null) {
            count(index, 1);
        }
        slots[index] = occupant;
    }

    @Override
    public void remove(int row, int col) {
        int index = (int) indexOf(row, col);
        if (slots[index] != null) {
            count(index, -1);
        }
        slots[index] = null;
    }

    /** The bits of three rows lie in a few words that stay in the cache, where the slots would not. */
    @Override
    public int around(int row, int col, boolean isOccupied) {
        if (row < 1 || row >= rows() - 1 || col < 1 || col >= cols() - 1) {
            return super.around(row, col, isOccupied);
        }
        int north = (row - 1) * cols() + col;
        int here = north + cols();
        int south = here + cols();
        int set = bit(north)
                | bit(north + 1) << 1
                | bit(here + 1) << 2
                | bit(south + 1) << 3
                | bit(south) << 4
                | bit(south - 1) << 5
                | bit(here - 1) << 6
                | bit(north - 1) << 7;
        return isOccupied ? set : ~set & 0xFF;
    }

    private int bit(int index) {
        return (int) (occupied[index >> WORD_SHIFT] >>> index) & 1;
    }

    private void count(int index, int change) {
        occupied[index >> WORD_SHIFT] ^= 1L << index;
        countInBlock[index >> BLOCK_SHIFT] += change;
        size += change;
    }

    @Override
    public void forEach(CellAction action) {
        int cols = cols();
        for (int block = 0; block < countInBlock.length; block++) {
            int end = countInBlock[block] == 0 ? 0 : Math.min(occupied.length, (block + 1) * WORDS_PER_BLOCK);
            for (int word = block * WORDS_PER_BLOCK; word < end; word++) {
                for (long bits = occupied[word]; bits != 0; bits &= bits - 1) {
                    int index = (word << WORD_SHIFT) + Long.numberOfTrailingZeros(bits);
                    action.at(index / cols, index % cols);
                }
            }
        }
    }

    /** The last block and word seem to have empty cells beyond the grid, but no rank that is asked for reaches them. */
    @Override
    long indexOfEmpty(long emptyBefore) {
        int left = (int) emptyBefore;
        int block = 0;
        while (left >= (1 << BLOCK_SHIFT) - countInBlock[block]) {
            left -= (1 << BLOCK_SHIFT) - countInBlock[block++];
        }
        int word = block * WORDS_PER_BLOCK;
        while (left >= Long.bitCount(~occupied[word])) {
            left -= Long.bitCount(~occupied[word++]);
        }
        return ((long) word << WORD_SHIFT) + placeOfBit(~occupied[word], left);
    }
}
