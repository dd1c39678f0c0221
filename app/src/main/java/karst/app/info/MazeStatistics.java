package karst.app.info;

import karst.maze.ChunkedMaze;

/**
 * The counts of a maze. Those of squares are taken in one pass, 64 cells at a time and in the memory of a few rows.
 *
 * @param open cells
 * @param regions sets of open cells that can reach each other. They are the same for four moves and for eight, since a
 *     diagonal step cuts no corner
 * @param deadEnds open cells with just one open cell across their sides
 */
record MazeStatistics(long open, long regions, long deadEnds) {

    static MazeStatistics of(ChunkedMaze maze) {
        return ofStored(maze.getBackground().isPresent() ? computed(maze) : maze);
    }

    /** Goes down the columns, since a pass along the rows of a wide maze would compute each chunk 64 times. */
    private static ChunkedMaze computed(ChunkedMaze maze) {
        ChunkedMaze copy = new ChunkedMaze(maze.getWidth(), maze.getHeight());
        for (int col = 0; col < maze.getWidth(); col += Long.SIZE) {
            for (int row = 0; row < maze.getHeight(); row++) {
                copy.setOpenBits(row, col, maze.getOpenBits(row, col));
            }
        }
        return copy;
    }

    private static MazeStatistics ofStored(ChunkedMaze maze) {
        RegionCounter regions = new RegionCounter();
        long open = 0;
        long deadEnds = 0;
        long[] above = rowOf(maze, -1);
        long[] here = rowOf(maze, 0);
        for (int row = 0; row < maze.getHeight(); row++) {
            long[] below = rowOf(maze, row + 1);
            for (int index = 0; index < here.length; index++) {
                long west = here[index] << 1 | (index == 0 ? 0 : here[index - 1] >>> (Long.SIZE - 1));
                long east = here[index] >>> 1 | (index + 1 == here.length ? 0 : here[index + 1] << (Long.SIZE - 1));
                open += Long.bitCount(here[index]);
                deadEnds += Long.bitCount(here[index] & justOne(above[index], below[index], west, east));
            }
            regions.addRow(here);
            above = here;
            here = below;
        }
        return new MazeStatistics(open, regions.count(), deadEnds);
    }

    /** Returns a bit for each cell of a row, and at least one blocked cell after them. */
    private static long[] rowOf(ChunkedMaze maze, int row) {
        long[] words = new long[maze.getWidth() / Long.SIZE + 1];
        for (int index = 0; index < words.length; index++) {
            words[index] = maze.getOpenBits(row, index * Long.SIZE);
        }
        return words;
    }

    /** An odd number of the four is one or three, and any three hold a pair of opposites. */
    private static long justOne(long north, long south, long west, long east) {
        return (north ^ south ^ west ^ east) & ~(north & south) & ~(west & east);
    }
}
