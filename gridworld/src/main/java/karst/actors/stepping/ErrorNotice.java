package karst.actors.stepping;

import info.gridworld.actor.Actor;
import info.gridworld.grid.Location;
import java.util.Optional;
import karst.actors.runtime.ClassLabels;
import karst.actors.runtime.Displacement;
import karst.actors.runtime.UserStackFrames;

/**
 * The notice that a window or a terminal shows when the program's code throws or hangs.
 *
 * @param text a sentence that names the actor and the student's line, as far as they are known
 * @param cell where that actor is
 */
public record ErrorNotice(String text, Optional<Location> cell) {

    static ErrorNotice thrown(String job, Optional<Object> actor, Throwable failure) {
        Optional<Displacement> displacement = Displacement.behind(failure);
        if (displacement.isPresent()) {
            return new ErrorNotice(
                    job + " failed because " + failure.getMessage() + ".", displacement.map(Displacement::culpritCell));
        }
        String what =
                failure.getClass().getSimpleName() + (failure.getMessage() == null ? "" : ": " + failure.getMessage());
        return new ErrorNotice(job + " failed" + where(actor, failure.getStackTrace()) + ". " + what, cellOf(actor));
    }

    static ErrorNotice stuck(String job, Optional<Object> actor, StackTraceElement[] trace) {
        return new ErrorNotice(job + " has not come back. It is stuck" + where(actor, trace) + ".", cellOf(actor));
    }

    private static String where(Optional<Object> actor, StackTraceElement[] trace) {
        return actor.map(culprit -> " in the " + ClassLabels.nameOf(culprit.getClass()))
                        .orElse("")
                + cellOf(actor).map(cell -> " at " + cell).orElse("")
                + UserStackFrames.lineIn(trace)
                        .map(line -> (actor.isPresent() ? ", on " : " on ") + line)
                        .orElse("");
    }

    private static Optional<Location> cellOf(Optional<Object> culprit) {
        try {
            return culprit.filter(Actor.class::isInstance).map(actor -> ((Actor) actor).getLocation());
        } catch (RuntimeException overriddenAndBroken) {
            return Optional.empty();
        }
    }
}
