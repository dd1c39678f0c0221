package karst.maze;

/**
 * Hears how to make a maze again from a blank one of its size, default and background: first any fills, then any flips.
 * See {@link ChunkedMaze#describeTo}.
 *
 * <p>It is called on the thread that asked, once for each rectangle and each chunk, and must not write to the maze that
 * is being described.
 *
 * @param <X> what it may throw, such as an {@code IOException}
 */
public interface EditVisitor<X extends Exception> {

    /** Hears that an area is to be filled with the opposite of the default. No two overlap. */
    void fill(Area area) throws X;

    /**
     * Hears that some cells of a chunk of 64 x 64 are then to be turned into their opposites. Chunks come row by row.
     *
     * @param top the chunk's first row, a multiple of 64
     * @param left its first column, likewise
     * @param words 64 words, in which bit {@code j} of word {@code i} stands for {@code (top + i, left + j)}
     */
    void flip(int top, int left, long[] words) throws X;
}
