package karst.path;

import karst.grid.Way;

/** The eight steps, as numbers: the four {@link Way}s, then the diagonal to the right of each, and last no step. */
final class Step {
    static final int COUNT = 8;
    static final int NONE = 8;

    private static final int[] DOWN = {-1, 0, 1, 0, -1, 1, 1, -1, 0};
    private static final int[] ACROSS = {0, 1, 0, -1, 1, 1, -1, -1, 0};

    private Step() {}

    static int down(int step) {
        return DOWN[step];
    }

    static int across(int step) {
        return ACROSS[step];
    }

    static double length(int step) {
        return Moves.STRAIGHT + (Moves.DIAGONAL - Moves.STRAIGHT) * (step >> 2);
    }

    static boolean isDiagonal(int step) {
        return (step & Way.COUNT) != 0;
    }
}
