package karst.path;

/**
 * Says what it costs a mover to enter a cell. Any lambda will do, and so will {@code costMap::get}.
 *
 * <p>A search asks about every open cell near those that it explores, so the answer should be quick. If threads share a
 * finder, each of them calls this.
 */
@FunctionalInterface
public interface CellCost {

    /**
     * Returns the cost of a straight step into a cell; a diagonal one costs the square root of 2 times as much. Plain
     * ground costs 1, and {@link Double#POSITIVE_INFINITY} bars the cell as a wall does.
     */
    double get(int row, int col);
}
