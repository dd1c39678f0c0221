package karst.path.hierarchy;

import karst.path.grid.BitBoard;
import karst.path.grid.Schedule;

/**
 * Numbers the open cells of a {@link BitBoard} from 0, row by row. It also packs a cell's row and column in one int.
 * Immutable once its schedule has run.
 */
final class Vertices {
    static final int NONE = -1;

    final BitBoard board;
    private final int colBits;

    /** For each word of the board, the number of its first open cell. */
    private final int[] firsts;

    Vertices(BitBoard board, Schedule schedule) {
        this.board = board;
        this.colBits = Integer.SIZE - Integer.numberOfLeadingZeros(board.width - 1);
        this.firsts = new int[board.wordCount() + 1];
        schedule.forRanges(0, board.wordCount(), 2, (from, to) -> {
            for (int word = from; word < to; word++) {
                firsts[word + 1] = firsts[word] + Long.bitCount(board.word(word));
            }
        });
    }

    int count() {
        return (int) board.openCount();
    }

    /** Returns the vertex of any cell, or NONE. */
    int at(int row, int col) {
        if (!board.isOpen(row, col)) {
            return NONE;
        }
        int word = board.wordOf(row, col);
        return firsts[word] + Long.bitCount(board.word(word) & ~(-1L << col));
    }

    int cellOf(int row, int col) {
        return row << colBits | col;
    }

    int rowOf(int cell) {
        return cell >>> colBits;
    }

    int colOf(int cell) {
        return cell & ~(-1 << colBits);
    }
}
