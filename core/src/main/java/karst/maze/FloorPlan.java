package karst.maze;

/** Says which cells are open. Any lambda will do, and so will {@code maze::isOpen}. */
@FunctionalInterface
public interface FloorPlan {

    /** Tells whether a cell is open. */
    boolean isOpen(int row, int col);
}
