package karst.path.jps;

import java.util.List;
import karst.grid.Way;
import karst.maze.Area;
import karst.maze.ChunkedMaze;
import karst.path.grid.ClearanceView;
import karst.path.step.MoverSize;
import karst.path.step.Neighborhood;
import karst.path.step.StepRule;
import org.jspecify.annotations.Nullable;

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
 *
 * <p>Where a mover may squeeze between two walls, a blocked step can be a turn too. In a {@link TileOverlay}'s copy,
 * runs also stop at the <em>marked</em> cells, where links start or priced cells begin.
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

    static final int BYTES = WORDS * Long.BYTES + TileLanes.BYTES;

    /** Most of a giant world is open far and wide, or solid, and all such tiles share the words of these. */
    private static final JumpTile ALL_OPEN = uniform(true);

    private static final JumpTile ALL_BLOCKED = uniform(false);

    private final int top;
    private final int left;
    private final boolean squeezes;
    private final long[] words;
    private final TileLanes cells;

    /** A word for each lane. */
    private final long @Nullable [] marks;

    private JumpTile(int top, int left, boolean squeezes, long[] words, TileLanes cells, long @Nullable [] marks) {
        this.top = top;
        this.left = left;
        this.squeezes = squeezes;
        this.words = words;
        this.cells = cells;
        this.marks = marks;
    }

    /** Reads the tile that holds a cell. It also depends on the ring of cells just outside it. */
    static JumpTile read(ClearanceView ground, int row, int col) {
        int top = row & ~MASK;
        int left = col & ~MASK;
        boolean squeezes = ground.rule().squeezes();
        TileLanes cells = new TileLanes(ground, top, left);
        if (cells.isAllOpen() || cells.isAllBlocked()) {
            JumpTile uniform = cells.isAllOpen() ? ALL_OPEN : ALL_BLOCKED;
            return new JumpTile(top, left, squeezes, uniform.words, uniform.cells, null);
        }
        return of(top, left, squeezes, cells);
    }

    static long[] newWords() {
        return new long[WORDS];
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
        cells.copy(new TileLanes(ground, top, left));
        writeLanesAlong(
                new Area(changed.top() - top, changed.left() - left, changed.bottom() - top, changed.right() - left));
        return true;
    }

    /**
     * Returns a copy in which some rectangles are closed and some cells marked, each given in the tile's own rows and
     * columns. It takes an array for its words.
     */
    JumpTile with(List<Area> closed, List<Area> marked, long[] spareWords) {
        System.arraycopy(words, 0, spareWords, 0, WORDS);
        TileLanes remaining = closed.isEmpty() ? cells : new TileLanes(cells);
        closed.forEach(remaining::close);
        JumpTile copy =
                new JumpTile(top, left, squeezes, spareWords, remaining, marked.isEmpty() ? null : marksOf(marked));
        // Writing a lane takes about as long however many cells have changed in it.
        if (closed.size() + marked.size() > SIDE / 3) {
            copy.writeLanesAlong(new Area(0, 0, MASK, MASK));
        } else {
            closed.forEach(copy::writeLanesAlong);
            marked.forEach(copy::writeLanesAlong);
        }
        return copy;
    }

    /** Tells whether it takes its {@link #BYTES}, and does not share them with other tiles. */
    @SuppressWarnings("ReferenceEquality")
    boolean hasOwnWords() {
        return words != ALL_OPEN.words && words != ALL_BLOCKED.words;
    }

    Area area() {
        return new Area(top, left, top + MASK, left + MASK);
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

    /** Returns the steps of a lane at which a run ends. */
    long stops(int lane) {
        int at = LANE_WORDS * lane;
        long stops = words[at + BLOCKED] | words[at + LEFT_TURNS] | words[at + RIGHT_TURNS];
        return marks == null ? stops : stops | marks[lane];
    }

    boolean hasMarks() {
        return marks != null;
    }

    boolean isMarked(int lane, int bit) {
        return marks != null && (marks[lane] >>> bit & 1) != 0;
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

    private static JumpTile of(int top, int left, boolean squeezes, TileLanes cells) {
        JumpTile tile = new JumpTile(top, left, squeezes, newWords(), cells, null);
        tile.writeLanesAlong(new Area(0, 0, MASK, MASK));
        return tile;
    }

    private static long[] marksOf(List<Area> marked) {
        long[] marks = new long[Way.COUNT * SIDE];
        for (Area cell : marked) {
            for (int way = 0; way < Way.COUNT && (cell.top() | cell.left()) >>> SHIFT == 0; way++) {
                int line = Way.lineOf(way, cell.top(), cell.left());
                marks[laneOf(way, line)] |= 1L << bitOf(way, cell.top() ^ cell.left() ^ line);
            }
        }
        return marks;
    }

    /** Writes the lanes that cross or pass a rectangle, given in the tile's own rows and columns. */
    private void writeLanesAlong(Area area) {
        for (int way = 0; way < Way.COUNT; way++) {
            int first = Way.lineOf(way, area.top(), area.left()) - 1;
            int last = Way.lineOf(way, area.bottom(), area.right()) + 1;
            writeLanes(way, Math.max(first, 0), Math.min(last, MASK));
        }
    }

    private void writeLanes(int way, int first, int last) {
        boolean leftIsLower = Way.step(Way.leftOf(way)) < 0;
        long turning = words[TURNING_LANES + 2 * way];
        long leaving = words[LEAVING_LANES + 2 * way];
        long open = cells.open(way, first - 1);
        long lowerEnds = ~open & cells.openAhead(way, first - 1, open);
        open = cells.open(way, first);
        for (int line = first; line <= last; line++) {
            long ahead = cells.openAhead(way, line, open);
            long higher = cells.open(way, line + 1);
            long higherEnds = ~higher & cells.openAhead(way, line + 1, higher);
            long blocked = ~(open & ahead);
            long mayTurn = squeezes ? open : ~blocked;
            long turns = ((lowerEnds | higherEnds) & mayTurn) | (marks == null ? 0 : marks[laneOf(way, line)] & open);
            long stops = blocked | turns;
            int at = LANE_WORDS * laneOf(way, line);
            words[at + BLOCKED] = blocked;
            words[at + BEFORE_TURN] = leadingTo(turns, ~stops);
            words[at + BEFORE_EXIT] = stops == 0 ? -1L : ~(-1L >>> Long.numberOfLeadingZeros(stops));
            words[at + LEFT_TURNS] = mayTurn & (leftIsLower ? lowerEnds : higherEnds);
            words[at + RIGHT_TURNS] = mayTurn & (leftIsLower ? higherEnds : lowerEnds);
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

    private static JumpTile uniform(boolean open) {
        StepRule rule = StepRule.of(Neighborhood.EIGHT, 3 * SIDE, 3 * SIDE);
        ClearanceView ground = new ClearanceView(new ChunkedMaze(3 * SIDE, 3 * SIDE, open), rule, MoverSize.ONE_CELL);
        return of(SIDE, SIDE, false, new TileLanes(ground, SIDE, SIDE));
    }
}
