package karst.path;

/** The steps that a route may take. */
public enum Moves {
    /** North, east, south and west, each costing 1. */
    FOUR(false),

    /** Those four, and the diagonals at the square root of 2. A diagonal step needs both cells beside it open. */
    EIGHT(true);

    /**
     * Searches count in whole numbers, since rounding would make equal routes unequal. The ratio of these two is so
     * near the square root of 2 that they rank any two routes correctly, up to a difference of 38 million diagonals.
     */
    static final long STRAIGHT = 38_613_965;

    static final long DIAGONAL = 54_608_393;

    private final long savedByDiagonal;

    Moves(boolean diagonals) {
        savedByDiagonal = diagonals ? 2 * STRAIGHT - DIAGONAL : 0;
    }

    /** Returns the length of a route across so many rows and columns of open ground, each counted in either sense. */
    long openLength(int down, int across) {
        int rows = Math.abs(down);
        int cols = Math.abs(across);
        return ((long) rows + cols) * STRAIGHT - Math.min(rows, cols) * savedByDiagonal;
    }
}
