package karst.app.edit;

import java.util.Optional;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;

/** The two ends of the route. */
enum Pin {
    START,
    GOAL;

    /** In a map with a longer side than this, the pins begin near the middle, so that the first route is quick. */
    private static final int LONGEST_CROSSED = 4_096;

    private static final int FURTHEST_FIRST_LOOK = 256;

    /** Returns where this pin begins: on open ground toward its corner of the map, if there is any. */
    Cell firstPlace(ChunkedMaze maze) {
        Area whole = Areas.whole(maze);
        boolean crossed = Math.max(maze.getWidth(), maze.getHeight()) <= LONGEST_CROSSED;
        double down = crossed ? 0.42 * maze.getHeight() : 15;
        double across = crossed ? 0.45 * maze.getWidth() : 25;
        int side = this == START ? -1 : 1;
        Cell wanted = Areas.nearest(whole, maze.getHeight() / 2.0 + side * down, maze.getWidth() / 2.0 + side * across);
        return openCellNear(maze, wanted, FURTHEST_FIRST_LOOK).orElse(wanted);
    }

    /** Returns the nearest open cell within so many rows and columns. */
    static Optional<Cell> openCellNear(ChunkedMaze maze, Cell cell, int reach) {
        Area whole = Areas.whole(maze);
        Cell first = Areas.nearest(whole, (double) cell.row() - reach, (double) cell.col() - reach);
        Cell last = Areas.nearest(whole, (double) cell.row() + reach, (double) cell.col() + reach);
        Cell nearest = null;
        long least = Long.MAX_VALUE;
        for (int row = first.row(); row <= last.row(); row++) {
            for (int col = first.col(); col <= last.col(); col++) {
                long down = (long) row - cell.row();
                long across = (long) col - cell.col();
                if (down * down + across * across < least && maze.isOpen(row, col)) {
                    least = down * down + across * across;
                    nearest = new Cell(row, col);
                }
            }
        }
        return Optional.ofNullable(nearest);
    }
}
