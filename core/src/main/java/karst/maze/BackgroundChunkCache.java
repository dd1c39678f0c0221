package karst.maze;

import org.jspecify.annotations.Nullable;

/**
 * A cache of the latest chunks of a {@link Background}: 4,096 at most, which is 2.3 MB. Each chunk has one slot, which
 * it shares with no other in a square of 64 x 64 chunks, nor in a row of 4,096. Threads share it without a lock, since
 * a chunk is immutable and the worst of a race is to make it twice.
 */
final class BackgroundChunkCache {
    private static final int WINDOW_SHIFT = 6;

    private final Background background;
    private final @Nullable Computed[] window = new Computed[1 << (2 * WINDOW_SHIFT)];

    @SuppressWarnings("ArrayRecordComponent") // The array is never written, nor compared.
    private record Computed(long key, long[] words) {}

    BackgroundChunkCache(Background background) {
        this.background = background;
    }

    Background background() {
        return background;
    }

    /** Returns the open cells of the word that holds a cell. */
    long wordAt(int row, int col) {
        int slot = (((row >> Chunks.SHIFT) << WINDOW_SHIFT) + (col >> Chunks.SHIFT)) & (window.length - 1);
        long key = Chunks.keyOf(row, col);
        Computed chunk = window[slot];
        if (chunk == null || chunk.key() != key) {
            chunk = new Computed(key, compute(row & ~Chunks.MASK, col & ~Chunks.MASK));
            window[slot] = chunk;
        }
        return chunk.words()[row & Chunks.MASK];
    }

    private long[] compute(int top, int left) {
        long[] words = background.chunkAt(top, left);
        if (words.length != Chunks.SIDE) {
            throw new MazeException("the background gave " + words.length + " words for the chunk at "
                    + new Cell(top, left) + ", expected " + Chunks.SIDE);
        }
        return words;
    }
}
