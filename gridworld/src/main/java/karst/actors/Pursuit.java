package karst.actors;

import info.gridworld.actor.Actor;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a tracking critter wants. Critters whose pursuits are equal share a {@link Trail}.
 *
 * @param quarry an actor, or a class of them
 * @param fleesWithin how far away a threat is still fled, which decides where the refuges are; empty for a chase
 * @param obstacles the classes of actor to go round
 */
record Pursuit(Object quarry, OptionalDouble fleesWithin, Set<Class<?>> obstacles) {
    @SuppressWarnings("ReferenceEquality") // An equal actor is still another one.
    boolean isQuarry(@Nullable Actor actor) {
        return actor == quarry || (quarry instanceof Class<?> kind && kind.isInstance(actor));
    }

    boolean isObstacle(@Nullable Actor actor) {
        for (Class<?> kind : obstacles) {
            if (kind.isInstance(actor)) {
                return true;
            }
        }
        return false;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Likewise.
    public boolean equals(@Nullable Object other) {
        return other instanceof Pursuit pursuit
                && quarry == pursuit.quarry
                && fleesWithin.equals(pursuit.fleesWithin)
                && obstacles.equals(pursuit.obstacles);
    }

    @Override
    public int hashCode() {
        return Objects.hash(System.identityHashCode(quarry), fleesWithin, obstacles);
    }
}
