package karst.path.grid;

import karst.grid.Way;
import karst.maze.FloorPlan;

/** The eight steps, as numbers: the four {@link Way}s, then the diagonal to the right of each, and last no step. */
public final class Step {
    public static final int COUNT = 8;
    public static final int NONE = 8;

    private static final int[] DOWN = {-1, 0, 1, 0, -1, 1, 1, -1, 0};
    private static final int[] ACROSS = {0, 1, 0, -1, 1, 1, -1, -1, 0};

    private Step() {}

    public static int down(int step) {
        return DOWN[step];
    }

    public static int across(int step) {
        return ACROSS[step];
    }

    public static double length(int step) {
        return Neighborhood.STRAIGHT + (Neighborhood.DIAGONAL - Neighborhood.STRAIGHT) * (step >> 2);
    }

    /** Tells whether a step enters an open cell and, if it is diagonal, passes between two. */
    public static boolean isClear(int row, int col, int nextRow, int nextCol, FloorPlan open) {
        return open.isOpen(nextRow, nextCol)
                && (row == nextRow || col == nextCol || (open.isOpen(nextRow, col) && open.isOpen(row, nextCol)));
    }

    public static boolean isDiagonal(int step) {
        return (step & Way.COUNT) != 0;
    }
}
