package karst.actors;

import info.gridworld.actor.Actor;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.util.ArrayList;
import java.util.List;
import karst.actors.cells.GridAreas;
import karst.actors.store.GridInternals;
import karst.actors.store.MazeOccupancy;
import karst.actors.store.Occupants;
import karst.maze.Area;

/**
 * Finds the actors of some class in the square around an actor. A radius of 1 is the eight cells beside it, and 2 the
 * square of 5 x 5. Subclasses count, the actor itself does not, and the square neither wraps round nor minds walls.
 */
public final class Nearby {
    /** Up to this radius each cell is asked about; beyond it, the grid's occupants are sifted instead. */
    private static final int WIDEST_SCAN = 64;

    private Nearby() {}

    /**
     * Returns how many there are. A {@code BoundedGrid} of up to two million cells counts a row at a time, without
     * looking at the actors; any other costs as {@link #actors} does.
     *
     * @throws IllegalArgumentException if the radius is negative
     * @throws IllegalStateException if the actor is in no grid
     */
    public static int count(Actor centre, int radius, Class<?> kind) {
        Location here = centre.getLocation();
        Occupants<?> cells = GridInternals.of(centre.getGrid()).occupantsForCells();
        int counted = cells == null || here == null || radius < 0
                ? Occupants.UNCOUNTED
                : cells.countAround(here.getRow(), here.getCol(), radius, kind);
        return counted != Occupants.UNCOUNTED
                ? counted
                : actors(centre, radius, kind).size();
    }

    /**
     * Returns them row by row, in a new list. In a {@code BoundedGrid} or a maze it takes time for each row of the
     * square and each actor in it. In any other grid it does for each cell; or with a radius above 64, for each
     * occupant of the grid.
     *
     * @throws IllegalArgumentException if the radius is negative
     * @throws IllegalStateException if the actor is in no grid
     */
    public static <T> List<T> actors(Actor centre, int radius, Class<T> kind) {
        Grid<Actor> grid = centre.getGrid();
        Location here = centre.getLocation();
        if (grid == null || here == null) {
            throw new IllegalStateException(
                    "nothing is near a " + centre.getClass().getName() + " that is in no grid");
        }
        if (radius < 0) {
            throw new IllegalArgumentException("radius " + radius + " is not 0 or more");
        }
        List<T> found = new ArrayList<>();
        for (Location cell : candidates(grid, here, radius)) {
            Actor occupant = grid.isValid(cell) ? grid.get(cell) : null;
            if (kind.isInstance(occupant) && !cell.equals(here)) {
                found.add(kind.cast(occupant));
            }
        }
        return found;
    }

    /** Returns cells of the square row by row, the occupied ones among them. */
    private static List<Location> candidates(Grid<Actor> grid, Location here, int radius) {
        Area square = GridAreas.around(grid, here, radius).orElseThrow();
        List<Location> cells = new ArrayList<>();
        MazeOccupancy<?> occupancy = GridInternals.of(grid).mazeOccupancy();
        Occupants<?> occupants = occupancy != null
                ? occupancy.occupants()
                : GridInternals.of(grid).occupantsForListing();
        if (occupants != null) {
            occupants.forEachIn(square, (row, col) -> cells.add(new Location(row, col)));
            return cells;
        }
        if (radius > WIDEST_SCAN) {
            return grid.getOccupiedLocations().stream()
                    .filter(cell -> cell.getRow() >= square.top() && cell.getRow() <= square.bottom())
                    .filter(cell -> cell.getCol() >= square.left() && cell.getCol() <= square.right())
                    .sorted(Location::compareTo)
                    .toList();
        }
        for (long row = square.top(); row <= square.bottom(); row++) {
            for (long col = square.left(); col <= square.right(); col++) {
                cells.add(new Location((int) row, (int) col));
            }
        }
        return cells;
    }
}
