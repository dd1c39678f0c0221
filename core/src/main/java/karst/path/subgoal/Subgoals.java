package karst.path.subgoal;

import karst.path.grid.BitBoard;
import karst.path.grid.Schedule;

/**
 * The subgoals: the cells of a {@link BitBoard} that lie diagonally off the corner of a wall, numbered from 0. Between
 * any two cells there is a shortest route that bends round walls only at these (the subgoals of Uras, Koenig and
 * Hernandez, 2013).
 *
 * <p>They are numbered in blocks of 8 x 8 cells, so that those near each other on the map are near in memory too.
 * Immutable once its schedule has run.
 */
final class Subgoals {
    private static final int BLOCK_SHIFT = 3;
    private static final int BLOCK_MASK = 7;

    private final int blocksAcross;

    // For each block: a bit for each of its cells that is a corner, and the number of the first.
    private final long[] blocks;
    private final int[] firsts;

    /** For each corner, its row and then its column, in 16 bits each. */
    private int[] cells = {};

    Subgoals(BitBoard board, Schedule schedule) {
        blocksAcross = ((board.width - 1) >> BLOCK_SHIFT) + 1;
        blocks = new long[blocksAcross * (((board.height - 1) >> BLOCK_SHIFT) + 1)];
        firsts = new int[blocks.length + 1];
        schedule.forRanges(0, board.height, 2 * board.width, (from, to) -> find(board, from, to));
        schedule.forRanges(0, blocks.length, 2, (from, to) -> {
            for (int block = from; block < to; block++) {
                firsts[block + 1] = firsts[block] + Long.bitCount(blocks[block]);
            }
        });
        schedule.once(() -> cells = new int[firsts[blocks.length]]);
        schedule.forRanges(0, blocks.length, Long.SIZE, this::list);
    }

    private void find(BitBoard board, int fromRow, int toRow) {
        for (int row = fromRow; row < toRow; row++) {
            for (int left = 0; left < board.width; left += Long.SIZE) {
                for (long bits = board.corners(board.wordOf(row, left)); bits != 0; bits &= bits - 1) {
                    int col = left + Long.numberOfTrailingZeros(bits);
                    blocks[blockOf(row, col)] |= 1L << bitOf(row, col);
                }
            }
        }
    }

    private void list(int fromBlock, int toBlock) {
        for (int block = fromBlock, corner = firsts[block]; block < toBlock; block++) {
            for (long bits = blocks[block]; bits != 0; bits &= bits - 1) {
                int bit = Long.numberOfTrailingZeros(bits);
                int row = (block / blocksAcross) << BLOCK_SHIFT | bit >> BLOCK_SHIFT;
                cells[corner++] = row << Character.SIZE | (block % blocksAcross) << BLOCK_SHIFT | (bit & BLOCK_MASK);
            }
        }
    }

    int count() {
        return cells.length;
    }

    /** Lends the cells, as a {@link SubgoalGraph} has them. */
    int[] cells() {
        return cells;
    }

    int row(int corner) {
        return cells[corner] >>> Character.SIZE;
    }

    int col(int corner) {
        return (char) cells[corner];
    }

    boolean contains(int row, int col) {
        return (blocks[blockOf(row, col)] >>> bitOf(row, col) & 1) != 0;
    }

    int numberOf(int row, int col) {
        int block = blockOf(row, col);
        return firsts[block] + Long.bitCount(blocks[block] & ~(-1L << bitOf(row, col)));
    }

    private int blockOf(int row, int col) {
        return (row >> BLOCK_SHIFT) * blocksAcross + (col >> BLOCK_SHIFT);
    }

    private static int bitOf(int row, int col) {
        return (row & BLOCK_MASK) << BLOCK_SHIFT | (col & BLOCK_MASK);
    }
}
