package karst.bench;

import info.gridworld.grid.AbstractGrid;
import info.gridworld.grid.Location;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** The baseline: a grid as the contract reads, on an array that is scanned for its occupants. */
@SuppressWarnings("NonApiType") // ArrayList is the contract.
final class PlainGrid<E> extends AbstractGrid<E> {
    private final @Nullable Object[][] cells;

    PlainGrid(int rows, int cols) {
        cells = new Object[rows][cols];
    }

    @Override
    public int getNumRows() {
        return cells.length;
    }

    @Override
    public int getNumCols() {
        return cells[0].length;
    }

    @Override
    public boolean isValid(Location loc) {
        return loc.getRow() >= 0 && loc.getRow() < getNumRows() && loc.getCol() >= 0 && loc.getCol() < getNumCols();
    }

    @Override
    public ArrayList<Location> getOccupiedLocations() {
        ArrayList<Location> occupied = new ArrayList<>();
        for (int row = 0; row < getNumRows(); row++) {
            for (int col = 0; col < getNumCols(); col++) {
                Location cell = new Location(row, col);
                if (get(cell) != null) {
                    occupied.add(cell);
                }
            }
        }
        return occupied;
    }

    @Override
    @SuppressWarnings("unchecked") // Only put fills a cell.
    public @Nullable E get(Location loc) {
        if (!isValid(loc)) {
            throw new IllegalArgumentException(loc + " is not valid");
        }
        return (E) cells[loc.getRow()][loc.getCol()];
    }

    @Override
    public @Nullable E put(Location loc, E obj) {
        return replace(loc, obj);
    }

    @Override
    public @Nullable E remove(Location loc) {
        return replace(loc, null);
    }

    private @Nullable E replace(Location loc, @Nullable E occupant) {
        E before = get(loc);
        cells[loc.getRow()][loc.getCol()] = occupant;
        return before;
    }
}
