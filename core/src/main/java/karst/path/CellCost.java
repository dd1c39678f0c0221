package karst.path;

/** Says what it costs a mover to enter a cell. Any lambda will do, and so will {@code costMap::get}. */
@FunctionalInterface
public interface CellCost {

    /**
     * Returns the cost of a straight step into a cell; a diagonal one costs the square root of 2 times as much. Plain
     * ground costs 1, and {@link Double#POSITIVE_INFINITY} bars the cell as a wall does.
     */
    double get(int row, int col);
}
