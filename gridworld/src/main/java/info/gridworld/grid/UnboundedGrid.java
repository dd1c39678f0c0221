package info.gridworld.grid;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import karst.actors.store.GridInternals;
import org.jspecify.annotations.Nullable;

/**
 * A grid in which every location is valid. Memory follows the occupants.
 *
 * @param <E> the type of the occupants
 */
@SuppressWarnings("NonApiType") // ArrayList is the contract.
public class UnboundedGrid<E> extends AbstractGrid<E> {

    /** Actors take their turns in the order of its keys, so it must stay a HashMap of the default size. */
    private final Map<Location, E> occupants = new HashMap<>();

    /** Makes an empty grid. */
    @SuppressWarnings("this-escape") // Only its internals are touched.
    public UnboundedGrid() {
        if (getClass() == UnboundedGrid.class) {
            GridInternals.shareWrites(this);
        }
    }

    @Override
    public int getNumRows() {
        return -1;
    }

    @Override
    public int getNumCols() {
        return -1;
    }

    @Override
    public boolean isValid(Location loc) {
        return true;
    }

    @Override
    public ArrayList<Location> getOccupiedLocations() {
        return new ArrayList<>(occupants.keySet());
    }

    @Override
    public @Nullable E get(Location loc) {
        return occupants.get(required(loc));
    }

    @Override
    public @Nullable E put(Location loc, E obj) {
        E before = occupants.put(required(loc), Objects.requireNonNull(obj, "the occupant is null"));
        GridInternals.reportWrite(this, loc.getRow(), loc.getCol(), before, obj);
        return before;
    }

    @Override
    public @Nullable E remove(Location loc) {
        E before = occupants.remove(required(loc));
        GridInternals.reportWrite(this, loc.getRow(), loc.getCol(), before, null);
        return before;
    }

    private static Location required(Location loc) {
        return Objects.requireNonNull(loc, "the location is null");
    }
}
