package karst.actors.cells;

import info.gridworld.grid.Grid;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import karst.actors.store.GridInternals;
import karst.actors.store.Occupants;

/** Lists and counts a grid's occupants. */
public final class Population {
    private Population() {}

    /** Returns the occupants as they are now, in the order of the grid's occupied locations. */
    @SuppressWarnings({"unchecked", "NullAway"}) // They are this grid's, and the cells are occupied.
    public static <E> List<E> occupantsOf(Grid<E> grid) {
        Occupants<?> cells = GridInternals.of(grid).occupantsForListing();
        return cells != null
                ? (List<E>) cells.list()
                : grid.getOccupiedLocations().stream().<E>map(grid::get).toList();
    }

    /** Returns how many there are of each class that has any, by its binary name. Subclasses count apart. */
    public static SortedMap<String, Integer> of(Grid<?> grid) {
        Map<Class<?>, int[]> byClass = new HashMap<>();
        for (Object occupant : occupantsOf(grid)) {
            if (occupant != null) {
                byClass.computeIfAbsent(occupant.getClass(), type -> new int[1])[0]++;
            }
        }
        SortedMap<String, Integer> counts = new TreeMap<>();
        byClass.forEach((type, count) -> counts.put(type.getName(), count[0]));
        return counts;
    }
}
