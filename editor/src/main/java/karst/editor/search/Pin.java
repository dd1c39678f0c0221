package karst.editor.search;

import java.util.Optional;
import java.util.function.Predicate;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.view.map.Areas;

/**
 * A draggable end of the route: the start or a goal.
 *
 * @param number 0 for the start, and from 1 for the goals
 */
public record Pin(int number) {
    public static final Pin START = new Pin(0);
    public static final Pin GOAL = new Pin(1);

    /** In a map with a longer side than this, the pins begin near the middle, so that the first route is quick. */
    private static final int LONGEST_CROSSED = 4_096;

    private static final int FURTHEST_FIRST_LOOK = 256;

    public boolean isStart() {
        return equals(START);
    }

    /** Returns where this pin begins: on open ground toward its corner of the map, if there is any. */
    Cell firstPlace(ChunkedMaze maze) {
        Area whole = Areas.whole(maze);
        boolean crossed = Math.max(maze.getWidth(), maze.getHeight()) <= LONGEST_CROSSED;
        double down = crossed ? 0.42 * maze.getHeight() : 15;
        double across = crossed ? 0.45 * maze.getWidth() : 25;
        int side = isStart() ? -1 : 1;
        Cell wanted = Areas.nearest(whole, maze.getHeight() / 2.0 + side * down, maze.getWidth() / 2.0 + side * across);
        return cellNear(maze, wanted, FURTHEST_FIRST_LOOK, cell -> maze.isOpen(cell.row(), cell.col()))
                .orElse(wanted);
    }

    /** Returns the nearest cell that will do, within so many rows and columns. */
    public static Optional<Cell> cellNear(ChunkedMaze maze, Cell cell, int reach, Predicate<Cell> accepts) {
        Area whole = Areas.whole(maze);
        Cell first = Areas.nearest(whole, (double) cell.row() - reach, (double) cell.col() - reach);
        Cell last = Areas.nearest(whole, (double) cell.row() + reach, (double) cell.col() + reach);
        Cell nearest = null;
        long least = Long.MAX_VALUE;
        for (int row = first.row(); row <= last.row(); row++) {
            for (int col = first.col(); col <= last.col(); col++) {
                long down = (long) row - cell.row();
                long across = (long) col - cell.col();
                if (down * down + across * across < least && accepts.test(new Cell(row, col))) {
                    least = down * down + across * across;
                    nearest = new Cell(row, col);
                }
            }
        }
        return Optional.ofNullable(nearest);
    }
}
