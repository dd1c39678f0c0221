package karst.actors;

import info.gridworld.actor.Actor;
import info.gridworld.actor.Rock;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import info.gridworld.grid.UnboundedGrid;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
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
 * The ways to or from a quarry in one grid: a flow field that is shared, and made again only when it is out of date.
 */
@SuppressWarnings("ReferenceEquality") // An equal grid or actor is still another one.
final class Trail {
    private static final int MOST_KEPT = 16;

    /** The trails of the grid that this thread used last, the latest first. */
    private static final ThreadLocal<Deque<Trail>> RECENT = ThreadLocal.withInitial(ArrayDeque::new);

    /** An unbounded axis has negative cells and a maze has none, so its 0 lies in the middle of the longest maze. */
    private static final int MIDDLE = 1 << 30;

    private final Grid<Actor> grid;
    private final Object quarry;
    private final boolean away;
    private final double range;
    private final int rowOffset;
    private final int colOffset;

    private long round;
    private Survey surveyed;
    private FlowField field;

    /** All that a field depends on, unless the grid has invalid cells of its own devising. */
    private record Survey(List<Cell> quarries, List<Cell> rocks, long mazeVersion) {}

    private Trail(Grid<Actor> grid, Object quarry, boolean away, double range) {
        this.grid = grid;
        this.quarry = quarry;
        this.away = away;
        this.range = range;
        this.rowOffset = grid.getNumRows() < 0 ? MIDDLE : 0;
        this.colOffset = grid.getNumCols() < 0 ? MIDDLE : 0;
        this.round = Spotlight.ofThisThread().round();
        this.surveyed = survey();
        this.field = flow(surveyed);
    }

    /**
     * Returns a trail as of this step; or as of now, if no {@code ActorWorld} is stepping.
     *
     * @param quarry an actor, or a class of them
     */
    static Trail shared(Grid<Actor> grid, Object quarry, boolean away, double range) {
        Deque<Trail> recent = RECENT.get();
        for (Trail trail : recent) {
            if (trail.grid == grid && trail.quarry == quarry && trail.away == away && trail.range == range) {
                trail.refresh();
                return trail;
            }
        }
        recent.removeIf(trail -> trail.grid != grid);
        if (recent.size() == MOST_KEPT) {
            recent.removeLast();
        }
        recent.addFirst(new Trail(grid, quarry, away, range));
        return recent.getFirst();
    }

    double distance(Location from) {
        return field.distance(from.getRow() + rowOffset, from.getCol() + colOffset);
    }

    Location next(Location from) {
        Cell next = field.next(cellOf(from));
        return new Location(next.row() - rowOffset, next.col() - colOffset);
    }

    private void refresh() {
        long now = Spotlight.ofThisThread().round();
        if (now == round && now != Spotlight.NO_ROUND) {
            return;
        }
        Survey latest = survey();
        if (!latest.equals(surveyed) || hasOwnWalls()) {
            field = flow(latest);
            surveyed = latest;
        }
        round = now;
    }

    private Survey survey() {
        List<Cell> quarries = new ArrayList<>();
        List<Cell> rocks = new ArrayList<>();
        for (Location occupied : grid.getOccupiedLocations()) {
            Actor actor = grid.get(occupied);
            Cell cell = cellOf(occupied);
            if (Math.min(cell.row(), cell.col()) < 0 || Math.max(cell.row(), cell.col()) == Integer.MAX_VALUE) {
                continue; // It is over a thousand million cells out in an unbounded grid.
            }
            if (actor == quarry || (quarry instanceof Class<?> kind && kind.isInstance(actor))) {
                quarries.add(cell);
            } else if (actor instanceof Rock) {
                rocks.add(cell);
            }
        }
        return new Survey(
                quarries,
                rocks,
                grid instanceof MazeGrid<Actor> cave ? cave.getMaze().getVersion() : 0);
    }

    private FlowField flow(Survey survey) {
        PathOptions options = hasOwnWalls() ? PathOptions.DEFAULT.withCosts(1, this::costAt) : PathOptions.DEFAULT;
        PathFinder finder = PathFinder.on(groundWith(survey.rocks()), Moves.EIGHT, options);
        return away ? finder.flowAwayFrom(survey.quarries(), range) : finder.flowTo(survey.quarries(), range);
    }

    private ChunkedMaze groundWith(List<Cell> rocks) {
        ChunkedMaze ground;
        if (grid instanceof MazeGrid<Actor> cave) {
            ground = rocks.isEmpty() ? cave.getMaze() : ChunkedMaze.copyOf(cave.getMaze());
        } else {
            ground = new ChunkedMaze(
                    colOffset == 0 ? grid.getNumCols() : Integer.MAX_VALUE,
                    rowOffset == 0 ? grid.getNumRows() : Integer.MAX_VALUE);
        }
        rocks.forEach(rock -> ground.setCell(rock.row(), rock.col(), false));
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
