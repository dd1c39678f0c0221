package karst.path.jps;

import karst.grid.Way;
import karst.maze.Area;
import karst.maze.ChunkedMaze;
import karst.path.grid.ClearanceView;

/**
 * 64 x 64 cells of a maze, laid out so that a straight run through them is one count of trailing zeros.
 * Only {@link #mend} changes it.
 *
 * <p>For each of the four ways, each row or column is a <em>lane</em> of words, whose bit 0 stands for the step out of
 * the first cell that a runner meets. One word marks the steps that are blocked. Two mark the <em>turns</em>: steps
 * that pass the end of a wall, since only after those can a shortest route need to turn. Two more tell from which cells
 * a run comes to a turn, and from which it leaves the tile.
 *
 * <pre>
 *           . # # . . . .
 *   east -> . . L . R B #      the steps out of these cells: a left turn, a right turn, blocked
 *           . . . . # . .
 * </pre>
 */
public final class JumpTile {
    static final int SHIFT = 6;
    static final int SIDE = 1 << SHIFT;
    public static final int MASK = SIDE - 1;

    // The words of a lane.
    private static final int BLOCKED = 0;
    private static final int BEFORE_TURN = 1;
    private static final int BEFORE_EXIT = 2;
    private static final int LEFT_TURNS = 3;
    private static final int RIGHT_TURNS = 4;
    private static final int LANE_WORDS = 5;

    // After all the lanes come two summaries for each way, with a bit for each of its lanes. Each is there twice: in
    // the order in which rows and columns are counted, and against it.
    private static final int TURNING_LANES = Way.COUNT * SIDE * LANE_WORDS;
    private static final int LEAVING_LANES = TURNING_LANES + 2 * Way.COUNT;
    private static final int WORDS = LEAVING_LANES + 2 * Way.COUNT;

    static final int BYTES = WORDS * Long.BYTES;

    /** Most of a giant world is open far and wide, or solid, and all such tiles share these words. */
    private static final long[] ALL_OPEN = uniform(true);

    private static final long[] ALL_BLOCKED = uniform(false);

    private final int top;
    private final int left;
    private final long[] words;

    private JumpTile(int top, int left, long[] words) {
        this.top = top;
        this.left = left;
        this.words = words;
    }

    /** Reads the tile that holds a cell. It also depends on the ring of cells just outside it. */
    static JumpTile read(ClearanceView ground, int row, int col) {
        int top = row & ~MASK;
        int left = col & ~MASK;
        TileLanes patch = new TileLanes(ground, top, left);
        if (patch.isAllOpen()) {
            return new JumpTile(top, left, ALL_OPEN);
        }
        return new JumpTile(top, left, patch.isAllBlocked() ? ALL_BLOCKED : wordsOf(patch));
    }

    /**
     * Brings up to date the lanes along a rectangle of changed cells, or tells that reading the tile again would be as
     * quick. No other thread may be using it.
     */
    boolean mend(ClearanceView ground, Area changed) {
        long lines = (changed.bottom() - changed.top() + 1L) + (changed.right() - changed.left() + 1L);
        if (!hasOwnWords() || lines > SIDE / 2) {
            return false;
        }
        TileLanes patch = new TileLanes(ground, top, left);
        for (int way = 0; way < Way.COUNT; way++) {
            int first = Way.lineOf(way, changed.top() - top, changed.left() - left) - 1;
            int last = Way.lineOf(way, changed.bottom() - top, changed.right() - left) + 1;
            writeLanes(words, patch, way, Math.max(first, 0), Math.min(last, MASK));
        }
        return true;
    }

    /** Tells whether it takes its {@link #BYTES}, and does not share them with other tiles. */
    @SuppressWarnings("ReferenceEquality")
    boolean hasOwnWords() {
        return words != ALL_OPEN && words != ALL_BLOCKED;
    }

    /** Returns a way's lane along a row or a column. It has the same number in every tile that it crosses. */
    static int laneOf(int way, int line) {
        return way * SIDE + (line & MASK);
    }

    /** Returns the bit of the cell that lies so far along its row or column. */
    static int bitOf(int way, int along) {
        return (along ^ (Way.step(way) >> 1)) & MASK;
    }

    boolean holds(int row, int col) {
        return ((row ^ top) | (col ^ left)) >>> SHIFT == 0;
    }

    long blocked(int lane) {
        return words[LANE_WORDS * lane + BLOCKED];
    }

    long beforeTurn(int lane) {
        return words[LANE_WORDS * lane + BEFORE_TURN];
    }

    long beforeExit(int lane) {
        return words[LANE_WORDS * lane + BEFORE_EXIT];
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

    /** Returns the lanes of a way in which a runner who enters comes to a turn, in the order of a crossing way. */
    long turningLanes(int way, int crossing) {
        return words[TURNING_LANES + summaryOf(way, crossing)];
    }

    /** Returns the lanes in which such a runner leaves the tile. */
    long leavingLanes(int way, int crossing) {
        return words[LEAVING_LANES + summaryOf(way, crossing)];
    }

    private static int summaryOf(int way, int crossing) {
        return 2 * way + (Way.step(crossing) >>> (Integer.SIZE - 1));
    }

    private static long[] wordsOf(TileLanes patch) {
        long[] words = new long[WORDS];
        for (int way = 0; way < Way.COUNT; way++) {
            writeLanes(words, patch, way, 0, MASK);
        }
        return words;
    }

    private static void writeLanes(long[] words, TileLanes patch, int way, int first, int last) {
        boolean leftIsLower = Way.step(Way.leftOf(way)) < 0;
        long turning = words[TURNING_LANES + 2 * way];
        long leaving = words[LEAVING_LANES + 2 * way];
        long open = patch.open(way, first - 1);
        long lowerEnds = ~open & patch.openAhead(way, first - 1, open);
        open = patch.open(way, first);
        for (int line = first; line <= last; line++) {
            long ahead = patch.openAhead(way, line, open);
            long higher = patch.open(way, line + 1);
            long higherEnds = ~higher & patch.openAhead(way, line + 1, higher);
            long blocked = ~(open & ahead);
            long stops = blocked | lowerEnds | higherEnds;
            int at = LANE_WORDS * laneOf(way, line);
            words[at + BLOCKED] = blocked;
            words[at + BEFORE_TURN] = leadingTo(stops & ~blocked, ~stops);
            words[at + BEFORE_EXIT] = stops == 0 ? -1L : ~(-1L >>> Long.numberOfLeadingZeros(stops));
            words[at + LEFT_TURNS] = leftIsLower ? lowerEnds : higherEnds;
            words[at + RIGHT_TURNS] = leftIsLower ? higherEnds : lowerEnds;
            turning = (turning & ~(1L << line)) | (words[at + BEFORE_TURN] & 1) << line;
            leaving = (leaving & ~(1L << line)) | (words[at + BEFORE_EXIT] & 1) << line;
            lowerEnds = ~open & ahead;
            open = higher;
        }
        words[TURNING_LANES + 2 * way] = turning;
        words[TURNING_LANES + 2 * way + 1] = Long.reverse(turning);
        words[LEAVING_LANES + 2 * way] = leaving;
        words[LEAVING_LANES + 2 * way + 1] = Long.reverse(leaving);
    }

    /** Returns some steps, and those that lead to one through nothing but free ones. */
    private static long leadingTo(long steps, long free) {
        long leading = steps;
        long passable = free;
        for (int span = 1; span < SIDE && steps != 0; span *= 2) {
            leading |= passable & (leading >>> span);
            passable &= passable >>> span;
        }
        return leading;
    }

    private static long[] uniform(boolean open) {
        return wordsOf(new TileLanes(new ClearanceView(new ChunkedMaze(3 * SIDE, 3 * SIDE, open), 1), SIDE, SIDE));
    }
}
