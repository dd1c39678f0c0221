package info.gridworld.grid;

import java.util.ArrayList;
import java.util.Objects;
import karst.actors.store.GridInternals;
import karst.actors.store.Occupants;
import karst.actors.store.OverrideDetector;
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
    private static final OverrideDetector CELLS =
            new OverrideDetector(BoundedGrid.class, "get", "isValid", "getNumRows", "getNumCols");
    private static final OverrideDetector OCCUPIED = new OverrideDetector(BoundedGrid.class, "getOccupiedLocations");
    private static final OverrideDetector ADJACENT = new OverrideDetector(
            BoundedGrid.class,
            "getValidAdjacentLocations",
            "getOccupiedAdjacentLocations",
            "getEmptyAdjacentLocations");

    private final Occupants<E> occupants;

    // Whether no subclass could notice if the occupants were read directly.
    private final boolean plainCells = !CELLS.isOverriddenIn(getClass());
    private final boolean plainAdjacent = plainCells && !ADJACENT.isOverriddenIn(getClass());

    /**
     * Makes an empty grid.
     *
     * @throws IllegalArgumentException unless both sizes are positive
     */
    @SuppressWarnings("this-escape") // Only its internals are touched.
    public BoundedGrid(int rows, int cols) {
        if (rows < 1 || cols < 1) {
            throw new IllegalArgumentException("a grid cannot have " + rows + " rows and " + cols + " columns");
        }
        occupants = Occupants.forGrid(rows, cols);
        boolean plainOccupied = plainCells && !OCCUPIED.isOverriddenIn(getClass());
        if (plainCells) {
            GridInternals.shareOccupants(this, occupants, plainOccupied, plainAdjacent);
        }
        if (plainOccupied) {
            GridInternals.shareWrites(this);
        }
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
        GridInternals.reportWrite(this, loc.getRow(), loc.getCol(), before, obj);
        return before;
    }

    @Override
    public @Nullable E remove(Location loc) {
        checkValid(loc);
        E before = get(loc);
        occupants.remove(loc.getRow(), loc.getCol());
        GridInternals.reportWrite(this, loc.getRow(), loc.getCol(), before, null);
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
        return around(loc, false, Location::new);
    }

    @Override
    public ArrayList<E> getNeighbors(Location loc) {
        if (!isPlainAround(loc)) {
            return super.getNeighbors(loc);
        }
        return around(loc, true, (row, col) -> Objects.requireNonNull(occupants.get(row, col)));
    }

    private <R> ArrayList<R> around(Location centre, boolean occupied, Occupants.CellFunction<R> function) {
        int set = occupants.around(centre.getRow(), centre.getCol(), occupied);
        ArrayList<R> found = new ArrayList<>(Integer.bitCount(set));
        for (; set != 0; set &= set - 1) {
            found.add(Occupants.neighbor(centre.getRow(), centre.getCol(), set, 0, function));
        }
        return found;
    }

    /** A subclass of Location may have other neighbours, as on a board of hexagons. */
    private boolean isPlainAround(Location loc) {
        return plainAdjacent && loc.getClass() == Location.class;
    }
}
