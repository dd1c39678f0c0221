package karst.actors;

import info.gridworld.actor.Actor;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import info.gridworld.grid.UnboundedGrid;
import java.util.ArrayList;
import java.util.List;
import karst.actors.runtime.Spotlight;
import karst.actors.store.Shortcuts;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.FlowField;
import karst.path.Moves;
import karst.path.PathFinder;
import karst.path.PathOptions;

/**
 * The ways to or from a quarry in one grid: a flow field that is made again only when it is out of date. For a chase it
 * spreads only as far as its chasers are, since a longer range would change no route.
 */
final class Trail {
    private static final double SHORTEST_SPREAD = 16;

    /** A field covers squares of 32 x 32 cells, at up to 24 bytes a cell. */
    private static final int SQUARE = 32;

    private static final int BYTES_PER_CELL = 24;

    /** An unbounded axis has negative cells and a maze has none, so its 0 lies in the middle of the longest maze. */
    private static final int MIDDLE = 1 << 30;

    private final Grid<Actor> grid;
    private final Pursuit pursuit;
    private final int rowOffset;
    private final int colOffset;

    private long round = Spotlight.NO_ROUND;
    private Survey surveyed = new Survey(List.of(), List.of(), -1);
    private FlowField field;
    private long bytes;

    /** The range that the field was made with; infinite if no longer one would cover more. */
    private double spread = Double.POSITIVE_INFINITY;

    /** The longest route that has been asked about since the grid was surveyed. */
    private double needed;

    /** All that a field depends on, unless the grid has invalid cells of its own devising. */
    private record Survey(List<Cell> quarries, List<Cell> obstacles, long mazeVersion) {}

    /** Makes a trail that leads nowhere yet. */
    Trail(Grid<Actor> grid, Pursuit pursuit) {
        this.grid = grid;
        this.pursuit = pursuit;
        this.rowOffset = grid.getNumRows() < 0 ? MIDDLE : 0;
        this.colOffset = grid.getNumCols() < 0 ? MIDDLE : 0;
        this.field = PathFinder.on(new ChunkedMaze(1, 1), Moves.EIGHT).flowTo(List.of());
    }

    /** Catches up with the grid, once in a step, and spreads until it covers a cell or the range. */
    void reach(Location from, double range) {
        long now = Spotlight.ofThisThread().round();
        if (now != round || now == Spotlight.NO_ROUND) {
            Survey latest = survey();
            if (!latest.equals(surveyed) || hasOwnWalls()) {
                flow(latest, pursuit.fleesWithin().orElse(needed + SHORTEST_SPREAD));
                surveyed = latest;
                needed = 0;
            }
            round = now;
        }
        while (spread < range && Double.isInfinite(distance(from))) {
            flow(surveyed, Math.min(range, 2 * spread));
        }
        needed = Math.max(needed, Math.min(Math.min(range, field.farthest()), distance(from)));
    }

    /** Returns about the most memory that it can be taking. */
    long bytes() {
        return bytes;
    }

    double distance(Location from) {
        return field.distance(from.getRow() + rowOffset, from.getCol() + colOffset);
    }

    Location next(Location from) {
        Cell next = field.next(cellOf(from));
        return new Location(next.row() - rowOffset, next.col() - colOffset);
    }

    private Survey survey() {
        List<Cell> quarries = new ArrayList<>();
        List<Cell> obstacles = new ArrayList<>();
        for (Location occupied : grid.getOccupiedLocations()) {
            Actor actor = grid.get(occupied);
            Cell cell = cellOf(occupied);
            if (Math.min(cell.row(), cell.col()) < 0 || Math.max(cell.row(), cell.col()) == Integer.MAX_VALUE) {
                continue; // It is over a thousand million cells out in an unbounded grid.
            }
            if (pursuit.isQuarry(actor)) {
                quarries.add(cell);
            } else if (pursuit.isObstacle(actor)) {
                obstacles.add(cell);
            }
        }
        return new Survey(
                quarries,
                obstacles,
                grid instanceof MazeGrid<Actor> cave ? cave.getMaze().getVersion() : 0);
    }

    private void flow(Survey survey, double range) {
        PathOptions options = hasOwnWalls() ? PathOptions.DEFAULT.withCosts(1, this::costAt) : PathOptions.DEFAULT;
        PathFinder finder = PathFinder.on(groundWith(survey.obstacles()), Moves.EIGHT, options);
        field = pursuit.fleesWithin().isPresent()
                ? finder.flowAwayFrom(survey.quarries(), range)
                : finder.flowTo(survey.quarries(), range);
        spread = field.farthest() + 2 < range ? Double.POSITIVE_INFINITY : range;
        bytes = field.bounds()
                .map(area -> (long) Math.min(
                        Integer.MAX_VALUE,
                        BYTES_PER_CELL * padded(area.top(), area.bottom()) * padded(area.left(), area.right())))
                .orElse(0L);
    }

    private static double padded(int first, int last) {
        return (double) last - first + SQUARE;
    }

    private ChunkedMaze groundWith(List<Cell> obstacles) {
        ChunkedMaze ground;
        if (grid instanceof MazeGrid<Actor> cave) {
            ground = obstacles.isEmpty() ? cave.getMaze() : ChunkedMaze.copyOf(cave.getMaze());
        } else {
            ground = new ChunkedMaze(
                    colOffset == 0 ? grid.getNumCols() : Integer.MAX_VALUE,
                    rowOffset == 0 ? grid.getNumRows() : Integer.MAX_VALUE);
        }
        obstacles.forEach(cell -> ground.setCell(cell.row(), cell.col(), false));
        return ground;
    }

    private boolean hasOwnWalls() {
        return !(grid instanceof MazeGrid
                || grid.getClass() == UnboundedGrid.class
                || Shortcuts.occupantsOf(grid, Shortcuts.Question.CELLS) != null);
    }

    private double costAt(int row, int col) {
        return grid.isValid(new Location(row - rowOffset, col - colOffset)) ? 1 : Double.POSITIVE_INFINITY;
    }

    private Cell cellOf(Location loc) {
        return new Cell(loc.getRow() + rowOffset, loc.getCol() + colOffset);
    }
}
