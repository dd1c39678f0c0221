package karst.path.grid;

import karst.grid.Way;
import karst.maze.FloorPlan;

/**
 * The open cells of a whole maze at one moment, a bit each, row by row. A closed word ends each row at both sides, and
 * a closed row lies above and below, so that looking at a neighbour needs no check. Immutable once its schedule has
 * run.
 */
public final class BitBoard implements FloorPlan {
    public static final long MOST_CELLS = 1 << 26;

    private static final int WORK_PER_WORD = 16;
    private static final int WORD_SHIFT = 6;

    public final int width;
    public final int height;

    /** The words from one row to the next. */
    private final int stride;

    private final long[] words;
    private long openCount;

    /** Schedules the reading. Each row is as the maze has it when its turn comes. */
    public BitBoard(ClearanceView ground, Schedule schedule) {
        width = ground.width();
        height = ground.height();
        stride = (width - 1) / Long.SIZE + 3;
        words = new long[(height + 2) * stride];
        int workPerRow = stride * WORK_PER_WORD * ground.moverSize().height();
        schedule.forRanges(0, height, workPerRow, (from, to) -> {
            for (int row = from; row < to; row++) {
                for (int col = 0; col < width; col += Long.SIZE) {
                    words[wordOf(row, col)] = ground.openBits(row, col, Math.min(Long.SIZE, width - col));
                    openCount += Long.bitCount(words[wordOf(row, col)]);
                }
            }
        });
    }

    public long openCount() {
        return openCount;
    }

    public int wordCount() {
        return words.length;
    }

    /** Takes any cell. */
    @Override
    public boolean isOpen(int row, int col) {
        return row >= 0 && row < height && col >= 0 && col < width && (words[wordOf(row, col)] >>> col & 1) != 0;
    }

    public int rowOf(int word) {
        return word / stride - 1;
    }

    /** Returns the first column of a word. */
    public int leftOf(int word) {
        return (word % stride - 1) << WORD_SHIFT;
    }

    /** Returns the number of the word that holds a cell, as the bit of its column. */
    public int wordOf(int row, int col) {
        return (row + 1) * stride + 1 + (col >> WORD_SHIFT);
    }

    public long word(int number) {
        return words[number];
    }

    /** Returns the cells of a word that lie diagonally off a wall, with the two cells between them open. */
    public long corners(int number) {
        return turns(number, Way.EAST) | turns(number, Way.WEST);
    }

    /** Returns the cells of a word at which a run in some way has just passed the end of a wall. */
    public long turns(int number, int way) {
        int down = Way.rowStep(way);
        int across = Way.colStep(way);
        long passing = 0;
        for (int side : new int[] {Way.leftOf(way), Way.rightOf(way)}) {
            passing |= beside(number, Way.rowStep(side), Way.colStep(side))
                    & ~beside(number, Way.rowStep(side) - down, Way.colStep(side) - across);
        }
        return words[number] & beside(number, -down, -across) & passing;
    }

    /** Returns, for each cell of a word inside the maze, whether the one up to a step away in each sense is open. */
    public long beside(int number, int down, int across) {
        int at = number + down * stride;
        if (across == 0) {
            return words[at];
        }
        return across > 0
                ? words[at] >>> 1 | words[at + 1] << (Long.SIZE - 1)
                : words[at] << 1 | words[at - 1] >>> (Long.SIZE - 1);
    }
}
