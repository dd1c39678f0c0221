package info.gridworld.actor;

import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.util.ArrayList;
import karst.actors.cells.WallCorners;
import karst.actors.runtime.RunContext;
import karst.actors.store.GridInternals;
import karst.actors.store.Occupants;
import karst.actors.store.OverrideDetector;
import org.jspecify.annotations.Nullable;

/**
 * Deals with some actors, and then moves. A subclass changes one or more of the five stages rather than {@link #act}.
 * As it is, a critter eats its neighbours and steps to a random empty cell beside it.
 */
@SuppressWarnings({"NonApiType", "NullAway"}) // ArrayList is the contract, and a critter that acts is in a grid.
public class Critter extends Actor {
    private static final OverrideDetector CHOICE =
            new OverrideDetector(Critter.class, "getMoveLocations", "selectMoveLocation", "getGrid", "getLocation");

    private final boolean overridesChoice = CHOICE.isOverriddenIn(getClass());

    /** Makes a blue critter. */
    public Critter() {}

    /**
     * Goes through the five stages, if the critter is in a grid. In a maze, the actors and cells that lie beyond two
     * walls which touch at their corners are left out of the lists, even of a subclass's.
     */
    @Override
    public void act() {
        Grid<Actor> grid = getGrid();
        if (grid == null) {
            return;
        }
        if (!GridInternals.of(grid).isMaze()) {
            processActors(getActors());
            makeMove(overridesChoice ? selectMoveLocation(getMoveLocations()) : walk());
            return;
        }
        processActors(WallCorners.withinReachInMaze(grid, getLocation(), getActors(), Actor::getLocation));
        ArrayList<Location> cells = getMoveLocations();
        makeMove(selectMoveLocation(WallCorners.withinReachInMaze(getGrid(), getLocation(), cells, cell -> cell)));
    }

    /** Picks the very cell that the list and its one draw would, without making the list if the grid allows. */
    private @Nullable Location walk() {
        Occupants<?> cells = GridInternals.of(getGrid()).occupantsForNeighbors();
        Location here = getLocation();
        if (cells == null || here.getClass() != Location.class) {
            return selectMoveLocation(getMoveLocations());
        }
        int empty = cells.around(here.getRow(), here.getCol(), false);
        if (empty == 0) {
            return here;
        }
        int drawn = (int) (RunContext.random() * Integer.bitCount(empty));
        return Occupants.neighbor(here.getRow(), here.getCol(), empty, drawn, Location::new);
    }

    /** Returns the actors to deal with: the neighbours. */
    public ArrayList<Actor> getActors() {
        return getGrid().getNeighbors(getLocation());
    }

    /** Deals with them: eats all but rocks and critters. */
    public void processActors(ArrayList<Actor> actors) {
        for (Actor actor : actors) {
            if (!(actor instanceof Rock || actor instanceof Critter)) {
                actor.removeSelfFromGrid();
            }
        }
    }

    /** Returns the cells that it might move to: the empty ones beside it. */
    public ArrayList<Location> getMoveLocations() {
        return getGrid().getEmptyAdjacentLocations(getLocation());
    }

    /** Picks one of them with a single random draw; or its own cell, with no draw, if there are none. */
    public @Nullable Location selectMoveLocation(ArrayList<Location> locs) {
        return locs.isEmpty() ? getLocation() : locs.get((int) (RunContext.random() * locs.size()));
    }

    /** Moves there without turning, or leaves the grid if the location is null. */
    public void makeMove(@Nullable Location loc) {
        if (loc == null) {
            removeSelfFromGrid();
        } else {
            moveTo(loc);
        }
    }
}
