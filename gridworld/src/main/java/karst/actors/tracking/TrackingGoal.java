package karst.actors.tracking;

import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a tracking critter wants. Critters whose pursuits are equal share a {@link TrackingField}.
 *
 * @param quarry an actor, or a class of them
 * @param fleesWithin how far away a threat is still fled, which decides where the refuges are; empty for a chase
 * @param obstacles the classes of actor to go round
 */
public record TrackingGoal(Object quarry, OptionalDouble fleesWithin, Set<Class<?>> obstacles) {
    /** Returns the chase of the same quarry, whose distances are the same as a flight's. */
    TrackingGoal asChase() {
        return new TrackingGoal(quarry, OptionalDouble.empty(), obstacles);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // An equal actor is still another one.
    public boolean equals(@Nullable Object other) {
        return other instanceof TrackingGoal pursuit
                && quarry == pursuit.quarry
                && fleesWithin.equals(pursuit.fleesWithin)
                && obstacles.equals(pursuit.obstacles);
    }

    @Override
    public int hashCode() {
        return Objects.hash(System.identityHashCode(quarry), fleesWithin, obstacles);
    }
}
