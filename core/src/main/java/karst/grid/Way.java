package karst.grid;

/**
 * The four straight ways, as the numbers 0 to 3 clockwise from north, and sets of them as bits of an int. They index
 * arrays in the innermost loops, where an enum would cost a load at every use; and the way changes too often to be
 * predicted, so nothing here branches.
 */
public final class Way {
    public static final int NORTH = 0;
    public static final int EAST = 1;
    public static final int SOUTH = 2;
    public static final int WEST = 3;
    public static final int COUNT = 4;

    // The empty set, and the full one.
    public static final int NONE = 0;
    public static final int ALL = 0b1111;

    private Way() {}

    /** Returns the set of just one way. */
    public static int setOf(int way) {
        return 1 << way;
    }

    /** Tells whether a set holds a way. */
    public static boolean isIn(int set, int way) {
        return (set & setOf(way)) != 0;
    }

    /** Tells whether a way is east or west. */
    public static boolean isHorizontal(int way) {
        return (way & 1) == 1;
    }

    /** Returns the row of a cell for a horizontal way, and its column for a vertical one. */
    public static int lineOf(int way, int row, int col) {
        return col ^ ((row ^ col) & -(way & 1));
    }

    /** Returns the way after a half turn. */
    public static int opposite(int way) {
        return way ^ 2;
    }

    /** Returns the way after a quarter turn clockwise. */
    public static int rightOf(int way) {
        return (way + 1) & 3;
    }

    /** Returns the way after a quarter turn against the clock. */
    public static int leftOf(int way) {
        return (way + 3) & 3;
    }

    /** Returns 1 for east and south, in which columns and rows are counted, and -1 for the other two. */
    public static int step(int way) {
        return ((way + 1) & 2) - 1;
    }

    /** Returns -1 for north, 1 for south, else 0. */
    public static int rowStep(int way) {
        return step(way) & ((way & 1) - 1);
    }

    /** Returns 1 for east, -1 for west, else 0. */
    public static int colStep(int way) {
        return step(way) & -(way & 1);
    }
}
