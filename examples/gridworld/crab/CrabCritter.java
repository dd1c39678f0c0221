import info.gridworld.actor.Actor;
import info.gridworld.actor.Critter;
import info.gridworld.grid.Location;
import java.awt.Color;
import java.util.ArrayList;

/** A critter that eats what is in front of it, and walks sideways. */
public class CrabCritter extends Critter {
    private static final int[] CLAWS = {Location.AHEAD, Location.HALF_LEFT, Location.HALF_RIGHT};
    private static final int[] SIDES = {Location.LEFT, Location.RIGHT};

    public CrabCritter() {
        setColor(Color.RED);
    }

    /** Returns the actors within reach of its claws. */
    @Override
    public ArrayList<Actor> getActors() {
        ArrayList<Actor> inReach = new ArrayList<>();
        for (Location cell : getLocationsInDirections(CLAWS)) {
            inReach.add(getGrid().get(cell));
        }
        inReach.removeIf(actor -> actor == null);
        return inReach;
    }

    /** Returns the empty cells at its sides. */
    @Override
    public ArrayList<Location> getMoveLocations() {
        ArrayList<Location> free = getLocationsInDirections(SIDES);
        free.removeIf(cell -> getGrid().get(cell) != null);
        return free;
    }

    /** Moves without turning; or, if it is stuck, turns left or right. */
    @Override
    public void makeMove(Location destination) {
        if (getLocation().equals(destination)) {
            setDirection(getDirection() + (Math.random() < 0.5 ? Location.LEFT : Location.RIGHT));
        } else {
            super.makeMove(destination);
        }
    }

    /** Returns the valid cells beside it at these bearings, where 0 is straight ahead. */
    public ArrayList<Location> getLocationsInDirections(int[] bearings) {
        ArrayList<Location> cells = new ArrayList<>();
        for (int bearing : bearings) {
            cells.add(getLocation().getAdjacentLocation(getDirection() + bearing));
        }
        cells.removeIf(cell -> !getGrid().isValid(cell));
        return cells;
    }
}
