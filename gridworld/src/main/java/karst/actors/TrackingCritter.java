package karst.actors;

import info.gridworld.actor.Actor;
import info.gridworld.actor.Critter;
import info.gridworld.actor.Rock;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.util.ArrayList;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import karst.actors.cells.GridAreas;
import karst.actors.cells.WallCorners;
import karst.actors.tracking.FlowSample;
import karst.actors.tracking.TrackingFieldCache;
import karst.actors.tracking.TrackingGoal;
import org.jspecify.annotations.Nullable;

/**
 * A critter that chases or flees by the shortest route, round walls and rocks, in any grid. Until it is told which, and
 * while its target is out of reach, it wanders. It eats as any critter does, and so spares other critters: override
 * {@link #processActors} to say what becomes of a target that it has caught up with.
 *
 * <pre>{@code
 * TrackingCritter wolf = new TrackingCritter();
 * wolf.chase(Bug.class);
 * wolf.setRange(12);
 * }</pre>
 *
 * <p>All that chase one target share one flow field, as do all that flee one within the same range, so a thousand cost
 * little more than one. They move by the grid as it was when the first of them acted in this step, and the field is
 * made again only if the target, a wall or an obstacle has moved. That takes time for each cell that is nearer to the
 * target than the farthest chaser, or within the range of those that flee.
 *
 * <p>It never steps diagonally past the corner of a wall. Where an actor that is no obstacle stands in its way, it
 * takes any other step that gains ground, or waits.
 */
@SuppressWarnings({"NonApiType", "NullAway"}) // ArrayList is the contract, and a critter that acts is in a grid.
public class TrackingCritter extends Critter {
    private static final int LONGEST_RANGE_IF_VAST = 1_000;

    private @Nullable Object target;
    private boolean flees;
    private double range = Double.POSITIVE_INFINITY;
    private Set<Class<?>> obstacles = Set.of(Rock.class);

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
        target = null;
    }

    /**
     * From now on its routes go round the actors of a class and its subclasses, as they go round rocks.
     *
     * @throws IllegalArgumentException if this critter is one of them
     */
    public void avoid(Class<? extends Actor> kind) {
        checkNotItself(kind, "avoid");
        obstacles = Stream.concat(obstacles.stream(), Stream.of(kind)).collect(Collectors.toUnmodifiableSet());
    }

    /**
     * Says how long a route may be for it to notice its target; a diagonal step counts as the square root of 2. At
     * first the range is infinite. In a grid that is unbounded or has a side of more than 8,192 cells, that means 50,
     * and no range reaches beyond 1,000.
     *
     * @throws IllegalArgumentException if the range is negative
     */
    public void setRange(double newRange) {
        if (!(newRange >= 0)) {
            throw new IllegalArgumentException("a range of " + newRange + " is not 0 or more");
        }
        range = newRange;
    }

    /** Returns the length of the shortest route to its target now, or infinity if there is none within its range. */
    public double getDistance() {
        return sample(true).distance();
    }

    /** Returns its neighbours, but for any that two walls, meeting at their corners, keep from it. */
    @Override
    public ArrayList<Actor> getActors() {
        return WallCorners.withinReach(getGrid(), getLocation(), super.getActors(), Actor::getLocation);
    }

    /** Returns the next cell of its route if that is empty, or else the others that gain ground. */
    @Override
    public ArrayList<Location> getMoveLocations() {
        ArrayList<Location> steps = super.getMoveLocations();
        steps.removeIf(step -> WallCorners.passedBy(getGrid(), getLocation(), step) > 0);
        FlowSample sample = sample(false);
        if (!sample.isKnown()) {
            return steps;
        }
        Location here = getLocation();
        Location best = sample.nextFrom(here);
        if (steps.contains(best) || best.equals(here) || sample.endsAtTarget()) {
            steps.removeIf(step -> !step.equals(best));
        } else {
            steps.removeIf(step -> !sample.makesProgress(here, step));
        }
        return steps;
    }

    private void track(Object other, boolean away) {
        checkNotItself(other, away ? "flee" : "chase");
        target = other;
        flees = away;
    }

    @SuppressWarnings("ReferenceEquality") // An equal actor is still another one.
    private void checkNotItself(Object other, String verb) {
        if (Objects.requireNonNull(other, () -> "there is nothing to " + verb + ": it is null") == this
                || (other instanceof Class<?> kind && kind.isInstance(this))) {
            throw new IllegalArgumentException(
                    "this " + getClass().getName() + " cannot " + verb + " itself or its own kind");
        }
    }

    /** Returns the way to or from its target, as of this step. If asked to, it gives the distance as of now. */
    private FlowSample sample(boolean isUpToDate) {
        Grid<Actor> grid = getGrid();
        if (target == null || grid == null) {
            return FlowSample.NONE;
        }
        double reach = !GridAreas.isVast(grid)
                ? range
                : Double.isInfinite(range) ? GridAreas.USUAL_RANGE : Math.min(range, LONGEST_RANGE_IF_VAST);
        TrackingGoal goal =
                new TrackingGoal(target, flees ? OptionalDouble.of(reach) : OptionalDouble.empty(), obstacles);
        FlowSample sample = TrackingFieldCache.sample(getLocation(), reach, goal, grid, isUpToDate);
        return sample.distance() <= reach ? sample : FlowSample.NONE;
    }
}
