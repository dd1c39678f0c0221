import info.gridworld.actor.Critter;
import info.gridworld.grid.Location;
import java.util.ArrayList;

/** A critter that jumps to a random empty location anywhere in its grid, or leaves the grid if there is none. */
public class JumpingCritter extends Critter {
    @Override
    public ArrayList<Location> getMoveLocations() {
        return GridWorldUtilities.getEmptyLocations(getGrid());
    }

    /** Given null, makeMove removes the critter. */
    @Override
    public Location selectMoveLocation(ArrayList<Location> locations) {
        return locations.isEmpty() ? null : super.selectMoveLocation(locations);
    }
}
