package karst.actors.cells;

import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Counts a grid's occupants. */
public final class Headcount {
    private Headcount() {}

    /** Returns how many there are of each class that has any, by its binary name. Subclasses count apart. */
    public static SortedMap<String, Integer> of(Grid<?> grid) {
        Map<Class<?>, int[]> byClass = new HashMap<>();
        for (Location cell : grid.getOccupiedLocations()) {
            Object occupant = grid.get(cell);
            if (occupant != null) {
                byClass.computeIfAbsent(occupant.getClass(), type -> new int[1])[0]++;
            }
        }
        SortedMap<String, Integer> counts = new TreeMap<>();
        byClass.forEach((type, count) -> counts.put(type.getName(), count[0]));
        return counts;
    }
}
