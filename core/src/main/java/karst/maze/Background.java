package karst.maze;

/**
 * Cells that are computed instead of stored, such as those of an endless maze. A {@link ChunkedMaze} asks for a chunk
 * of 64 x 64 at a time, in any order, again and again, and on any thread, so the answer must depend on nothing else.
 * A read that misses the maze's small cache waits for it, so it should be quick.
 */
@FunctionalInterface
public interface Background {

    /**
     * Computes a chunk.
     *
     * @param top its first row, a multiple of 64
     * @param left its first column, likewise
     * @return 64 new words, in which bit {@code j} of word {@code i} is set if {@code (top + i, left + j)} is open
     */
    long[] chunkAt(int top, int left);
}
