package karst.bench.paths;

import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import karst.formats.Scenario.Query;
import karst.generate.Dice;
import karst.generate.Endless;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Moves;
import karst.path.PathFinder;

/** A world of 60M x 60M cells, and one route in the middle of it. Both are the same every time. */
public enum GiantWorkload {
    /** Open ground, with walls and lone obstacles scattered all around the route. */
    SPARSE,

    /** The endless maze. */
    ENDLESS;

    private static final int SIDE = 60_000_000;

    /** A room of the endless maze, at no chunk's edge. */
    private static final Cell START = new Cell(30_000_017, 30_000_041);

    private static final int CELLS_PER_OBSTACLE = 2_000;
    private static final int CELLS_PER_WALL = 50_000;
    private static final int LONGEST_WALL = 200;

    /** A cropped map reaches so far beyond its route. */
    private static final int MARGIN = 32;

    /** Returns the world with one query, whose route has about so many steps. */
    Workload whole(int steps) {
        SearchMap grid =
                new SearchMap(this == SPARSE ? scatter(steps) : new Endless(SIDE, SIDE, 1).maze(), Moves.EIGHT, null);
        Cell goal = this == SPARSE ? acrossOpenGround(steps) : throughMaze(grid.newFinder(), steps);
        return new Workload(
                grid,
                List.of(new Query(
                        1, START, goal, grid.newFinder().find(START, goal).cost())));
    }

    /** Returns the same query, and the same answer, in a map that just holds the route. */
    Workload cropped(int steps) {
        Workload whole = whole(steps);
        Query query = whole.queries().get(0);
        List<Cell> route = whole.grid().newFinder().find(START, query.goal()).waypoints();
        var rows = route.stream().mapToInt(Cell::row).summaryStatistics();
        var cols = route.stream().mapToInt(Cell::col).summaryStatistics();
        int top = rows.getMin() - MARGIN;
        int left = cols.getMin() - MARGIN;
        ChunkedMaze maze = new ChunkedMaze(cols.getMax() + MARGIN + 1 - left, rows.getMax() + MARGIN + 1 - top);
        for (int row = 0; row < maze.getHeight(); row++) {
            for (int col = 0; col < maze.getWidth(); col += Long.SIZE) {
                maze.setOpenBits(row, col, whole.grid().maze().getOpenBits(top + row, left + col));
            }
        }
        UnaryOperator<Cell> moved = cell -> new Cell(cell.row() - top, cell.col() - left);
        return new Workload(
                new SearchMap(maze, Moves.EIGHT, null),
                List.of(new Query(1, moved.apply(START), moved.apply(query.goal()), query.length())));
    }

    private static Cell acrossOpenGround(int steps) {
        return new Cell(START.row() + steps * 2 / 5, START.col() + steps);
    }

    /** Returns a room so many steps along the route to one that is farther. */
    private static Cell throughMaze(PathFinder finder, int steps) {
        List<Cell> route = List.of();
        for (int away = 2; route.size() <= steps; away *= 2) {
            route = finder.find(START, new Cell(START.row() + away, START.col() + away))
                    .cells();
        }
        return route.get(steps);
    }

    /** Covers the rectangle between the route's ends, and a tenth of the route's length beyond it on each side. */
    private static ChunkedMaze scatter(int steps) {
        ChunkedMaze maze = new ChunkedMaze(SIDE, SIDE);
        Cell goal = acrossOpenGround(steps);
        int beyond = steps / 10;
        int height = goal.row() - START.row() + 2 * beyond;
        int width = goal.col() - START.col() + 2 * beyond;
        Dice dice = new Dice(1);
        Supplier<Cell> anywhere =
                () -> new Cell(START.row() - beyond + dice.nextInt(height), START.col() - beyond + dice.nextInt(width));
        for (int wall = 0; wall < height * width / CELLS_PER_WALL; wall++) {
            Cell end = anywhere.get();
            int length = dice.nextInt(LONGEST_WALL);
            int down = wall % 2 * length;
            maze.fill(end, new Cell(end.row() + down, end.col() + length - down), false);
        }
        Stream.generate(anywhere)
                .limit(height * width / CELLS_PER_OBSTACLE)
                .forEach(cell -> maze.setCell(cell.row(), cell.col(), false));
        maze.setCell(START.row(), START.col(), true);
        maze.setCell(goal.row(), goal.col(), true);
        return maze;
    }
}
