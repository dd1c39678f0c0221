package karst.formats.map;

import karst.maze.ChunkedMaze;

/**
 * Reads a maze row by row, 64 cells at a time. A wide maze over a background would compute each chunk again for each of
 * its 64 rows, so of such a maze a whole band of chunks is kept.
 */
public final class RowScanner {
    private static final int BAND_ROWS = 64;

    private final ChunkedMaze maze;
    private final int wordsPerRow;

    /** The rows from {@link #top} on; none, if the maze is quick to read by itself. */
    private final long[][] band;

    private int top = -1;

    public RowScanner(ChunkedMaze maze) {
        this.maze = maze;
        this.wordsPerRow = (maze.getWidth() - 1) / Long.SIZE + 1;
        this.band = new long[maze.getBackground().isPresent() ? Math.min(BAND_ROWS, maze.getHeight()) : 0][wordsPerRow];
    }

    /** Returns the open cells from a column of the maze on, which is a multiple of 64. */
    public long openBits(int row, int left) {
        if (band.length == 0) {
            return maze.getOpenBits(row, left);
        }
        if (row - row % BAND_ROWS != top) {
            top = row - row % BAND_ROWS;
            for (int index = 0; index < wordsPerRow; index++) {
                for (int line = 0; line < band.length; line++) {
                    band[line][index] = maze.getOpenBits(top + line, index * Long.SIZE);
                }
            }
        }
        return band[row - top][left / Long.SIZE];
    }
}
