package karst.actors.tracking;

import info.gridworld.actor.Actor;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import karst.actors.runtime.TurnTracker;
import karst.actors.store.GridInternals;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import org.jspecify.annotations.Nullable;

/**
 * An index of one grid's actors, by class and by identity, so that no tracker has to scan them all. Karst's own grids
 * keep it up to date at each write. Any other is listed again once in a step, and at each query outside one.
 *
 * <p>Its cells are those of a maze, which has no negative ones: an unbounded axis has its 0 in the middle of the
 * longest maze, and an actor that is over a thousand million cells out is left out.
 */
@SuppressWarnings("ReferenceEquality") // An equal actor is still another one.
final class OccupantIndex implements GridInternals.WriteListener {
    private static final int MIDDLE = 1 << 30;

    private final Grid<Actor> grid;
    private final boolean isNotified;
    private final int rowOffset;
    private final int colOffset;
    private Area whole;

    /** For each class that has been asked about, a maze that is blocked where its actors are. */
    private final Map<Class<?>, ChunkedMaze> byClass = new HashMap<>();

    /** Made only once an actor that is asked about does not know its own cell. */
    private @Nullable IdentityHashMap<Object, Cell> byIdentity;

    // For a grid that reports no writes.
    private List<Occupant> listed = List.of();
    private long listedInRound = TurnTracker.NO_ROUND;
    private long listings;

    private record Occupant(Actor actor, Cell cell) {}

    private OccupantIndex(Grid<Actor> grid, boolean isNotified) {
        this.grid = grid;
        this.isNotified = isNotified;
        this.rowOffset = grid.getNumRows() < 0 ? MIDDLE : 0;
        this.colOffset = grid.getNumCols() < 0 ? MIDDLE : 0;
        this.whole = measure();
    }

    private Area measure() {
        return new Area(
                0,
                0,
                (rowOffset == 0 ? grid.getNumRows() : Integer.MAX_VALUE) - 1,
                (colOffset == 0 ? grid.getNumCols() : Integer.MAX_VALUE) - 1);
    }

    static OccupantIndex of(Grid<Actor> grid) {
        GridInternals internals = GridInternals.of(grid);
        if (!internals.reportsAllWrites()) {
            return new OccupantIndex(grid, false);
        }
        if (internals.writeListener() instanceof OccupantIndex known) {
            return known;
        }
        OccupantIndex index = new OccupantIndex(grid, true);
        internals.setWriteListener(index);
        return index;
    }

    @Override
    public void written(int row, int col, @Nullable Object before, @Nullable Object after) {
        Cell cell = new Cell(row + rowOffset, col + colOffset);
        if (!contains(cell)) {
            return;
        }
        byClass.forEach((kind, cells) -> {
            if (kind.isInstance(before) != kind.isInstance(after)) {
                cells.setCell(cell.row(), cell.col(), !kind.isInstance(after));
            }
        });
        if (byIdentity != null) {
            if (before != null && cell.equals(byIdentity.get(before))) {
                byIdentity.remove(before);
            }
            if (after != null) {
                byIdentity.put(after, cell);
            }
        }
    }

    /** Lists a grid that reports no writes again, if that is due. */
    void catchUp(long round) {
        if (!isNotified && (round != listedInRound || round == TurnTracker.NO_ROUND)) {
            whole = measure();
            listed = list();
            listedInRound = round;
            listings++;
            byClass.clear();
            byIdentity = null;
        }
    }

    /** Returns how often it has done so. */
    long listings() {
        return listings;
    }

    Grid<Actor> grid() {
        return grid;
    }

    Area whole() {
        return whole;
    }

    boolean contains(Cell cell) {
        return cell.row() >= 0 && cell.row() <= whole.bottom() && cell.col() >= 0 && cell.col() <= whole.right();
    }

    Cell cellOf(Location loc) {
        return new Cell(loc.getRow() + rowOffset, loc.getCol() + colOffset);
    }

    Location locationOf(int row, int col) {
        return new Location(row - rowOffset, col - colOffset);
    }

    /** Returns a maze, to be read only, whose stored cells are those of a class's actors. */
    ChunkedMaze mapOf(Class<?> kind) {
        ChunkedMaze cells = byClass.get(kind);
        if (cells == null) {
            cells = new ChunkedMaze(whole.right() + 1, whole.bottom() + 1);
            for (Cell cell : cellsOf(kind)) {
                cells.setCell(cell.row(), cell.col(), false);
            }
            byClass.put(kind, cells);
        }
        return cells;
    }

    /** Returns the cells of a class's actors, in the grid's order. It looks over all the occupants. */
    List<Cell> cellsOf(Class<?> kind) {
        return occupants().stream()
                .filter(occupant -> kind.isInstance(occupant.actor()))
                .map(Occupant::cell)
                .toList();
    }

    /** Returns an actor's cell, if the grid holds it. */
    Optional<Cell> find(Actor actor) {
        Location own = actor.getGrid() == grid ? actor.getLocation() : null;
        if (own != null && grid.isValid(own) && grid.get(own) == actor) {
            return Optional.of(cellOf(own)).filter(this::contains);
        }
        if (byIdentity == null) {
            byIdentity = new IdentityHashMap<>();
            for (Occupant occupant : occupants()) {
                byIdentity.put(occupant.actor(), occupant.cell());
            }
        }
        return Optional.ofNullable(byIdentity.get(actor)).filter(cell -> {
            Location loc = locationOf(cell.row(), cell.col());
            return grid.isValid(loc) && grid.get(loc) == actor;
        });
    }

    private List<Occupant> occupants() {
        return isNotified ? list() : listed;
    }

    private List<Occupant> list() {
        List<Occupant> all = new ArrayList<>();
        for (Location occupied : grid.getOccupiedLocations()) {
            Actor actor = grid.get(occupied);
            Cell cell = cellOf(occupied);
            if (actor != null && contains(cell)) {
                all.add(new Occupant(actor, cell));
            }
        }
        return all;
    }
}
