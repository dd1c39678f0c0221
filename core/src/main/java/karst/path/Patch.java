package karst.path;

/** The cells of a {@link Tile} and the ring around them, from which its lanes are worked out 64 cells at a time. */
final class Patch {
    private static final int SIDE = Tile.SIDE;

    /** Rows -1 to 64, three times: with each cell replaced by its western neighbour, as it is, and by its eastern. */
    private final long[][] shifted = new long[3][SIDE + 2];

    private long everyOpen = -1L;
    private long anyOpen;

    Patch(Ground ground, int top, int left) {
        // At the far end of the largest maze the sums overflow, to negative places that rightly read as blocked.
        for (int line = 0; line < SIDE + 2; line++) {
            int row = top + line - 1;
            long open = ground.openBits(row, left);
            shifted[0][line] = open << 1 | ground.openBits(row, left - SIDE) >>> (SIDE - 1);
            shifted[1][line] = open;
            shifted[2][line] = open >>> 1 | ground.openBits(row, left + SIDE) << (SIDE - 1);
            everyOpen &= shifted[0][line] & shifted[2][line];
            anyOpen |= open;
        }
    }

    boolean isAllOpen() {
        return everyOpen == -1L;
    }

    boolean isAllBlocked() {
        return anyOpen == 0;
    }

    /** Returns, for each lane of a way, the steps that begin or end in a wall. */
    long[] blockedSteps(int way) {
        long[] rows = new long[SIDE];
        for (int row = 0; row < SIDE; row++) {
            rows[row] = ~(open(row, 0) & open(row + Way.rowStep(way), Way.colStep(way)));
        }
        return lanes(way, rows);
    }

    /** Returns, for each lane of a way, the steps that have a wall at their side before, and none after. */
    long[] turningSteps(int way, int side) {
        long[] rows = new long[SIDE];
        for (int row = 0; row < SIDE; row++) {
            int beside = row + Way.rowStep(side);
            long before = open(beside, Way.colStep(side));
            long after = open(beside + Way.rowStep(way), Way.colStep(side) + Way.colStep(way));
            rows[row] = ~before & after;
        }
        return lanes(way, rows);
    }

    /** Returns a row whose bit {@code i} tells whether column {@code i + across} is open. */
    private long open(int row, int across) {
        return shifted[1 + across][1 + row];
    }

    /** Turns rows, whose bit 0 is in the west, into the lanes of a way, in place. */
    private static long[] lanes(int way, long[] rows) {
        if (!Way.isHorizontal(way)) {
            transpose(rows);
        }
        if (Way.step(way) < 0) {
            for (int line = 0; line < SIDE; line++) {
                rows[line] = Long.reverse(rows[line]);
            }
        }
        return rows;
    }

    /** Mirrors a 64 x 64 bit matrix in its diagonal, by swapping opposite quarters of ever smaller blocks. */
    private static void transpose(long[] matrix) {
        long lowHalves = 0xFFFF_FFFFL;
        for (int half = SIDE / 2; half > 0; half /= 2) {
            for (int block = 0; block < SIDE; block += 2 * half) {
                for (int line = block; line < block + half; line++) {
                    long differences = ((matrix[line] >>> half) ^ matrix[line + half]) & lowHalves;
                    matrix[line] ^= differences << half;
                    matrix[line + half] ^= differences;
                }
            }
            lowHalves ^= lowHalves << (half / 2);
        }
    }
}
