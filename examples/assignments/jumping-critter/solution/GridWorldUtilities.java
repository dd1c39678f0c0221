import info.gridworld.actor.Actor;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.util.ArrayList;

/** Questions about a whole grid. */
public final class GridWorldUtilities {
    private GridWorldUtilities() {}

    /** Returns the valid, empty locations of a bounded grid, row by row. */
    public static ArrayList<Location> getEmptyLocations(Grid<Actor> grid) {
        if (grid.getNumRows() < 0 || grid.getNumCols() < 0) {
            throw new IllegalArgumentException("an unbounded grid has no end of empty locations");
        }
        ArrayList<Location> empty = new ArrayList<>();
        for (int row = 0; row < grid.getNumRows(); row++) {
            for (int col = 0; col < grid.getNumCols(); col++) {
                Location location = new Location(row, col);
                if (grid.isValid(location) && grid.get(location) == null) {
                    empty.add(location);
                }
            }
        }
        return empty;
    }
}
