package karst.maze;

/**
 * Says which cells are open. Any lambda will do, and so will {@code maze::isOpen}.
 *
 * <p>{@link ChunkedMaze#of} asks once about each cell, on the thread that called it, and does not keep the plan.
 */
@FunctionalInterface
public interface FloorPlan {

    /** Tells whether a cell is open. */
    boolean isOpen(int row, int col);
}
