package karst.maze;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A node of a quadtree: an immutable square of cells whose side is 2<sup>level</sup>: empty, full, one chunk's words,
 * or four quarters. The levels above chunks are made of these. Equal squares that one fill makes are one object, so the
 * edge of a fill costs a few of them for each level, however long it is.
 */
final class QuadTree {
    static final QuadTree EMPTY = new QuadTree(List.of(), new long[0], 0);

    /** It stands for a square of any level, so {@link #count(int)} works its count out. */
    static final QuadTree FULL = new QuadTree(List.of(), new long[0], -1);

    private static final int BYTES_OF_QUARTERS = 96;
    private static final int BYTES_OF_WORDS = 560;

    /** North-west, north-east, south-west and south-east; or none. */
    private final List<QuadTree> quarters;

    /** Of a chunk that is neither empty nor full; else none. */
    private final long[] words;

    private final long count;

    private QuadTree(List<QuadTree> quarters, long[] words, long count) {
        this.quarters = quarters;
        this.words = words;
        this.count = count;
    }

    static QuadTree ofWords(long[] words) {
        int count = Chunks.count(words);
        return count == 0 ? EMPTY : count == Chunks.CELLS ? FULL : new QuadTree(List.of(), words, count);
    }

    static QuadTree ofQuarters(List<QuadTree> quarters, int level) {
        long count =
                quarters.stream().mapToLong(quarter -> quarter.count(level - 1)).sum();
        return count == 0 ? EMPTY : count == FULL.count(level) ? FULL : new QuadTree(quarters, EMPTY.words, count);
    }

    long count(int level) {
        return count < 0 ? 1L << (2 * level) : count;
    }

    boolean isEmpty() {
        return count == 0;
    }

    boolean isFull() {
        return count < 0;
    }

    /** Returns a quarter, by its index in {@link #quarters}. Those of an empty or a full square are the same. */
    QuadTree quarter(int index) {
        return quarters.isEmpty() ? this : quarters.get(index);
    }

    /** Returns the chunk that holds a cell. */
    QuadTree chunkAt(int row, int col, int level) {
        QuadTree quad = this;
        for (int half = level - 1; !quad.quarters.isEmpty(); half--) {
            quad = quad.quarters.get((row >>> half & 1) << 1 | (col >>> half & 1));
        }
        return quad;
    }

    /** Returns a word of a chunk. */
    long word(int line) {
        return words.length > 0 ? words[line] : isFull() ? -1 : 0;
    }

    /** Returns about how much of the heap this takes, counting each shared square once. */
    long bytes() {
        return bytesBeyond(new HashSet<>(List.of(EMPTY, FULL)));
    }

    private long bytesBeyond(Set<QuadTree> seen) {
        if (!seen.add(this)) {
            return 0;
        }
        long bytes = words.length > 0 ? BYTES_OF_WORDS : BYTES_OF_QUARTERS;
        for (QuadTree quarter : quarters) {
            bytes += quarter.bytesBeyond(seen);
        }
        return bytes;
    }
}
