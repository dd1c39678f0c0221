package info.gridworld.actor;

import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.awt.Color;
import karst.actors.cells.WallCorners;
import org.jspecify.annotations.Nullable;

/** Walks straight ahead and leaves a trail of flowers. When it cannot, it turns. */
@SuppressWarnings({"NullAway", "this-escape"
}) // An actor in a grid has a location, and constructors must call setColor.
public class Bug extends Actor {

    /** Makes a red bug. */
    public Bug() {
        this(Color.RED);
    }

    /** Makes a bug of a colour. */
    public Bug(@Nullable Color bugColor) {
        setColor(bugColor);
    }

    /** Moves if it can, and otherwise turns. */
    @Override
    public void act() {
        if (canMove()) {
            move();
        } else {
            turn();
        }
    }

    /** Turns 45 degrees to the right. */
    public void turn() {
        setDirection(getDirection() + Location.HALF_RIGHT);
    }

    /** Tells whether the cell ahead is valid, empty but for any flower, and not sealed off by a maze's walls. */
    public boolean canMove() {
        Grid<Actor> grid = getGrid();
        if (grid == null) {
            return false;
        }
        Location here = getLocation();
        Location ahead = here.getAdjacentLocation(getDirection());
        if (!grid.isValid(ahead) || WallCorners.sealOffInMaze(grid, here, ahead)) {
            return false;
        }
        Actor inTheWay = grid.get(ahead);
        return inTheWay == null || inTheWay instanceof Flower;
    }

    /**
     * Steps ahead whatever is there, or off the grid, and leaves a flower of its own colour behind. It stays where it
     * is if two walls of a maze touch at their corners before the open cell ahead.
     */
    public void move() {
        Grid<Actor> grid = getGrid();
        if (grid == null) {
            return;
        }
        Location vacated = getLocation();
        Location ahead = vacated.getAdjacentLocation(getDirection());
        if (!grid.isValid(ahead)) {
            removeSelfFromGrid();
        } else if (WallCorners.sealOffInMaze(grid, vacated, ahead)) {
            return;
        } else {
            moveTo(ahead);
        }
        new Flower(getColor()).putSelfInGrid(grid, vacated);
    }
}
