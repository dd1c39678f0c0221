package karst.actors.cells;

import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.util.ArrayList;
import java.util.function.Function;
import karst.actors.store.GridInternals;
import org.jspecify.annotations.Nullable;

/**
 * The rule for a diagonal step beside walls, which are invalid cells. Two walls that touch at their corners seal off
 * the cell beyond them from steps and reach.
 */
@SuppressWarnings("NonApiType") // ArrayList is the contract.
public final class WallCorners {
    private WallCorners() {}

    /** Counts the walls whose corners a diagonal step passes. Any other move passes none. */
    public static int passedBy(Grid<?> grid, Location from, Location to) {
        if (Math.abs((long) from.getRow() - to.getRow()) != 1 || Math.abs((long) from.getCol() - to.getCol()) != 1) {
            return 0;
        }
        return (grid.isValid(new Location(from.getRow(), to.getCol())) ? 0 : 1)
                + (grid.isValid(new Location(to.getRow(), from.getCol())) ? 0 : 1);
    }

    /** Tells whether two walls that touch at their corners stand between two cells. */
    public static boolean sealOff(Grid<?> grid, Location from, Location to) {
        return passedBy(grid, from, to) == 2;
    }

    /** Tells the same for GridWorld's own actors, to which the invalid cells of any grid but a maze are no walls. */
    public static boolean sealOffInMaze(Grid<?> grid, Location from, Location to) {
        return GridInternals.of(grid).isMaze() && sealOff(grid, from, to);
    }

    /**
     * Leaves out the items whose cells are sealed off from a cell. The list is a subclass's own, so it is never
     * changed, and is returned itself if nothing has to go.
     */
    public static <T> ArrayList<T> withinReach(
            Grid<?> grid, Location from, ArrayList<T> items, Function<T, @Nullable Location> cellOf) {
        ArrayList<T> reached = new ArrayList<>(items);
        boolean anySealed = reached.removeIf(item -> {
            Location cell = item == null ? null : cellOf.apply(item);
            return cell != null && sealOff(grid, from, cell);
        });
        return anySealed ? reached : items;
    }

    /** Does the same in a maze, and else nothing. An actor that has left its grid has neither grid nor cell. */
    public static <T> ArrayList<T> withinReachInMaze(
            @Nullable Grid<?> grid,
            @Nullable Location from,
            ArrayList<T> items,
            Function<T, @Nullable Location> cellOf) {
        return (grid == null
                        || from == null
                        || items == null
                        || !GridInternals.of(grid).isMaze())
                ? items
                : withinReach(grid, from, items, cellOf);
    }
}
