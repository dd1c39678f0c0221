package karst.maze;

import java.util.Arrays;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * A set of cells in which each chunk takes the form that suits its count.
 *
 * <table>
 *   <caption>The forms of a chunk</caption>
 *   <tr><td>1 to 3 cells<td>{@link SparseCellTable}, 8 bytes each in a table
 *   <tr><td>up to 64<td>a sorted {@code char[]} of their places
 *   <tr><td>more<td>a {@code long[]} of 64 words, which it stays until half of that is left
 *   <tr><td>all 4,096<td>one array of words that all such chunks share
 * </table>
 */
final class CellSet {
    private static final int MOST_SPARSE = 3;
    private static final int LONGEST_LIST = 64;
    private static final int FEWEST_IN_BITMAP = LONGEST_LIST / 2;
    private static final int ARRAY_HEADER = 16;
    private static final long[] FULL =
            LongStream.generate(() -> -1).limit(Chunks.SIDE).toArray();

    /** Building a k-d tree takes about as long as looking through all the chunks so many times. */
    private static final int SCANS_PER_INDEX = 64;

    private final SparseCellTable sparse = new SparseCellTable();
    private final ChunkTable table;

    /** Of the lists and bitmaps. */
    private long bodyBytes;

    /**
     * Holds every chunk that has cells, and some that no longer do. Only a set that is filled again and again has it.
     */
    private @Nullable ChunkKdTree index;

    /** How many keys fills have looked at in vain, which a new index would have saved them. */
    private long wasted;

    CellSet(int width, int height) {
        table = new ChunkTable(width, height);
    }

    boolean isEmpty() {
        return table.size() == 0 && sparse.size() == 0;
    }

    long bytes() {
        return bodyBytes
                + (index == null ? 0 : index.bytes())
                + sparse.bytes()
                + (long) table.slots() * (Long.BYTES + Integer.BYTES);
    }

    /** See {@link ChunkTable#directory}. */
    @Nullable
    Object @Nullable [] directory() {
        return table.directory();
    }

    boolean contains(int row, int col) {
        Object body = table.bodyAt(row, col);
        if (body instanceof long[] words) {
            return (words[row & Chunks.MASK] >>> col & 1) != 0;
        }
        if (body == null) {
            return sparse.contains(Chunks.keyOf(row, col), Chunks.placeOf(row, col));
        }
        return Arrays.binarySearch((char[]) body, (char) Chunks.placeOf(row, col)) >= 0;
    }

    /** Returns the word that holds a cell. */
    long wordAt(int row, int col) {
        Object body = table.bodyAt(row, col);
        if (body instanceof long[] words) {
            return words[row & Chunks.MASK];
        }
        if (body == null) {
            return sparse.word(Chunks.keyOf(row, col), row & Chunks.MASK);
        }
        long word = 0;
        for (char place : (char[]) body) {
            word |= place >> Chunks.SHIFT == (row & Chunks.MASK) ? 1L << place : 0;
        }
        return word;
    }

    /** Returns a new array of a chunk's words. */
    long[] read(long key) {
        Object body = table.bodyAt(Chunks.topOf(key), Chunks.leftOf(key));
        if (body instanceof long[] bitmap) {
            return bitmap.clone();
        }
        long[] words = new long[Chunks.SIDE];
        if (body instanceof char[] list) {
            for (char place : list) {
                words[place >> Chunks.SHIFT] |= 1L << place;
            }
        } else {
            sparse.read(key, words);
        }
        return words;
    }

    /** Adds those of some cells of a word that are not in the set, and removes those that are. */
    @SuppressWarnings("ReferenceEquality") // The shared array must not be written.
    void flip(int row, int col, long bits) {
        long key = Chunks.keyOf(row, col);
        int line = row & Chunks.MASK;
        int slot = table.find(key);
        if (slot != ChunkTable.ABSENT && table.bodyIn(slot) instanceof long[] words && words != FULL) {
            int count = table.countIn(slot) + Long.bitCount(words[line] ^ bits) - Long.bitCount(words[line]);
            if (count >= FEWEST_IN_BITMAP && count < Chunks.CELLS) {
                words[line] ^= bits;
                table.recount(slot, count);
                return;
            }
        }
        long[] words = read(key);
        words[line] ^= bits;
        write(key, words);
    }

    /** Replaces a chunk, and may keep the array. */
    void write(long key, long[] words) {
        int count = Chunks.count(words);
        if (index != null) {
            keepIndexed(index, key, count > 0);
        }
        int slot = table.find(key);
        long freed = slot == ChunkTable.ABSENT ? 0 : bytesOf(table.bodyIn(slot));
        if (count > MOST_SPARSE) {
            Object body = count == Chunks.CELLS ? FULL : count > LONGEST_LIST ? words : listOf(words, count);
            table.put(key, count, body);
            sparse.removeChunk(key);
            bodyBytes += bytesOf(body);
        } else {
            sparse.removeChunk(key);
            for (char place : listOf(words, count)) {
                sparse.add(key, place);
            }
            if (slot != ChunkTable.ABSENT) {
                table.remove(slot);
            }
        }
        bodyBytes -= freed;
    }

    /** Returns the keys of the chunks that have cells and touch an area, in order. It costs the area's or the set's. */
    long[] keysIn(Area area) {
        LongStream.Builder keys = LongStream.builder();
        long touched = Chunks.touchedBy(area);
        if (touched <= entries() / 4) {
            return LongStream.range(0, touched)
                    .map(number -> Chunks.keyIn(area, number))
                    .filter(this::hasChunk)
                    .toArray();
        }
        for (int slot = 0; slot < table.slots(); slot++) {
            if (table.bodyIn(slot) != null && Chunks.touches(area, table.keyIn(slot))) {
                keys.add(table.keyIn(slot));
            }
        }
        sparse.forEach((key, place) -> {
            if (Chunks.touches(area, key)) {
                keys.add(key);
            }
        });
        return sortedDistinct(keys.build().toArray());
    }

    /** Does the same for a fill, which may write to the set, and so can build an index once that pays. */
    long[] keysToFillIn(Area area) {
        if (wasted > SCANS_PER_INDEX * (long) Math.max(entries(), SCANS_PER_INDEX)) {
            index = new ChunkKdTree(keysIn(new Area(0, 0, Integer.MAX_VALUE, Integer.MAX_VALUE)));
            wasted = 0;
        }
        if (index == null) {
            wasted += Math.min(entries(), Chunks.touchedBy(area));
            return keysIn(area);
        }
        LongStream.Builder found = LongStream.builder();
        index.forEachIn(area, found);
        long[] candidates = found.build().toArray();
        long[] keys =
                sortedDistinct(Arrays.stream(candidates).filter(this::hasChunk).toArray());
        wasted += (long) index.addedCount() + candidates.length - keys.length;
        return keys;
    }

    private static long[] sortedDistinct(long[] keys) {
        Arrays.sort(keys);
        int count = 0;
        for (long key : keys) {
            if (count == 0 || key != keys[count - 1]) {
                keys[count++] = key;
            }
        }
        return Arrays.copyOf(keys, count);
    }

    /** Drops an index that most chunks have left, or have come after, so that its memory follows the set's. */
    private void keepIndexed(ChunkKdTree kept, long key, boolean hasCells) {
        if (kept.addedCount() > kept.builtCount() || entries() < kept.builtCount() / 2) {
            index = null;
        } else if (hasCells && !hasChunk(key)) {
            kept.add(key);
        }
    }

    private boolean hasChunk(long key) {
        return table.find(key) != ChunkTable.ABSENT || sparse.hasChunk(key);
    }

    private int entries() {
        return table.size() + sparse.size();
    }

    /** Tells of every cell or whole chunk, by its place and a count, in no order and without making anything. */
    void countInto(Counter counter) {
        for (int slot = 0; slot < table.slots(); slot++) {
            if (table.bodyIn(slot) != null) {
                counter.chunk(table.keyIn(slot), table.countIn(slot));
            }
        }
        sparse.forEach(counter::cell);
    }

    /** Hears of the parts of a set. */
    interface Counter {
        void chunk(long key, int count);

        void cell(long key, int place);
    }

    private static char[] listOf(long[] words, int count) {
        char[] list = new char[count];
        int next = 0;
        for (int line = 0; next < count; line++) {
            for (long bits = words[line]; bits != 0; bits &= bits - 1) {
                list[next++] = (char) (line << Chunks.SHIFT | Long.numberOfTrailingZeros(bits));
            }
        }
        return list;
    }

    @SuppressWarnings("ReferenceEquality") // The shared array costs nothing.
    private static long bytesOf(@Nullable Object body) {
        if (body instanceof char[] list) {
            return ARRAY_HEADER + (((long) Character.BYTES * list.length + 7L) & ~7L);
        }
        return body == FULL ? 0 : ARRAY_HEADER + (long) Long.BYTES * Chunks.SIDE;
    }
}
