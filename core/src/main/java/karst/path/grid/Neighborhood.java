package karst.path.grid;

/** The neighbours that a cell has, and the heuristic that goes with them: Manhattan distance, or octile. */
public enum Neighborhood {
    FOUR(4),
    EIGHT(8);

    /**
     * Searches count in whole numbers, since rounding would make equal routes unequal. The ratio of these two is so
     * near the square root of 2 that they rank any two routes correctly, up to a difference of 38 million diagonals.
     */
    public static final long STRAIGHT = 38_613_965;

    public static final long DIAGONAL = 54_608_393;

    private final int steps;
    private final long savedByDiagonal;

    Neighborhood(int steps) {
        this.steps = steps;
        this.savedByDiagonal = steps == Step.COUNT ? 2 * STRAIGHT - DIAGONAL : 0;
    }

    /** Returns how many of the {@link Step}s, from the first, are allowed. */
    public int steps() {
        return steps;
    }

    /** Returns the length of a route across so many rows and columns of open ground, each counted in either sense. */
    public long openLength(int down, int across) {
        int rows = Math.abs(down);
        int cols = Math.abs(across);
        return ((long) rows + cols) * STRAIGHT - Math.min(rows, cols) * savedByDiagonal;
    }
}
