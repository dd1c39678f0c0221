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

    /** No step changes a row or a column by more. */
    public static final int LONGEST = 2;

    private static final int SPAN = 2 * LONGEST + 1;
    private static final int[] DOWN = {-1, 0, 1, 0, -1, 1, 1, -1, -2, 0, 2, 0, 0};
    private static final int[] ACROSS = {0, 1, 0, -1, 1, 1, -1, -1, 0, 2, 0, -2, 0};

    private static final int[] SETS = new int[SPAN * SPAN];

    static {
        for (int step = 0; step < COUNT; step++) {
            SETS[(DOWN[step] + LONGEST) * SPAN + ACROSS[step] + LONGEST] = 1 << step;
        }
    }

    private Step() {}

    /** Returns the set of the step that adds so much to the row and the column, which is empty if there is none. */
    static int setOf(int down, int across) {
        boolean isNear = Math.abs(down) <= LONGEST && Math.abs(across) <= LONGEST;
        return isNear ? SETS[(down + LONGEST) * SPAN + across + LONGEST] : 0;
    }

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
