package karst.path;

import karst.maze.Cell;

/**
 * Finds the {@link Turns} from which one jump leads to a goal: a {@link Jumper}'s work, backwards.
 *
 * <p>Such a jump ends with a run, so it is traced back along each run to the goal, and from every cell of that along a
 * sweep. All the sweeps of a quadrant go back together, a row at a time, as the bits of a <em>front</em>.
 *
 * <pre>
 *   x x x . . . .      the front of the south-east quadrant, moving north-west from the runs that end at G;
 *   . x x x # x .      a wall stops the sweeps that meet it
 *   . . x x x x G
 * </pre>
 */
final class Approach {
    private final Board board;
    private final Turns turns;
    private final Moves moves;
    private final Turns.Visitor finds;

    /** The words of one row of the board, of which only those from first to last may hold a bit. */
    private final long[] front;

    private int first;
    private int last;

    private int startRow;
    private int startCol;
    private boolean metStart;

    Approach(Board board, Turns turns, Moves moves, Turns.Visitor finds) {
        this.board = board;
        this.turns = turns;
        this.moves = moves;
        this.finds = finds;
        this.front = new long[board.stride];
    }

    /** Reports the turns that lead to a goal, and tells whether one jump leads there from the start as well. */
    boolean trace(int goalRow, int goalCol, Cell start) {
        startRow = start.row();
        startCol = start.col();
        metStart = false;
        int west = runBack(goalRow, goalCol, Way.EAST);
        int east = runBack(goalRow, goalCol, Way.WEST);
        if (moves == Moves.EIGHT) {
            int north = runBack(goalRow, goalCol, Way.SOUTH);
            int south = runBack(goalRow, goalCol, Way.NORTH);
            sweepBack(Way.NORTH, goalRow, goalCol - west, goalCol, goalCol, south);
            sweepBack(Way.EAST, goalRow, goalCol - west, goalCol, goalCol, north);
            sweepBack(Way.SOUTH, goalRow, goalCol, goalCol + east, goalCol, north);
            sweepBack(Way.WEST, goalRow, goalCol, goalCol + east, goalCol, south);
        } else {
            for (int quadrant = 0; quadrant < Turns.QUADRANTS; quadrant++) {
                sweepBack(quadrant, goalRow, goalCol - west, goalCol + east, goalCol, 0);
            }
        }
        return metStart;
    }

    /** Returns the steps of the longest run in some way that ends at a cell and passes no turn before it. */
    private int runBack(int goalRow, int goalCol, int way) {
        int down = Way.rowStep(way);
        int across = Way.colStep(way);
        long[] rights = turns.marks(way);
        long[] lefts = turns.marks(Way.leftOf(way));
        int row = goalRow;
        int col = goalCol;
        int steps = 0;
        while (board.isOpen(row - down, col - across)) {
            int word = board.wordOf(row, col);
            if (((rights[word] | lefts[word]) >>> col & 1) != 0 && passesWallEnd(row, col, down, across)) {
                break;
            }
            row -= down;
            col -= across;
            steps++;
        }
        return steps;
    }

    private boolean passesWallEnd(int row, int col, int down, int across) {
        return (board.isOpen(row + across, col + down) && !board.isOpen(row + across - down, col + down - across))
                || (board.isOpen(row - across, col - down) && !board.isOpen(row - across - down, col - down - across));
    }

    /** Moves the front back from a stretch of the goal's row, taking in the goal's column for so many more rows. */
    private void sweepBack(int quadrant, int goalRow, int fromCol, int toCol, int goalCol, int rowsOfRun) {
        int diagonal = Way.COUNT + quadrant;
        int back = -Step.down(diagonal);
        int shift = moves == Moves.EIGHT ? -Step.across(diagonal) : 0;
        beginFront(fromCol, toCol);
        int row = goalRow;
        for (int rows = 1; first <= last; rows++) {
            report(quadrant, row);
            moveFront(board.wordOf(row, -1), board.wordOf(row + back, -1), shift);
            row += back;
            if (rows <= rowsOfRun) {
                int word = 1 + (goalCol >> Tile.SHIFT);
                front[word] |= 1L << goalCol;
                first = Math.min(first, word);
                last = Math.max(last, word);
            }
            while (first <= last && front[first] == 0) {
                first++;
            }
            while (first <= last && front[last] == 0) {
                last--;
            }
        }
    }

    private void beginFront(int fromCol, int toCol) {
        first = 1 + (fromCol >> Tile.SHIFT);
        last = 1 + (toCol >> Tile.SHIFT);
        for (int word = first; word <= last; word++) {
            front[word] = -1L;
        }
        front[first] &= -1L << fromCol;
        front[last] &= -1L >>> ~toCol;
    }

    /** Takes a step back with each sweep that may, given where the row left and the row entered begin. */
    private void moveFront(int left, int entered, int shift) {
        long carry = 0;
        int word = shift < 0 ? last : first;
        int end = shift < 0 ? first - 1 : last + 1;
        for (; word != end; word += shift | 1) {
            long both = board.word(left + word) & board.word(entered + word);
            long stepping = front[word] & both;
            long rotated = Long.rotateLeft(stepping, shift);
            long spilled = rotated & Long.rotateLeft(shift & 1L, shift >> 1);
            front[word] = ((rotated ^ spilled) | carry) & both;
            carry = spilled;
        }
        if (carry != 0) {
            front[end] = carry & board.word(left + end) & board.word(entered + end);
            first = Math.min(first, end);
            last = Math.max(last, end);
        }
    }

    private void report(int quadrant, int row) {
        long[] marks = turns.marks(quadrant);
        int rowStart = board.wordOf(row, -1);
        for (int word = first; word <= last; word++) {
            for (long hits = front[word] & marks[rowStart + word]; hits != 0; hits &= hits - 1) {
                int col = (word - 1) * Long.SIZE + Long.numberOfTrailingZeros(hits);
                finds.visit(turns.numberOf(row, col, quadrant), row, col, quadrant);
            }
        }
        if (row == startRow) {
            metStart |= (front[1 + (startCol >> Tile.SHIFT)] >>> startCol & 1) != 0;
        }
    }
}
