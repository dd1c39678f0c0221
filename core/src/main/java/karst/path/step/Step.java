package karst.path.step;

import karst.grid.Way;

/**
 * Steps as numbers, and sets of them as the bits of an int. A number stands for what the step adds to the row and the
 * column: first the four {@link Way}s, then the diagonal to the right of each, then each way twice, which only a
 * staggered grid needs. A {@link Neighborhood} says which of them a cell has.
 */
public final class Step {
    public static final int COUNT = 12;

    /** So many, from the first, change no row or column by more than one. */
    public static final int ADJACENT = 8;

    public static final int SOUTH_EAST = 5;
    public static final int SOUTH_WEST = 6;
    public static final int NONE = 12;

    /** Stands for a link, whose other end must be looked up. */
    public static final int LINK = 13;

    private static final int[] DOWN = {-1, 0, 1, 0, -1, 1, 1, -1, -2, 0, 2, 0, 0};
    private static final int[] ACROSS = {0, 1, 0, -1, 1, 1, -1, -1, 0, 2, 0, -2, 0};

    private Step() {}

    public static int down(int step) {
        return DOWN[step];
    }

    public static int across(int step) {
        return ACROSS[step];
    }

    /** Returns the step back. That of a link is a link. */
    public static int opposite(int step) {
        return step < COUNT ? step ^ 2 : step;
    }
}
