package info.gridworld.actor;

import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import info.gridworld.world.World;
import java.util.List;
import karst.actors.cells.Population;
import karst.actors.runtime.TurnTracker;
import org.jspecify.annotations.Nullable;

/** A world whose occupants are actors, each of which acts once in a step. */
public class ActorWorld extends World<Actor> {

    /** Makes a world with an empty grid of 10 x 10. */
    public ActorWorld() {}

    /** Makes a world with a grid. */
    public ActorWorld(Grid<Actor> grid) {
        super(grid);
    }

    @Override
    public void show() {
        if (getMessage() == null) {
            setMessage("Click on a grid location to construct or manipulate an actor.");
        }
        super.show();
    }

    /**
     * Lets each actor act, in the order of the grid's occupied locations. One that has left the grid by its turn is
     * passed over, and a newcomer waits for the next step. An exception abandons the step.
     */
    @Override
    @SuppressWarnings("ReferenceEquality") // It must be the very same grid.
    public void step() {
        Grid<Actor> grid = getGrid();
        TurnTracker turns = TurnTracker.ofThisThread();
        List<Actor> actors = Population.occupantsOf(grid);
        for (int turn = 0; turn < actors.size(); turn++) {
            Actor actor = actors.get(turn);
            if (actor.getGrid() == grid) {
                turns.beginTurn(actors, turn);
                actor.act();
            }
        }
        turns.endTurn();
    }

    /** Has an actor put itself in a cell. */
    @Override
    public void add(Location loc, Actor occupant) {
        occupant.putSelfInGrid(getGrid(), loc);
    }

    /** Adds an actor in a random empty cell, or does nothing if the grid is full. */
    public void add(Actor occupant) {
        Location cell = getRandomEmptyLocation();
        if (cell != null) {
            add(cell, occupant);
        }
    }

    /** Has the actor in a cell remove itself, and returns it; or returns null if the cell is empty. */
    @Override
    public @Nullable Actor remove(Location loc) {
        Actor occupant = getGrid().get(loc);
        if (occupant != null) {
            occupant.removeSelfFromGrid();
        }
        return occupant;
    }
}
