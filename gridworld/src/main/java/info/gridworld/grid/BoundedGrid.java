package info.gridworld.grid;

import java.util.ArrayList;
import java.util.Objects;
import karst.actors.store.Occupants;
import karst.actors.store.Overrides;
import karst.actors.store.Shortcuts;
import org.jspecify.annotations.Nullable;

/**
 * A grid of so many rows and columns, counted from 0.
 *
 * <p>Time and memory follow the occupants, so a grid of a million by a million costs nothing until it is filled. That
 * holds unless a subclass overrides {@link #get}, {@link #isValid} or the sizes: then only asking about every cell can
 * tell which are occupied.
 *
 * @param <E> the type of the occupants
 */
@SuppressWarnings("NonApiType") // ArrayList is the contract.
public class BoundedGrid<E> extends AbstractGrid<E> {
    private static final Overrides CELLS =
            new Overrides(BoundedGrid.class, "get", "isValid", "getNumRows", "getNumCols");
    private static final Overrides NEIGHBOURS =
            new Overrides(BoundedGrid.class, "getValidAdjacentLocations", "getOccupiedAdjacentLocations");

    // Clockwise from north.
    private static final int[] ROW_STEP = {-1, -1, 0, 1, 1, 1, 0, -1};
    private static final int[] COL_STEP = {0, 1, 1, 1, 0, -1, -1, -1};

    static {
        Shortcuts.provide(
                grid -> grid instanceof BoundedGrid<?> bounded && bounded.plainCells ? bounded.occupants : null);
    }

    private final Occupants<E> occupants;

    // Whether no subclass could notice if the occupants were read directly.
    private final boolean plainCells = !CELLS.areIn(getClass());
    private final boolean plainNeighbours = plainCells && !NEIGHBOURS.areIn(getClass());

    /**
     * Makes an empty grid.
     *
     * @throws IllegalArgumentException unless both sizes are positive
     */
    public BoundedGrid(int rows, int cols) {
        if (rows < 1 || cols < 1) {
            throw new IllegalArgumentException("a grid cannot have " + rows + " rows and " + cols + " columns");
        }
        occupants = Occupants.forGrid(rows, cols);
    }

    @Override
    public int getNumRows() {
        return occupants.rows();
    }

    @Override
    public int getNumCols() {
        return occupants.cols();
    }

    @Override
    public boolean isValid(Location loc) {
        return loc.getRow() >= 0 && loc.getRow() < getNumRows() && loc.getCol() >= 0 && loc.getCol() < getNumCols();
    }

    /** Returns the occupied cells row by row. */
    @Override
    public ArrayList<Location> getOccupiedLocations() {
        ArrayList<Location> occupied = new ArrayList<>(occupants.size());
        if (plainCells) {
            occupants.forEach((row, col) -> occupied.add(new Location(row, col)));
            return occupied;
        }
        for (int row = 0; row < getNumRows(); row++) {
            for (int col = 0; col < getNumCols(); col++) {
                Location cell = new Location(row, col);
                if (isValid(cell) && get(cell) != null) {
                    occupied.add(cell);
                }
            }
        }
        return occupied;
    }

    @Override
    public @Nullable E get(Location loc) {
        checkValid(loc);
        return occupants.get(loc.getRow(), loc.getCol());
    }

    @Override
    public @Nullable E put(Location loc, E obj) {
        checkValid(loc);
        Objects.requireNonNull(obj, "the occupant is null");
        E before = get(loc);
        occupants.put(loc.getRow(), loc.getCol(), obj);
        return before;
    }

    @Override
    public @Nullable E remove(Location loc) {
        checkValid(loc);
        E before = get(loc);
        occupants.remove(loc.getRow(), loc.getCol());
        return before;
    }

    private void checkValid(Location loc) {
        if (!isValid(loc)) {
            throw new IllegalArgumentException(
                    loc + " is not a cell of this grid of " + getNumRows() + " rows and " + getNumCols() + " columns");
        }
    }

    @Override
    public ArrayList<Location> getEmptyAdjacentLocations(Location loc) {
        if (!isPlainAround(loc)) {
            return super.getEmptyAdjacentLocations(loc);
        }
        ArrayList<Location> empty = new ArrayList<>(ROW_STEP.length);
        for (int way = 0; way < ROW_STEP.length; way++) {
            int row = loc.getRow() + ROW_STEP[way];
            int col = loc.getCol() + COL_STEP[way];
            if (occupants.contains(row, col) && occupants.get(row, col) == null) {
                empty.add(new Location(row, col));
            }
        }
        return empty;
    }

    @Override
    public ArrayList<E> getNeighbors(Location loc) {
        if (!isPlainAround(loc)) {
            return super.getNeighbors(loc);
        }
        ArrayList<E> neighbors = new ArrayList<>();
        for (int way = 0; way < ROW_STEP.length; way++) {
            int row = loc.getRow() + ROW_STEP[way];
            int col = loc.getCol() + COL_STEP[way];
            E neighbor = occupants.contains(row, col) ? occupants.get(row, col) : null;
            if (neighbor != null) {
                neighbors.add(neighbor);
            }
        }
        return neighbors;
    }

    /** A subclass of Location may have other neighbours, as on a board of hexagons. */
    private boolean isPlainAround(Location loc) {
        return plainNeighbours && loc.getClass() == Location.class;
    }
}
