package karst.path.subgoal;

import karst.grid.Way;
import karst.path.grid.BitBoard;
import karst.path.grid.Schedule;
import karst.path.jps.JumpTile;
import karst.path.step.Step;

/**
 * Precomputed jump distances, as in JPS+. For each cell of a {@link BitBoard} and each {@link Way}: how far a run goes
 * before it meets a wall or a <em>stop</em>, which of the two it meets, and whether the diagonal step to its right is
 * allowed. That is a byte each. Immutable once its schedule has run.
 */
final class JumpDistanceTable {
    /** These bits count the free cells ahead. If that is the most that they can, the cell so far ahead knows more. */
    private static final int FREE = 0x3F;

    private static final int MEETS_STOP = 0x40;
    private static final int DIAGONAL = 0x80;

    private static final int WORK_PER_CELL = 8;

    private final int width;
    private final int[] entries;

    /** Says where runs end. */
    interface Stops {
        /** Returns the cells of a word of the board at which a run in some way stops. */
        long in(int word, int way);
    }

    JumpDistanceTable(BitBoard board, Stops stops, Schedule schedule) {
        this.width = board.width;
        this.entries = new int[board.width * board.height];
        schedule.forEach(Way.COUNT * board.height, line -> {
            markLine(board, stops, line % board.height, line / board.height);
            schedule.spend((long) width * WORK_PER_CELL);
        });
    }

    static boolean meetsStop(int entry, int way) {
        return (entry & (MEETS_STOP << (Byte.SIZE * way))) != 0;
    }

    static boolean allowsDiagonal(int entry, int way) {
        return (entry & (DIAGONAL << (Byte.SIZE * way))) != 0;
    }

    int entryAt(int row, int col) {
        return entries[row * width + col];
    }

    /** Returns how many steps a sweep to the right of a way takes to a cell from which a run stops, or to its end. */
    int sweepToStop(int row, int col, int way) {
        int stride = Step.down(Way.COUNT + way) * width + Step.across(Way.COUNT + way);
        int goesOn = DIAGONAL << (Byte.SIZE * way);
        int telling = goesOn | MEETS_STOP << (Byte.SIZE * way) | MEETS_STOP << (Byte.SIZE * Way.rightOf(way));
        int steps = 1;
        for (int at = row * width + col + stride; (entries[at] & telling) == goesOn; at += stride) {
            steps++;
        }
        return steps;
    }

    /** Returns how many open cells a run passes before it meets a wall or a stop. */
    int free(int row, int col, int way) {
        int free = (entryAt(row, col) >>> (Byte.SIZE * way)) & FREE;
        for (int more = free; more == FREE; free += more) {
            more = (entryAt(row + free * Way.rowStep(way), col + free * Way.colStep(way)) >>> (Byte.SIZE * way)) & FREE;
        }
        return free;
    }

    /** Each cell's byte is worked out from that of the cell ahead, so the rows and columns go against the way. */
    private void markLine(BitBoard board, Stops stops, int line, int way) {
        int lastLeft = (width - 1) & -Long.SIZE;
        int row = way == Way.SOUTH ? board.height - 1 - line : line;
        for (int passed = 0; passed <= lastLeft; passed += Long.SIZE) {
            markBehind(board, stops, row, way == Way.EAST ? lastLeft - passed : passed, way);
        }
    }

    /** Fills in the bytes of the cells from which a step in some way leads into a word. */
    private void markBehind(BitBoard board, Stops stops, int row, int left, int way) {
        int down = Way.rowStep(way);
        int across = Way.colStep(way);
        int sideDown = Way.rowStep(Way.rightOf(way));
        int sideAcross = Way.colStep(Way.rightOf(way));
        int word = board.wordOf(row, left);
        long stopping = stops.in(word, way);
        long diagonal =
                board.beside(word, sideDown, sideAcross) & board.beside(word, sideDown - down, sideAcross - across);
        long entered = board.word(word) & board.beside(word, -down, -across);
        while (entered != 0) {
            int bit = across > 0
                    ? JumpTile.MASK - Long.numberOfLeadingZeros(entered)
                    : Long.numberOfTrailingZeros(entered);
            entered ^= 1L << bit;
            int ahead = (entryAt(row, left + bit) >>> (Byte.SIZE * way)) & (FREE | MEETS_STOP);
            int run = (stopping >>> bit & 1) != 0 ? MEETS_STOP : ahead + ((ahead & FREE) == FREE ? 0 : 1);
            int entry = run | ((int) (diagonal >>> bit) & 1) * DIAGONAL;
            entries[(row - down) * width + left + bit - across] |= entry << (Byte.SIZE * way);
        }
    }
}
