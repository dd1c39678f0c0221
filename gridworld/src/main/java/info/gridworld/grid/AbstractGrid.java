package info.gridworld.grid;

import java.util.ArrayList;
import java.util.StringJoiner;
import karst.actors.store.GridBase;
import karst.actors.store.GridInternals;
import karst.actors.store.ReplacementLink;

/**
 * The questions about neighbours, answered through {@link #isValid} and {@link #get}. Each builds on the one before, so
 * overriding {@link #getValidAdjacentLocations} changes them all. The location in the centre need not be valid.
 *
 * @param <E> the type of the occupants
 */
@SuppressWarnings("NonApiType") // ArrayList is the contract.
public abstract class AbstractGrid<E> extends GridBase implements Grid<E> {
    /** Makes a grid. */
    public AbstractGrid() {}

    @Override
    public ArrayList<Location> getValidAdjacentLocations(Location loc) {
        ArrayList<Location> valid = new ArrayList<>();
        for (int direction = Location.NORTH; direction < Location.FULL_CIRCLE; direction += Location.HALF_RIGHT) {
            Location adjacent = loc.getAdjacentLocation(direction);
            if (isValid(adjacent)) {
                valid.add(adjacent);
            }
        }
        return valid;
    }

    @Override
    public ArrayList<Location> getEmptyAdjacentLocations(Location loc) {
        return adjacentLocations(loc, false);
    }

    @Override
    public ArrayList<Location> getOccupiedAdjacentLocations(Location loc) {
        return adjacentLocations(loc, true);
    }

    private ArrayList<Location> adjacentLocations(Location centre, boolean occupied) {
        ArrayList<Location> matching = new ArrayList<>();
        for (Location adjacent : getValidAdjacentLocations(centre)) {
            if ((get(adjacent) != null) == occupied) {
                matching.add(adjacent);
            }
        }
        return matching;
    }

    @Override
    @SuppressWarnings("NullAway") // The cells are occupied.
    public ArrayList<E> getNeighbors(Location loc) {
        ArrayList<E> neighbors = new ArrayList<>();
        for (Location occupied : getOccupiedAdjacentLocations(loc)) {
            neighbors.add(get(occupied));
        }
        return neighbors;
    }

    /** Returns text such as <code>{(0, 1)=ab, (1, 0)=c}</code>. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        ReplacementLink link = GridInternals.of(this).replacement();
        Grid<?> used = link != null && link.successor() instanceof Grid<?> successor ? successor : this;
        for (Location occupied : used.getOccupiedLocations()) {
            text.add(occupied + "=" + used.get(occupied));
        }
        return text.toString();
    }
}
