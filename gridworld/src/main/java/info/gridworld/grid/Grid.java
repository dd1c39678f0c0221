package info.gridworld.grid;

import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Cells that each hold at most one occupant. Every list that a grid returns is new, and the caller's to change.
 *
 * <p>A grid tells its occupants nothing. To place or remove an actor, use the actor's own methods.
 *
 * @param <E> the type of the occupants
 */
@SuppressWarnings("NonApiType") // ArrayList is the contract.
public interface Grid<E> {

    /** Returns the number of rows, or -1 if there is no bound. */
    int getNumRows();

    /** Returns the number of columns, or -1 if there is no bound. */
    int getNumCols();

    /** Tells whether a location is a cell of this grid. */
    boolean isValid(Location loc);

    /** Puts an occupant in a valid cell, and returns the one that was there, or null. */
    @Nullable
    E put(Location loc, E obj);

    /** Empties a valid cell, and returns its occupant, or null. */
    @Nullable
    E remove(Location loc);

    /** Returns the occupant of a valid cell, or null. */
    @Nullable
    E get(Location loc);

    /** Returns every cell that has an occupant. */
    ArrayList<Location> getOccupiedLocations();

    /** Returns the valid cells around a location, clockwise from north. */
    ArrayList<Location> getValidAdjacentLocations(Location loc);

    /** Returns the empty cells around a location, clockwise from north. */
    ArrayList<Location> getEmptyAdjacentLocations(Location loc);

    /** Returns the occupied cells around a location, clockwise from north. */
    ArrayList<Location> getOccupiedAdjacentLocations(Location loc);

    /** Returns the occupants around a location, clockwise from north. */
    ArrayList<E> getNeighbors(Location loc);
}
