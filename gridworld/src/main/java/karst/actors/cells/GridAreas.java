package karst.actors.cells;

import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.maze.Area;

/** Rectangles of a grid's cells, and the limits that apply in a grid too large to be taken whole. */
public final class GridAreas {
    /** How far an actor jumps or tracks in a vast grid, unless it has a range of its own. */
    public static final int USUAL_RANGE = 50;

    /** A flow field spreads no wider. */
    private static final int LONGEST_SIDE = 8_192;

    private GridAreas() {}

    /** Tells whether a grid is unbounded, or too large to be taken as a whole. */
    public static boolean isVast(Grid<?> grid) {
        return Math.min(grid.getNumRows(), grid.getNumCols()) < 0
                || Math.max(grid.getNumRows(), grid.getNumCols()) > LONGEST_SIDE;
    }

    /** Returns what lies within a grid's bounds of the square that reaches so many rows and columns from a centre. */
    public static Optional<Area> around(Grid<?> grid, Location centre, int range) {
        Area square = new Area(
                nearestInt((long) centre.getRow() - range), nearestInt((long) centre.getCol() - range),
                nearestInt((long) centre.getRow() + range), nearestInt((long) centre.getCol() + range));
        int rows = grid.getNumRows();
        int cols = grid.getNumCols();
        return (rows == 0 || cols == 0)
                ? Optional.empty()
                : square.overlap(new Area(first(rows), first(cols), last(rows), last(cols)));
    }

    /** Returns a rectangle's cells, row by row. */
    public static Stream<Location> cellsOf(Area area) {
        return IntStream.rangeClosed(area.top(), area.bottom())
                .boxed()
                .flatMap(row ->
                        IntStream.rangeClosed(area.left(), area.right()).mapToObj(col -> new Location(row, col)));
    }

    private static int first(int bound) {
        return bound < 0 ? Integer.MIN_VALUE : 0;
    }

    private static int last(int bound) {
        return bound < 0 ? Integer.MAX_VALUE : bound - 1;
    }

    private static int nearestInt(long value) {
        return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, value));
    }
}
