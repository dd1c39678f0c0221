package karst.maze;

import java.util.function.Supplier;
import karst.memory.MemoryBudget;

/** The checks that every maze makes, so that all refuse the same things in the same words. */
final class BoundsChecks {
    /** The longest array that every JVM can make. */
    private static final int MAX_ARRAY_LENGTH = Integer.MAX_VALUE - 8;

    private BoundsChecks() {}

    static void checkSize(int width, int height) {
        checkSide("width", width);
        checkSide("height", height);
    }

    private static void checkSide(String name, int side) {
        if (side < 1) {
            throw new DimensionException(name + " " + side + " is outside 1 to " + Integer.MAX_VALUE);
        }
    }

    static void checkCell(int row, int col, int width, int height) {
        // One branch for all four bounds, since every read comes through here.
        if ((row | col | (height - 1 - row) | (width - 1 - col)) < 0) {
            throw new CellIndexOutOfBoundsException(
                    row < 0 || row >= height
                            ? "row " + row + " is outside 0 to " + (height - 1)
                            : "column " + col + " is outside 0 to " + (width - 1));
        }
    }

    /** Allocates the cells of a dense maze, at a byte each, or says why that cannot be done. */
    static <T> T allocateDense(int width, int height, Supplier<T> allocation) {
        checkSize(width, height);
        long cells = (long) width * height;
        String size = width + " x " + height + " is " + cells + " cells";
        if (cells > MAX_ARRAY_LENGTH) {
            throw new DimensionException(
                    size + ", and a dense maze holds 1 to " + MAX_ARRAY_LENGTH + "; use a ChunkedMaze");
        }
        long heap = MemoryBudget.heapBytes();
        if (cells < heap) {
            try {
                return allocation.get();
            } catch (OutOfMemoryError full) {
                // The heap is large enough but too much of it is taken: the same refusal applies.
            }
        }
        throw new DimensionException(
                size + ", too many for a heap of " + (heap >> 20) + " MB; use a ChunkedMaze, or raise java -Xmx");
    }
}
