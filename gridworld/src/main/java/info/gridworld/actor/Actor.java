package info.gridworld.actor;

import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.awt.Color;
import karst.actors.runtime.ClassLabels;
import karst.actors.runtime.Displacement;
import karst.actors.runtime.TurnTracker;
import karst.actors.runtime.UserStackFrames;
import karst.actors.store.GridBase;
import karst.actors.store.OccupantBase;
import karst.actors.store.PlacementListener;
import org.jspecify.annotations.Nullable;

/** Something with a colour and a direction, which knows its place in a grid and can act. */
public class Actor extends OccupantBase {
    private @Nullable Color color = Color.BLUE;

    /** A short, so that an actor and a plain critter take 32 bytes. */
    private short direction = Location.NORTH;

    // Both are null, or neither.
    private @Nullable Grid<Actor> grid;
    private @Nullable Location location;

    /** Whether the actor itself is writing to its grid. */
    private boolean isWriting;

    /** Makes a blue actor that faces north and is in no grid. */
    public Actor() {
        super(DisplacementMonitor.CLEAN);
    }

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
        setDisplacement(null);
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
        Displacement displacement = ((DisplacementMonitor) PlacementListener.of(this)).displacement();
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

    @SuppressWarnings("ReferenceEquality") // An equal grid is still another one.
    private boolean isAt(Object written, int row, int col) {
        return grid == written && location != null && location.getRow() == row && location.getCol() == col;
    }

    private void noteDisplacement(Displacement.Kind kind, int row, int col) {
        Object culprit = TurnTracker.ofThisThread().actor().orElse(null);
        setDisplacement(new Displacement(
                culprit == null ? null : culprit.getClass(),
                culprit instanceof Actor actor ? actor.location : null,
                kind,
                getClass(),
                new Location(row, col),
                UserStackFrames.callingLine().orElse(null)));
    }

    private void setDisplacement(@Nullable Displacement latest) {
        PlacementListener.set(this, latest == null ? DisplacementMonitor.CLEAN : new DisplacementMonitor(latest));
    }

    private static void evict(Grid<Actor> grid, Location cell) {
        Actor occupant = grid.get(cell);
        if (occupant != null) {
            occupant.removeSelfFromGrid();
        }
    }

    private String name() {
        return "this " + ClassLabels.withoutPackage(getClass());
    }

    /**
     * The listener that records who wrote an actor's cell without telling it. A grid that is not the actor's own may
     * hold it freely. The record is kept here, and not in one more field, so that an actor stays at 32 bytes.
     *
     * @param displacement the last write that left the actor wrong about where it is, if any
     */
    private record DisplacementMonitor(@Nullable Displacement displacement) implements PlacementListener {
        static final DisplacementMonitor CLEAN = new DisplacementMonitor(null);

        @Override
        @SuppressWarnings("ReferenceEquality") // An equal grid is still another one.
        public void placed(OccupantBase occupant, GridBase written, int row, int col) {
            Actor actor = (Actor) occupant;
            if (actor.isWriting) {
                return;
            }
            if (actor.isAt(written, row, col)) {
                actor.setDisplacement(null);
            } else if (actor.grid == null || actor.grid == written) {
                actor.noteDisplacement(Displacement.Kind.PLACED, row, col);
            }
        }

        @Override
        public void removed(OccupantBase occupant, GridBase written, int row, int col, boolean isOverwritten) {
            Actor actor = (Actor) occupant;
            if (!actor.isWriting && actor.isAt(written, row, col)) {
                actor.noteDisplacement(
                        isOverwritten ? Displacement.Kind.REPLACED : Displacement.Kind.REMOVED, row, col);
            }
        }
    }
}
