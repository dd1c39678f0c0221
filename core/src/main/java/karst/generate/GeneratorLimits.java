package karst.generate;

import karst.maze.DimensionException;
import karst.memory.MemoryBudget;

/** The limits on a generated maze's size, which are checked before any memory is spent on it. */
final class GeneratorLimits {
    private static final int SHORTEST_SIDE = 3;
    private static final long MOST_CELLS = 1L << 30;
    private static final int CHUNK_SIDE = 64;
    private static final int BYTES_PER_CHUNK = 560;

    private GeneratorLimits() {}

    /** Checks a maze that is to be made whole, with so many bytes of working memory beside it. */
    static void check(int width, int height, long workingBytes) {
        checkSides(width, height);
        checkArea(width, height);
        long needed = workingBytes + (width / CHUNK_SIDE + 1L) * (height / CHUNK_SIDE + 1L) * BYTES_PER_CHUNK;
        // Some collectors keep a third of the heap for young objects.
        if (needed > MemoryBudget.heapBytes() / 3 * 2) {
            throw heapTooSmall(width, height, needed);
        }
    }

    static void checkSides(int width, int height) {
        if (width < SHORTEST_SIDE || height < SHORTEST_SIDE) {
            throw new DimensionException(width + " x " + height + " leaves no room inside its walls; each side must be "
                    + SHORTEST_SIDE + " or more");
        }
    }

    static void checkArea(int width, int height) {
        long cells = (long) width * height;
        if (cells > MOST_CELLS) {
            throw new DimensionException(width + " x " + height + " is " + cells + " cells, and at most " + MOST_CELLS
                    + " are generated at once; only an endless maze can be larger");
        }
    }

    /** Returns a refusal that asks for a heap of twice the bytes needed, rounded up to 64 MB. */
    static DimensionException heapTooSmall(int width, int height, long needed) {
        return new DimensionException("generating " + width + " x " + height + " does not fit in Java's heap of "
                + (MemoryBudget.heapBytes() >> 20) + " MB; give it more, as in JDK_JAVA_OPTIONS=-Xmx"
                + (((2 * needed) >> 26) + 1) * 64 + "m");
    }
}
