import info.gridworld.actor.Actor;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.util.ArrayList;

/** Questions about a whole grid. */
public final class GridWorldUtilities {
    private GridWorldUtilities() {}

    /** Returns the valid, empty locations of a bounded grid, row by row. */
    public static ArrayList<Location> getEmptyLocations(Grid<Actor> grid) {
        throw new UnsupportedOperationException("write getEmptyLocations");
    }
}
