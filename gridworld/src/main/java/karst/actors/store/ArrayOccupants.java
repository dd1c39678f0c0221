package karst.actors.store;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Dense storage of occupants: a bitmap of the occupied cells, with counts for each block and superblock by which empty
 * ones are skipped, as in a rank/select index.
 *
 * <p>While occupants are few, their slots come in small pages that are made as needed: a few references strewn over
 * megabytes keep the cache and the collector busy. For many, one array is quicker, and so they move to one.
 */
final class ArrayOccupants<E> extends Occupants<E> {
    private static final int SMALL_PAGE_SHIFT = 4;
    private static final int ONE_PAGE_SHIFT = 30;
    private static final int CELLS_PER_OCCUPANT_IF_DENSE = 32;
    private static final int WORD_SHIFT = 6;
    private static final int BLOCK_SHIFT = 10;
    private static final int SUPERBLOCK_SHIFT = 14;
    private static final int WORDS_PER_BLOCK = 1 << (BLOCK_SHIFT - WORD_SHIFT);

    private final long[] occupied;
    private final int[] countInBlock;
    private final int[] countInSuperblock;
    private @Nullable Object[][] pages;
    private int pageShift = SMALL_PAGE_SHIFT;
    private int size;

    /** One for each class that has been counted, and kept up from then on. */
    private ClassBitmap[] classBitmaps = {};

    ArrayOccupants(int rows, int cols) {
        super(rows, cols);
        int last = rows * cols - 1;
        pages = new Object[(last >> pageShift) + 1][];
        occupied = new long[(last >> WORD_SHIFT) + 1];
        countInBlock = new int[(last >> BLOCK_SHIFT) + 1];
        countInSuperblock = new int[(last >> SUPERBLOCK_SHIFT) + 1];
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    @SuppressWarnings("unchecked") // Only put fills a slot.
    public @Nullable E get(int row, int col) {
        int index = (int) indexOf(row, col);
        return bit(index) == 0 ? null : (E) pages[index >> pageShift][inPage(index)];
    }

    @Override
    public void put(int row, int col, E occupant) {
        int index = (int) indexOf(row, col);
        if (pages.length > 1 && size > rows() * cols() / CELLS_PER_OCCUPANT_IF_DENSE) {
            joinPages();
        }
        if (pages[index >> pageShift] == null) {
            pages[index >> pageShift] = new Object[1 << SMALL_PAGE_SHIFT];
        }
        if (bit(index) == 0) {
            count(index, 1);
        }
        pages[index >> pageShift][inPage(index)] = occupant;
        updateClassBitmaps(row, col, occupant);
    }

    @Override
    public void remove(int row, int col) {
        int index = (int) indexOf(row, col);
        if (bit(index) != 0) {
            count(index, -1);
            pages[index >> pageShift][inPage(index)] = null;
            updateClassBitmaps(row, col, null);
        }
    }

    private void updateClassBitmaps(int row, int col, @Nullable E occupant) {
        for (ClassBitmap bitmap : classBitmaps) {
            bitmap.update(row, col, occupant);
        }
    }

    @Override
    public int countAround(int row, int col, int radius, Class<?> kind) {
        return contains(row, col) ? bitmapOf(kind).countAround(row, col, radius) : UNCOUNTED;
    }

    private ClassBitmap bitmapOf(Class<?> kind) {
        for (ClassBitmap bitmap : classBitmaps) {
            if (bitmap.kind() == kind) {
                return bitmap;
            }
        }
        ClassBitmap bitmap = new ClassBitmap(kind, this);
        ClassBitmap[] more = Arrays.copyOf(classBitmaps, classBitmaps.length + 1);
        more[more.length - 1] = bitmap;
        classBitmaps = more;
        return bitmap;
    }

    /** Copies straight from the one page, once there is only one. */
    @Override
    @SuppressWarnings("unchecked") // Only put fills a slot.
    public List<E> list() {
        if (pageShift != ONE_PAGE_SHIFT) {
            return super.list();
        }
        @Nullable Object[] slots = pages[0];
        @Nullable Object[] all = new Object[size];
        int next = 0;
        for (int word = 0; word < occupied.length; word++) {
            for (long bits = occupied[word]; bits != 0; bits &= bits - 1) {
                all[next++] = slots[(word << WORD_SHIFT) + Long.numberOfTrailingZeros(bits)];
            }
        }
        return (List<E>) Arrays.asList(all);
    }

    private int inPage(int index) {
        return index & ((1 << pageShift) - 1);
    }

    private void joinPages() {
        @Nullable Object[] all = new Object[rows() * cols()];
        forEach((row, col) -> all[row * cols() + col] = get(row, col));
        pages = new Object[][] {all};
        pageShift = ONE_PAGE_SHIFT;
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
        countInSuperblock[index >> SUPERBLOCK_SHIFT] += change;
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

    @Override
    long forEachBetween(long first, long last, CellAction action) {
        for (int word = (int) (first >> WORD_SHIFT); word <= last >> WORD_SHIFT; word++) {
            for (long bits = occupied[word]; bits != 0; bits &= bits - 1) {
                int index = (word << WORD_SHIFT) + Long.numberOfTrailingZeros(bits);
                if (index >= first && index <= last) {
                    action.at(index / cols(), index % cols());
                }
            }
        }
        return last + 1;
    }

    /** The last of each seems to have empty cells beyond the grid, but no rank that is asked for reaches them. */
    @Override
    long indexOfEmpty(long emptyBefore) {
        int left = (int) emptyBefore;
        int superblock = 0;
        while (left >= (1 << SUPERBLOCK_SHIFT) - countInSuperblock[superblock]) {
            left -= (1 << SUPERBLOCK_SHIFT) - countInSuperblock[superblock++];
        }
        int block = superblock << (SUPERBLOCK_SHIFT - BLOCK_SHIFT);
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
