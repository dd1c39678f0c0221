package karst.actors.tracking;

import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The target of a tracking critter, and how it is tracked. Critters with equal goals share a {@link TrackingField}.
 *
 * @param target an actor, or a class of them
 * @param fleesWithin how far away a threat is still fled, which decides where the refuges are; empty for a chase
 * @param obstacles the classes of actor to go round
 */
public record TrackingGoal(Object target, OptionalDouble fleesWithin, Set<Class<?>> obstacles) {
    /** Returns the chase of the same target, whose distances are the same as a flight's. */
    TrackingGoal asChase() {
        return new TrackingGoal(target, OptionalDouble.empty(), obstacles);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // An equal actor is still another one.
    public boolean equals(@Nullable Object other) {
        return other instanceof TrackingGoal goal
                && target == goal.target
                && fleesWithin.equals(goal.fleesWithin)
                && obstacles.equals(goal.obstacles);
    }

    @Override
    public int hashCode() {
        return Objects.hash(System.identityHashCode(target), fleesWithin, obstacles);
    }
}
