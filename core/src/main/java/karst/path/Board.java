package karst.path;

/**
 * The open cells of a whole maze at one moment, a bit each, row by row. A closed word ends each row at both sides, and
 * a closed row lies above and below, so that looking at a neighbour needs no check. Immutable.
 */
final class Board {
    final int width;
    final int height;

    /** The words from one row to the next. */
    private final int stride;

    private final long[] words;

    Board(Ground ground) {
        width = ground.width();
        height = ground.height();
        stride = (width - 1) / Long.SIZE + 3;
        words = new long[(height + 2) * stride];
        for (int row = 0; row < height; row++) {
            for (int col = 0; col < width; col += Long.SIZE) {
                words[wordOf(row, col)] = ground.openBits(row, col);
            }
        }
    }

    int wordCount() {
        return words.length;
    }

    /** Returns the number of the word that holds a cell, as the bit of its column. */
    int wordOf(int row, int col) {
        return (row + 1) * stride + 1 + (col >> Tile.SHIFT);
    }

    long word(int number) {
        return words[number];
    }

    boolean isOpen(int row, int col) {
        return (words[wordOf(row, col)] >>> col & 1) != 0;
    }

    /** Tells whether a mover may take a step from an open cell. */
    boolean allowsStep(int row, int col, int down, int across) {
        return isOpen(row + down, col + across) && isOpen(row + down, col) && isOpen(row, col + across);
    }

    /** Returns the cells of a word at which a run in some way has just passed the end of a wall at one side. */
    long turning(int number, int way, int side) {
        int down = Way.rowStep(way);
        int across = Way.colStep(way);
        return words[number]
                & beside(number, -down, -across)
                & beside(number, Way.rowStep(side), Way.colStep(side))
                & ~beside(number, Way.rowStep(side) - down, Way.colStep(side) - across);
    }

    /** Returns, for each cell of a word inside the maze, whether the one up to a step away in each sense is open. */
    long beside(int number, int down, int across) {
        int at = number + down * stride;
        if (across == 0) {
            return words[at];
        }
        return across > 0 ? words[at] >>> 1 | words[at + 1] << Tile.MASK : words[at] << 1 | words[at - 1] >>> Tile.MASK;
    }
}
