package info.gridworld.actor;

import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.awt.Color;
import org.jspecify.annotations.Nullable;

/** Something with a colour and a direction, which knows its place in a grid and can act. */
public class Actor {
    private @Nullable Color color = Color.BLUE;
    private int direction = Location.NORTH;

    // Both are null, or neither.
    private @Nullable Grid<Actor> grid;
    private @Nullable Location location;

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
        direction = Math.floorMod(newDirection, Location.FULL_CIRCLE);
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
        gr.put(loc, this);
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
        home().remove(location);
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
            home.remove(location);
            evict(home, newLocation);
            location = newLocation;
            home.put(newLocation, this);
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
            throw new IllegalStateException(name() + " is not in a grid: it was never added, or has been removed");
        }
        if (grid.get(location) != this) {
            throw new IllegalStateException(name() + " is no longer at " + location
                    + ": use putSelfInGrid and removeSelfFromGrid on actors, not the grid's put and remove");
        }
        return grid;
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
