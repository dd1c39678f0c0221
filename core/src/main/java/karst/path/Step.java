package karst.path;

/** The eight steps, as numbers: the four {@link Way}s, then the diagonal to the right of each, and last no step. */
final class Step {
    static final int COUNT = 8;
    static final int NONE = 8;

    private static final int[] DOWN = {-1, 0, 1, 0, -1, 1, 1, -1, 0};
    private static final int[] ACROSS = {0, 1, 0, -1, 1, 1, -1, -1, 0};

    private static final int[] SIDES = {0, 0, 0, 0, 0b0011, 0b0110, 0b1100, 0b1001};

    private Step() {}

    static int down(int step) {
        return DOWN[step];
    }

    static int across(int step) {
        return ACROSS[step];
    }

    /** Returns the set of the ways that must be open too. */
    static int sides(int step) {
        return SIDES[step];
    }

    static double length(int step) {
        return isDiagonal(step) ? Moves.DIAGONAL : Moves.STRAIGHT;
    }

    static boolean isDiagonal(int step) {
        return (step & Way.COUNT) != 0;
    }
}
