package karst.path;

/**
 * For any goal, the {@link Turns} from which one jump leads to it: a {@link Jumper}'s work, backwards. Immutable.
 *
 * <p>Such a jump ends with a run, so it is traced back along each run to the goal, and from every cell of that along a
 * sweep. A table says how far back along each sweep the next turn lies, so that most cells take one look.
 *
 * <pre>
 *   # T . . . . .      the turns T of the south-east quadrant reach G by a sweep to one of the cells r,
 *   . . . # T . .      and then a run
 *   # r r r r r G
 * </pre>
 */
final class Approaches {
    // Each cell has a byte for each quadrant. Its low bits are the steps back along the sweep to the next cell that is
    // worth a look, or zero if no turn lies that way.
    private static final int STEPS_BACK = 0x3F;
    private static final int IS_TURN = 0x40;

    /** Says that a run in the quadrant's first way can come from the cell before without landing here. */
    private static final int RUNS_THROUGH = 0x80;

    private static final int WORTH_A_LOOK = 0x7F7F7F7F;

    private final Board board;
    private final Turns turns;
    private final Moves moves;
    private final int[] table;

    /** Is told of a turn, and the length of its jump to the goal. */
    interface Listener {
        void approach(int turn, long length);
    }

    Approaches(Board board, Turns turns, Moves moves) {
        this.board = board;
        this.turns = turns;
        this.moves = moves;
        this.table = new int[board.width * board.height];
        turns.forEach((turn, row, col, quadrant) -> mark(row, col, quadrant, IS_TURN));
        turns.forEach((turn, row, col, quadrant) -> markSweep(row, col, quadrant));
        for (int row = 0; row < board.height; row++) {
            for (int left = 0; left < board.width; left += Long.SIZE) {
                markRuns(row, left);
            }
        }
    }

    /** Reports the turns that lead to a goal. */
    void trace(int goalRow, int goalCol, Listener listener) {
        for (int way = 0; way < Way.COUNT; way++) {
            if (moves == Moves.EIGHT) {
                traceRun(goalRow, goalCol, way, Integer.rotateLeft(0xFFFF, Byte.SIZE * Way.leftOf(way)), listener);
            } else if (Way.isHorizontal(way)) {
                traceRun(goalRow, goalCol, way, -1, listener);
            }
        }
    }

    /** Tells whether a sweep and then a run lead from one open cell to another. */
    boolean isOneJump(int fromRow, int fromCol, int toRow, int toCol) {
        int row = fromRow;
        int col = fromCol;
        while (row != toRow || col != toCol) {
            int down = Integer.signum(toRow - row);
            int across = moves == Moves.EIGHT || down == 0 ? Integer.signum(toCol - col) : 0;
            if (!board.allowsStep(row, col, down, across)) {
                return false;
            }
            row += down;
            col += across;
        }
        return true;
    }

    private void traceRun(int goalRow, int goalCol, int way, int quadrantBytes, Listener listener) {
        int down = Way.rowStep(way);
        int across = Way.colStep(way);
        int stride = down * board.width + across;
        int wanted = quadrantBytes & WORTH_A_LOOK;
        int through = RUNS_THROUGH << (Byte.SIZE * way);
        int cell = goalRow * board.width + goalCol;
        for (int steps = 0; ; steps++, cell -= stride) {
            int entry = table[cell];
            for (int looks = entry & wanted; looks != 0; ) {
                int quadrant = Integer.numberOfTrailingZeros(looks) / Byte.SIZE;
                traceSweep(
                        goalRow - steps * down, goalCol - steps * across, quadrant, steps * Moves.STRAIGHT, listener);
                looks &= ~(0xFF << (Byte.SIZE * quadrant));
            }
            if ((entry & through) == 0) {
                return;
            }
        }
    }

    private void traceSweep(int fromRow, int fromCol, int quadrant, long rest, Listener listener) {
        int down = sweepDown(quadrant);
        int across = sweepAcross(quadrant);
        int steps = 0;
        int entry;
        do {
            int row = fromRow - steps * down;
            int col = fromCol - steps * across;
            entry = entryAt(row, col, quadrant);
            if ((entry & IS_TURN) != 0) {
                long sweep = steps * (across == 0 ? Moves.STRAIGHT : Moves.DIAGONAL);
                listener.approach(turns.numberOf(row, col, quadrant), sweep + rest);
            }
            steps += entry & STEPS_BACK;
        } while ((entry & STEPS_BACK) != 0);
    }

    /** Points the cells of a turn's sweep back to it, as far as the next turn, which sees to the rest. */
    private void markSweep(int fromRow, int fromCol, int quadrant) {
        int down = sweepDown(quadrant);
        int across = sweepAcross(quadrant);
        int row = fromRow;
        int col = fromCol;
        for (int steps = 1; board.allowsStep(row, col, down, across); steps = steps % STEPS_BACK + 1) {
            row += down;
            col += across;
            mark(row, col, quadrant, steps);
            if ((entryAt(row, col, quadrant) & IS_TURN) != 0) {
                return;
            }
        }
    }

    private void markRuns(int row, int left) {
        int word = board.wordOf(row, left);
        for (int way = 0; way < Way.COUNT; way++) {
            long through = board.word(word)
                    & board.beside(word, -Way.rowStep(way), -Way.colStep(way))
                    & ~board.turning(word, way, Way.leftOf(way))
                    & ~board.turning(word, way, Way.rightOf(way));
            for (; through != 0; through &= through - 1) {
                mark(row, left + Long.numberOfTrailingZeros(through), way, RUNS_THROUGH);
            }
        }
    }

    private void mark(int row, int col, int quadrant, int bits) {
        table[row * board.width + col] |= bits << (Byte.SIZE * quadrant);
    }

    private int entryAt(int row, int col, int quadrant) {
        return table[row * board.width + col] >>> (Byte.SIZE * quadrant);
    }

    private static int sweepDown(int quadrant) {
        return Step.down(Way.COUNT + quadrant);
    }

    private int sweepAcross(int quadrant) {
        return moves == Moves.EIGHT ? Step.across(Way.COUNT + quadrant) : 0;
    }
}
