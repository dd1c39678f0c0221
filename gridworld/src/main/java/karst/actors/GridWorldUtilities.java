package karst.actors;

import info.gridworld.actor.Actor;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.util.ArrayList;
import karst.actors.cells.GridAreas;
import karst.actors.runtime.GridSubstitution;
import karst.maze.Area;
import karst.memory.MemoryBudget;

/** Questions about many cells of a grid. Each takes time for every cell that it covers. */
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
        Grid<Actor> used = GridSubstitution.successorOf(grid);
        int rows = used.getNumRows();
        int cols = used.getNumCols();
        if (rows < 0 || cols < 0) {
            throw new IllegalArgumentException("an unbounded grid has no end of empty cells, so they cannot be listed");
        }
        return (rows == 0 || cols == 0) ? new ArrayList<>() : emptyIn(used, new Area(0, 0, rows - 1, cols - 1));
    }

    /**
     * Returns the valid empty cells that are no more than so many rows and columns from a centre, row by row. The grid
     * may be of any size, and the centre need not be valid.
     *
     * @throws IllegalArgumentException if the range is negative, or covers more cells than a list could hold
     */
    public static ArrayList<Location> getEmptyLocations(Grid<Actor> grid, Location centre, int range) {
        if (range < 0) {
            throw new IllegalArgumentException("a range of " + range + " is not 0 or more");
        }
        Grid<Actor> used = GridSubstitution.successorOf(grid);
        return GridAreas.around(used, centre, range)
                .map(area -> emptyIn(used, area))
                .orElseGet(ArrayList::new);
    }

    private static ArrayList<Location> emptyIn(Grid<Actor> grid, Area area) {
        checkListable(1L + area.bottom() - area.top(), 1L + area.right() - area.left());
        ArrayList<Location> empty = new ArrayList<>();
        for (long row = area.top(); row <= area.bottom(); row++) {
            for (long col = area.left(); col <= area.right(); col++) {
                Location loc = new Location((int) row, (int) col);
                if (grid.isValid(loc) && grid.get(loc) == null) {
                    empty.add(loc);
                }
            }
        }
        return empty;
    }

    private static void checkListable(long rows, long cols) {
        long most = Math.min(1 << 30, MemoryBudget.heapBytes() / BYTES_PER_LOCATION);
        if (rows > most / cols) {
            throw new IllegalArgumentException("the empty cells of " + rows + " rows and " + cols
                    + " columns cannot be listed: Java's heap has room for " + most);
        }
    }
}
