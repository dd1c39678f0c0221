package karst.path;

import karst.maze.ChunkedMaze;

/**
 * 64 x 64 cells of a maze, laid out so that a straight run through them is one count of trailing zeros. Immutable.
 *
 * <p>For each of the four ways, each row or column is a <em>lane</em> of three words, whose bit 0 stands for the step
 * out of the first cell that a runner meets. One word marks the steps that are blocked. The others mark the
 * <em>turns</em>: steps that pass the end of a wall, since only after those can a shortest route need to turn.
 *
 * <pre>
 *           . # # . . . .
 *   east -> . . L . R B #      the steps out of these cells: a left turn, a right turn, blocked
 *           . . . . # . .
 * </pre>
 */
final class Tile {
    static final int SHIFT = 6;
    static final int SIDE = 1 << SHIFT;
    static final int MASK = SIDE - 1;

    // The words of a lane.
    private static final int BLOCKED = 0;
    private static final int LEFT_TURNS = 1;
    private static final int RIGHT_TURNS = 2;
    private static final int LANE_WORDS = 3;

    // After all the lanes come two words for each way, with a bit for each of its lanes.
    private static final int TURNING_LANES = Way.COUNT * SIDE * LANE_WORDS;
    private static final int UNBLOCKED_LANES = TURNING_LANES + Way.COUNT;
    private static final int WORDS = UNBLOCKED_LANES + Way.COUNT;

    static final int BYTES = WORDS * Long.BYTES;

    /** Most of a giant world is open far and wide, or solid, and all such tiles share these words. */
    private static final long[] ALL_OPEN = uniform(true);

    private static final long[] ALL_BLOCKED = uniform(false);

    private final int top;
    private final int left;
    private final long[] words;

    private Tile(int top, int left, long[] words) {
        this.top = top;
        this.left = left;
        this.words = words;
    }

    /** Reads the tile that holds a cell. It also depends on the ring of cells just outside it. */
    static Tile read(Ground ground, int row, int col) {
        int top = row & ~MASK;
        int left = col & ~MASK;
        Patch patch = new Patch(ground, top, left);
        if (patch.isAllOpen()) {
            return new Tile(top, left, ALL_OPEN);
        }
        return new Tile(top, left, patch.isAllBlocked() ? ALL_BLOCKED : wordsOf(patch));
    }

    /** Returns a way's lane along a row or a column. It has the same number in every tile that it crosses. */
    static int laneOf(int way, int line) {
        return way * SIDE + (line & MASK);
    }

    /** Returns the bit of the cell that lies so far along its row or column. */
    static int bitOf(int way, int along) {
        return (along ^ (Way.step(way) >> 1)) & MASK;
    }

    /** Returns the steps that come before the first blocked one. */
    static long freeSteps(long blocked) {
        return ~blocked & (blocked - 1);
    }

    boolean holds(int row, int col) {
        return ((row ^ top) | (col ^ left)) >>> SHIFT == 0;
    }

    long blocked(int lane) {
        return words[LANE_WORDS * lane + BLOCKED];
    }

    long turns(int lane) {
        return words[LANE_WORDS * lane + LEFT_TURNS] | words[LANE_WORDS * lane + RIGHT_TURNS];
    }

    /** Returns the set of ways in which a route may go on after a step: straight, and round the end of any wall. */
    int waysAfter(int way, int lane, int bit) {
        int toLeft = (int) (words[LANE_WORDS * lane + LEFT_TURNS] >>> bit) & 1;
        int toRight = (int) (words[LANE_WORDS * lane + RIGHT_TURNS] >>> bit) & 1;
        return Way.setOf(way) | toLeft << Way.leftOf(way) | toRight << Way.rightOf(way);
    }

    /** Returns the lanes of a way in which a runner who enters the tile comes to a turn. */
    long turningLanes(int way) {
        return words[TURNING_LANES + way];
    }

    /** Returns the lanes of a way in which no step is blocked. */
    long unblockedLanes(int way) {
        return words[UNBLOCKED_LANES + way];
    }

    private static long[] wordsOf(Patch patch) {
        long[] words = new long[WORDS];
        for (int way = 0; way < Way.COUNT; way++) {
            long[] blocked = patch.blockedSteps(way);
            long[] lefts = patch.turningSteps(way, Way.leftOf(way));
            long[] rights = patch.turningSteps(way, Way.rightOf(way));
            for (int line = 0; line < SIDE; line++) {
                int lane = laneOf(way, line);
                words[LANE_WORDS * lane + BLOCKED] = blocked[line];
                words[LANE_WORDS * lane + LEFT_TURNS] = lefts[line];
                words[LANE_WORDS * lane + RIGHT_TURNS] = rights[line];
                boolean turning = ((lefts[line] | rights[line]) & freeSteps(blocked[line])) != 0;
                words[TURNING_LANES + way] |= turning ? 1L << line : 0;
                words[UNBLOCKED_LANES + way] |= blocked[line] == 0 ? 1L << line : 0;
            }
        }
        return words;
    }

    private static long[] uniform(boolean open) {
        return wordsOf(new Patch(new Ground(new ChunkedMaze(3 * SIDE, 3 * SIDE, open), 1), SIDE, SIDE));
    }
}
