package karst.path;

/**
 * The open cells of a whole maze at one moment, a bit each, row by row. A closed word ends each row at both sides, and
 * a closed row lies above and below, so that looking at a neighbour needs no check. Immutable.
 */
final class Board {
    final int width;
    final int height;

    /** The words from one row to the next. */
    final int stride;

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

    /** Returns, for each cell of a word inside the maze, whether the one up to a step away in each sense is open. */
    long beside(int number, int down, int across) {
        int at = number + down * stride;
        if (across == 0) {
            return words[at];
        }
        return across > 0 ? words[at] >>> 1 | words[at + 1] << Tile.MASK : words[at] << 1 | words[at - 1] >>> Tile.MASK;
    }
}
