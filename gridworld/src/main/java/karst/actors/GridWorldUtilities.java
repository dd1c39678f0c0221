package karst.actors;

import info.gridworld.actor.Actor;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.util.ArrayList;

/** Questions about a whole grid. */
@SuppressWarnings("NonApiType") // ArrayList is the contract.
public final class GridWorldUtilities {
    /** A location, and its share of a list that is growing. */
    private static final int BYTES_PER_LOCATION = 40;

    private GridWorldUtilities() {}

    /**
     * Returns every valid empty cell of a grid, row by row.
     *
     * @throws IllegalArgumentException if the grid is unbounded, or has more cells than a list could hold
     */
    public static ArrayList<Location> getEmptyLocations(Grid<Actor> grid) {
        checkListable(grid.getNumRows(), grid.getNumCols());
        ArrayList<Location> empty = new ArrayList<>();
        for (int row = 0; row < grid.getNumRows(); row++) {
            for (int col = 0; col < grid.getNumCols(); col++) {
                Location loc = new Location(row, col);
                if (grid.isValid(loc) && grid.get(loc) == null) {
                    empty.add(loc);
                }
            }
        }
        return empty;
    }

    private static void checkListable(int rows, int cols) {
        if (rows < 0 || cols < 0) {
            throw new IllegalArgumentException("an unbounded grid has no end of empty cells, so they cannot be listed");
        }
        long most = Math.min(1 << 30, Runtime.getRuntime().maxMemory() / BYTES_PER_LOCATION);
        if ((long) rows * cols > most) {
            throw new IllegalArgumentException("the empty cells of " + rows + " rows and " + cols
                    + " columns cannot be listed: Java's heap has room for " + most);
        }
    }
}
