package karst.path;

/** Where a mover's terrain costs come from. */
sealed interface Costs permits StoredCosts, ComputedCosts {

    /** Returns a cost that no cell is below. */
    double least();

    /** Returns the cost of an open cell. */
    double get(int row, int col);

    /** Returns a number that changes when the costs do, as far as that can be known. */
    long version();

    /** Tells whether any cost may be infinite. */
    boolean mayBar();
}
