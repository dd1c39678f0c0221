package info.gridworld.actor;

import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.awt.Color;
import karst.actors.runtime.Displacement;
import karst.actors.runtime.TurnTracker;
import karst.actors.runtime.UserStackFrames;
import karst.actors.store.GridWrites;
import org.jspecify.annotations.Nullable;

/** Something with a colour and a direction, which knows its place in a grid and can act. */
public class Actor {
    static {
        GridWrites.listenToAll(Actor::noteWrite);
    }

    private @Nullable Color color = Color.BLUE;

    /** A short, so that an actor and a plain critter take 32 bytes. */
    private short direction = Location.NORTH;

    // Both are null, or neither.
    private @Nullable Grid<Actor> grid;
    private @Nullable Location location;

    /** Whether the actor itself is writing to its grid. */
    private boolean isWriting;

    /** The last write of a grid that left this actor wrong about where it is. */
    private @Nullable Displacement displacement;

    /** Makes a blue actor that faces north and is in no grid. */
    public Actor() {}

    /** Returns the colour, which may be null. */
    public @Nullable Color getColor() {
        return color;
    }

    /** Sets the colour. With null, the actor's picture is shown untinted. */
    public void setColor(@Nullable Color newColor) {
        color = newColor;
    }

    /** Returns the direction, from 0 to 359 degrees clockwise from north. */
    public int getDirection() {
        return direction;
    }

    /** Sets the direction. Any number of degrees will do; it is wrapped but not rounded. */
    public void setDirection(int newDirection) {
        direction = (short) Math.floorMod(newDirection, Location.FULL_CIRCLE);
    }

    /** Returns the actor's grid, or null if it is in none. */
    public @Nullable Grid<Actor> getGrid() {
        return grid;
    }

    /** Returns the actor's cell, or null if it is in no grid. */
    public @Nullable Location getLocation() {
        return location;
    }

    /** Turns round. Subclasses override this to do something else in their turn. */
    public void act() {
        setDirection(getDirection() + Location.HALF_CIRCLE);
    }

    /**
     * Enters a cell of a grid. Whoever is there is removed.
     *
     * @throws IllegalStateException if the actor is in a grid already
     */
    public void putSelfInGrid(Grid<Actor> gr, Location loc) {
        if (grid != null) {
            throw new IllegalStateException(name() + " is in a grid already, at " + location);
        }
        evict(gr, loc);
        enter(gr, loc);
        displacement = null;
        grid = gr;
        location = loc;
    }

    /**
     * Leaves the grid.
     *
     * @throws IllegalStateException if the actor is in no grid, or its cell no longer holds it
     */
    @SuppressWarnings("NullAway") // There is a location wherever there is a grid.
    public void removeSelfFromGrid() {
        leave(home(), location);
        grid = null;
        location = null;
    }

    /**
     * Goes to another cell, without turning. Whoever is there is removed.
     *
     * @throws IllegalStateException if the actor is in no grid, or its cell no longer holds it
     * @throws IllegalArgumentException if the cell is not valid
     */
    @SuppressWarnings("NullAway") // There is a location wherever there is a grid.
    public void moveTo(Location newLocation) {
        Grid<Actor> home = home();
        if (!home.isValid(newLocation)) {
            throw new IllegalArgumentException(
                    name() + " cannot move to " + newLocation + ", which is not in its grid");
        }
        if (!newLocation.equals(location)) {
            leave(home, location);
            evict(home, newLocation);
            location = newLocation;
            enter(home, newLocation);
        }
    }

    /** Returns the class's name, with the location, direction and colour. */
    @Override
    public String toString() {
        return getClass().getName() + "[location=" + location + ",direction=" + direction + ",color=" + color + "]";
    }

    /** Returns the grid, having checked that it agrees about where this actor is. */
    @SuppressWarnings("ReferenceEquality") // An equal actor is still another one.
    private Grid<Actor> home() {
        if (grid == null || location == null) {
            throw misplaced(" is not in a grid: it was never added, or has been removed");
        }
        if (grid.get(location) != this) {
            throw misplaced(" is no longer at " + location + ": other code took it out with the grid's put or remove;"
                    + " use putSelfInGrid, moveTo and removeSelfFromGrid on actors");
        }
        return grid;
    }

    private IllegalStateException misplaced(String symptom) {
        return displacement != null ? displacement.toException() : new IllegalStateException(name() + symptom);
    }

    private void enter(Grid<Actor> home, Location cell) {
        isWriting = true;
        try {
            home.put(cell, this);
        } finally {
            isWriting = false;
        }
    }

    private void leave(Grid<Actor> home, Location cell) {
        isWriting = true;
        try {
            home.remove(cell);
        } finally {
            isWriting = false;
        }
    }

    /** Records who wrote an actor's cell without telling it. A grid that is not the actor's own may hold it freely. */
    @SuppressWarnings("ReferenceEquality") // An equal grid is still another one.
    private static void noteWrite(Object written, int row, int col, @Nullable Object before, @Nullable Object after) {
        if (before instanceof Actor old && !old.isWriting && old.isAt(written, row, col)) {
            old.noteDisplacement(after == null ? Displacement.Kind.REMOVED : Displacement.Kind.REPLACED, row, col);
        }
        if (after instanceof Actor placed && !placed.isWriting) {
            if (placed.isAt(written, row, col)) {
                placed.displacement = null;
            } else if (placed.grid == null || placed.grid == written) {
                placed.noteDisplacement(Displacement.Kind.PLACED, row, col);
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // Likewise.
    private boolean isAt(Object written, int row, int col) {
        return grid == written && location != null && location.getRow() == row && location.getCol() == col;
    }

    private void noteDisplacement(Displacement.Kind kind, int row, int col) {
        Object culprit = TurnTracker.ofThisThread().actor().orElse(null);
        displacement = new Displacement(
                culprit == null ? null : culprit.getClass(),
                culprit instanceof Actor actor ? actor.location : null,
                kind,
                getClass(),
                new Location(row, col),
                UserStackFrames.callingLine().orElse(null));
    }

    private static void evict(Grid<Actor> grid, Location cell) {
        Actor occupant = grid.get(cell);
        if (occupant != null) {
            occupant.removeSelfFromGrid();
        }
    }

    private String name() {
        String name = getClass().getName();
        return "this " + name.substring(name.lastIndexOf('.') + 1);
    }
}
