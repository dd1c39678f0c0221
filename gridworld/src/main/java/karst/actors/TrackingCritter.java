package karst.actors;

import info.gridworld.actor.Actor;
import info.gridworld.actor.Critter;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.util.ArrayList;
import java.util.Objects;
import karst.actors.cells.Extents;
import org.jspecify.annotations.Nullable;

/**
 * A critter that chases or flees by the shortest route, round walls and rocks, in any grid. Until it is told which, and
 * while its quarry is out of reach, it wanders. It eats as any critter does: override {@link #processActors} to say
 * what becomes of a quarry that it has caught up with.
 *
 * <pre>{@code
 * TrackingCritter wolf = new TrackingCritter();
 * wolf.chase(Sheep.class);
 * wolf.setRange(12);
 * }</pre>
 *
 * <p>All critters with the same quarry and range share one flow field, so a thousand cost little more than one. It
 * shows the grid as it was when the first of them acted in this step, and is made again only if the quarry, a wall or a
 * rock has moved. That takes time for each cell within the range.
 *
 * <p>It never steps diagonally past the corner of a wall. Where another actor is in its way, it takes any other step
 * that gains ground, or waits.
 */
@SuppressWarnings({"NonApiType", "NullAway"}) // ArrayList is the contract, and a critter that acts is in a grid.
public class TrackingCritter extends Critter {
    private @Nullable Object quarry;
    private boolean flees;
    private double range = Double.POSITIVE_INFINITY;

    /** Makes a blue critter that wanders. */
    public TrackingCritter() {}

    /** From now on it goes toward an actor, whenever that is in its grid. */
    public void chase(Actor prey) {
        track(prey, false);
    }

    /**
     * From now on it goes toward the nearest actor of a class or of its subclasses.
     *
     * @throws IllegalArgumentException if this critter is one of them, and so the nearest
     */
    public void chase(Class<? extends Actor> prey) {
        track(prey, false);
    }

    /** From now on it runs from an actor, toward open country rather than the nearest dead end. */
    public void flee(Actor threat) {
        track(threat, true);
    }

    /**
     * From now on it runs from all actors of a class or of its subclasses.
     *
     * @throws IllegalArgumentException if this critter is one of them
     */
    public void flee(Class<? extends Actor> threats) {
        track(threats, true);
    }

    /** From now on it neither chases nor flees. */
    public void wander() {
        quarry = null;
    }

    /**
     * Says how long a route may be for it to notice its quarry; a diagonal step counts as the square root of 2. At
     * first the range is infinite, which in a grid that is unbounded or has a side of more than 8,192 cells means 50.
     *
     * @throws IllegalArgumentException if the range is negative
     */
    public void setRange(double newRange) {
        if (!(newRange >= 0)) {
            throw new IllegalArgumentException("a range of " + newRange + " is not 0 or more");
        }
        range = newRange;
    }

    /** Returns the length of the shortest route to its quarry, or infinity if there is none within its range. */
    public double getDistance() {
        return (quarry == null || getGrid() == null) ? Double.POSITIVE_INFINITY : trail().distance(getLocation());
    }

    /** Returns the next cell of its route if that is empty, or else the others that gain ground. */
    @Override
    public ArrayList<Location> getMoveLocations() {
        Location here = getLocation();
        ArrayList<Location> steps = super.getMoveLocations();
        steps.removeIf(step -> passesAWall(here, step));
        Trail trail = quarry == null ? null : trail();
        if (trail == null || Double.isInfinite(trail.distance(here))) {
            return steps;
        }
        Location best = trail.next(here);
        if (steps.contains(best) || best.equals(here) || trail.distance(best) == 0) {
            steps.removeIf(step -> !step.equals(best));
        } else {
            double now = trail.distance(here);
            steps.removeIf(step -> flees ? trail.distance(step) <= now : trail.distance(step) >= now);
        }
        return steps;
    }

    @SuppressWarnings("ReferenceEquality") // An equal actor is still another one.
    private void track(Object other, boolean away) {
        if (Objects.requireNonNull(other, "the quarry is null") == this
                || (other instanceof Class<?> kind && kind.isInstance(this))) {
            throw new IllegalArgumentException("this " + getClass().getName() + " cannot " + (away ? "flee" : "chase")
                    + " itself or its own kind");
        }
        quarry = other;
        flees = away;
    }

    private Trail trail() {
        Grid<Actor> grid = getGrid();
        double reach = (Double.isInfinite(range) && Extents.isVast(grid)) ? Extents.USUAL_RANGE : range;
        return Trail.shared(grid, quarry, flees, reach);
    }

    private boolean passesAWall(Location from, Location to) {
        Grid<Actor> grid = getGrid();
        return !grid.isValid(new Location(from.getRow(), to.getCol()))
                || !grid.isValid(new Location(to.getRow(), from.getCol()));
    }
}
