package karst.maze;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A set of cells, as bits in chunks of 64 x 64. A chunk exists only while one of its bits is set.
 *
 * <p>A <em>word</em> is one row of a chunk: bit {@code i} stands for the chunk's column {@code i}. Rows and columns are
 * never negative here.
 */
final class ChunkStore {
    static final int SIDE = 64;
    private static final int SHIFT = 6;
    private static final int MASK = SIDE - 1;

    /** A chunk's words, its header and its share of the table. */
    private static final int BYTES_PER_CHUNK = 620;

    private final Map<Long, Chunk> chunks = new HashMap<>();
    private long size;

    /** Returns the number of cells in the set. */
    long size() {
        return size;
    }

    /** Returns the word that holds a cell. */
    long wordAt(int row, int col) {
        Chunk chunk = chunks.get(keyOf(row, col));
        return chunk == null ? 0 : chunk.words[row & MASK];
    }

    /** Adds or removes the cells that {@code bits} picks from the word that holds a cell. */
    void write(int row, int col, long bits, boolean present) {
        write(row, row, col, bits, present);
    }

    /** Adds or removes a whole area. Removing costs the area's chunks or the stored ones, whichever is less. */
    void write(Area area, boolean present) {
        int firstRow = area.top() >> SHIFT;
        int lastRow = area.bottom() >> SHIFT;
        int firstCol = area.left() >> SHIFT;
        int lastCol = area.right() >> SHIFT;
        long covered = (lastRow - firstRow + 1L) * (lastCol - firstCol + 1L);
        if (present) {
            checkRoomFor(covered, area);
        } else if (covered > chunks.size()) {
            for (Chunk chunk : List.copyOf(chunks.values())) {
                writeOverlap(area, chunk.top, chunk.left, false);
            }
            return;
        }
        for (int chunkRow = firstRow; chunkRow <= lastRow; chunkRow++) {
            for (int chunkCol = firstCol; chunkCol <= lastCol; chunkCol++) {
                writeOverlap(area, chunkRow << SHIFT, chunkCol << SHIFT, present);
            }
        }
    }

    void addAll(ChunkStore other) {
        for (Chunk chunk : other.chunks.values()) {
            for (int line = 0; line < SIDE; line++) {
                write(chunk.top + line, chunk.left, chunk.words[line], true);
            }
        }
    }

    private void writeOverlap(Area area, int chunkTop, int chunkLeft, boolean present) {
        int top = Math.max(area.top(), chunkTop);
        int bottom = Math.min(area.bottom(), chunkTop + MASK);
        int left = Math.max(area.left(), chunkLeft);
        int right = Math.min(area.right(), chunkLeft + MASK);
        if (top <= bottom && left <= right) {
            long bits = (-1L << (left & MASK)) & (-1L >>> (MASK - (right & MASK)));
            write(top, bottom, chunkLeft, bits, present);
        }
    }

    /** Writes the same bits in each of some rows, which lie in one chunk. */
    private void write(int top, int bottom, int col, long bits, boolean present) {
        long key = keyOf(top, col);
        Chunk chunk = chunks.get(key);
        if (chunk == null) {
            if (!present || bits == 0) {
                return;
            }
            chunk = new Chunk(top & ~MASK, col & ~MASK);
            chunks.put(key, chunk);
        }
        for (int line = top & MASK; line <= (bottom & MASK); line++) {
            long before = chunk.words[line];
            long after = present ? before | bits : before & ~bits;
            int gain = Long.bitCount(after) - Long.bitCount(before);
            chunk.words[line] = after;
            chunk.size += gain;
            size += gain;
        }
        if (chunk.size == 0) {
            chunks.remove(key);
        }
    }

    private void checkRoomFor(long covered, Area area) {
        long heap = Runtime.getRuntime().maxMemory();
        if ((covered + chunks.size()) * BYTES_PER_CHUNK <= heap / 4 * 3) {
            return;
        }
        long elsewhere =
                chunks.values().stream().filter(chunk -> !chunk.overlaps(area)).count();
        long needed = (covered + elsewhere) * BYTES_PER_CHUNK;
        if (needed > heap / 4 * 3) {
            throw new MazeException("with this fill the maze would need " + (needed >> 20) + " MB of a heap of "
                    + (heap >> 20) + " MB; fill less, clear the maze to that value instead, or raise java -Xmx");
        }
    }

    /** A Long hashes as one half xor the other, which would put a whole diagonal in one bucket. So scramble first. */
    private static long keyOf(int row, int col) {
        return ((long) (row >> SHIFT) << 32 | (col >> SHIFT)) * 0x9E3779B97F4A7C15L;
    }

    private static final class Chunk {
        final int top;
        final int left;
        final long[] words = new long[SIDE];
        int size;

        Chunk(int top, int left) {
            this.top = top;
            this.left = left;
        }

        boolean overlaps(Area area) {
            return top <= area.bottom()
                    && top + MASK >= area.top()
                    && left <= area.right()
                    && left + MASK >= area.left();
        }
    }
}
