package karst.actors;

import info.gridworld.actor.Critter;
import info.gridworld.grid.Location;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/**
 * A critter that jumps to a random empty cell anywhere in its grid, or leaves the grid if there is none.
 *
 * <p>Unless a subclass overrides one of these two methods, a jump in a {@code BoundedGrid} lands on the cell that they
 * would choose without building the list, so the grid may be of any size.
 */
@SuppressWarnings({"NonApiType", "NullAway"}) // ArrayList is the contract, and a critter that acts is in a grid.
public class JumpingCritter extends Critter {

    /** Makes a blue jumping critter. */
    public JumpingCritter() {}

    /** Returns every empty cell of the grid. */
    @Override
    public ArrayList<Location> getMoveLocations() {
        return GridWorldUtilities.getEmptyLocations(getGrid());
    }

    /** Picks one as any critter does; or returns null if there are none, so that {@link #makeMove} removes it. */
    @Override
    public @Nullable Location selectMoveLocation(ArrayList<Location> locs) {
        if (locs.isEmpty()) {
            return null;
        }
        return super.selectMoveLocation(locs);
    }
}
