package karst.actors.runtime;

import info.gridworld.grid.Location;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A call of a grid's {@code put} or {@code remove} that left an actor wrong about where it is. GridWorld allows the
 * call, and fails only when that actor is next moved or removed, so this is kept until then to say who is at fault.
 *
 * @param culprit the class of the actor whose turn it was, if it was anyone's
 * @param culpritCell where that actor stood
 * @param kind what the call did
 * @param victim the class of the actor that it was done to
 * @param cell the cell that was written
 * @param line the program's line that made the call, such as {@code Thief.java:9}
 */
public record Displacement(
        @Nullable Class<?> culprit,
        @Nullable Location culpritCell,
        Kind kind,
        Class<?> victim,
        Location cell,
        @Nullable String line) {

    /** What a write did to an actor. */
    public enum Kind {
        /** Took it out of its cell. */
        REMOVED("removed the %s at %s with the grid's remove", "removeSelfFromGrid or moveTo"),
        /** Put another in its cell. */
        REPLACED("displaced the %s at %s with the grid's put", "putSelfInGrid or moveTo"),
        /** Put it in a cell that it does not know of. */
        PLACED("placed the %s at %s with the grid's put", "putSelfInGrid or moveTo");

        private final String template;
        private final String remedy;

        Kind(String template, String remedy) {
            this.template = template;
            this.remedy = remedy;
        }
    }

    /** Carries a displacement as a cause, since the exception itself must be a plain IllegalStateException. */
    private static final class Cause extends Exception {
        private static final long serialVersionUID = 1L;

        private final transient Displacement displacement;

        Cause(Displacement displacement) {
            super(displacement.line(), null, false, false);
            this.displacement = displacement;
        }
    }

    /** Returns the displacement that a failure comes of, if it comes of one. */
    public static Optional<Displacement> behind(Throwable failure) {
        return failure.getClass() == IllegalStateException.class && failure.getCause() instanceof Cause cause
                ? Optional.of(cause.displacement)
                : Optional.empty();
    }

    /** Returns the culprit's class without its package, or "the program". */
    public String culpritName() {
        return culprit == null ? "the program" : ClassLabels.withoutPackage(culprit);
    }

    /** Says what was done, where, and what to do instead, reading on from the culprit's name and cell. */
    public String explanation() {
        return kind.template.formatted(ClassLabels.withoutPackage(victim), cell) + (line == null ? "" : " in " + line)
                + ", which does not tell the actor; use " + kind.remedy;
    }

    /** Returns the exception for the actor to throw. */
    public IllegalStateException toException() {
        String who = culpritName() + (culpritCell == null ? "" : " at " + culpritCell);
        return new IllegalStateException(who + " " + explanation(), new Cause(this));
    }
}
