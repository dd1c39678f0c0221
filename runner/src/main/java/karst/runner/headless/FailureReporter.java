package karst.runner.headless;

import info.gridworld.actor.Actor;
import info.gridworld.grid.Location;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import karst.actors.runtime.ClassLabels;
import karst.actors.runtime.Displacement;
import karst.runner.execute.Execution;
import karst.runner.execute.ProgramFailure;
import karst.runner.execute.ProgramFailure.Kind;
import karst.runner.execute.StackTraces;
import karst.text.Texts;
import org.jspecify.annotations.Nullable;

/**
 * Turns a timeout or an exception into a {@link ProgramFailure} that names the step, the actor and the line. What it
 * has to ask the program, it asks on a thread of the run.
 */
final class FailureReporter {
    static final Origin MAIN = new Origin(null, "main", "");
    static final Origin OTHER_THREAD = new Origin(null, "another thread of the program", "");

    private static final long ANSWER_SECONDS = 2;

    /** Once compiled, code that often throws one of these leaves out its message and its trace. */
    private static final Set<Class<?>> THROWN_BY_JAVA = Set.of(
            NullPointerException.class,
            ArithmeticException.class,
            ArrayIndexOutOfBoundsException.class,
            ArrayStoreException.class,
            ClassCastException.class);

    private final Execution execution;
    private final Duration timeout;

    /**
     * The code that was running.
     *
     * @param step the last to have begun, if any had
     * @param name such as "step 3: BoxBug"
     * @param cell such as " at 2,3", or nothing
     */
    record Origin(@Nullable Long step, String name, String cell) {}

    FailureReporter(Execution execution, Duration timeout) {
        this.execution = execution;
        this.timeout = timeout;
    }

    Origin originIn(WorldStepper stepper) throws InterruptedException {
        WorldStepper.Position position = stepper.position();
        Object actor = stepper.actor().orElse(null);
        String name = actor == null ? "the program" : ClassLabels.withoutPackage(actor.getClass());
        String cell = actor instanceof Actor placed ? askOr("", () -> placeOf(placed.getLocation())) : "";
        return new Origin(position.step(), position.when() + ": " + name, cell);
    }

    /** Takes the place in the program's text, such as " in BoxBug.java:17", or nothing. */
    ProgramFailure timedOut(Origin who, String line) {
        String advice = " after " + Texts.rounded((double) timeout.toNanos() / 1e9, 3)
                + " s; if it needs longer, raise --timeout";
        return new ProgramFailure(
                Kind.TIMEOUT,
                who.step(),
                who.name() + who.cell() + " is still running" + line + advice,
                who.name() + " is still running" + line + advice,
                "timeout");
    }

    ProgramFailure threw(Origin who, Throwable thrown) throws InterruptedException {
        Throwable cause = StackTraces.unwrapped(thrown);
        Displacement displacement = Displacement.behind(cause).orElse(null);
        if (displacement != null) {
            String account = (who.step() == null ? "" : "step " + who.step() + ": ") + displacement.culpritName()
                    + placeOf(displacement.culpritCell()) + " " + displacement.explanation();
            return new ProgramFailure(Kind.EXCEPTION, who.step(), account, account, account);
        }
        String briefly = " threw " + ClassLabels.withoutPackage(cause.getClass());
        String message = who.name() + who.cell() + askOr(briefly, () -> " " + ProgramFailure.describe(thrown));
        if (cause instanceof OutOfMemoryError) {
            return outOfMemory(who, message);
        }
        boolean overflowed = cause instanceof StackOverflowError;
        return new ProgramFailure(
                Kind.EXCEPTION,
                who.step(),
                message,
                overflowed
                        ? who.name() + briefly + StackTraces.placeOf(cause) + ": its calls nest too deeply"
                        : message,
                (overflowed || THROWN_BY_JAVA.contains(cause.getClass()))
                        ? who.name() + who.cell() + briefly
                        : message);
    }

    /** Returns the failure of a thread that died without even the memory to say so. */
    static ProgramFailure diedSilently(WorldStepper.Position position) {
        Origin who = new Origin(position.step(), position.when() + ": the program", "");
        return outOfMemory(who, who.name() + " ran out of memory");
    }

    static ProgramFailure exited(long step, String message) {
        return new ProgramFailure(Kind.EXCEPTION, step == 0 ? null : step, message, message, message);
    }

    private static ProgramFailure outOfMemory(Origin who, String message) {
        return new ProgramFailure(
                Kind.OUT_OF_MEMORY, who.step(), message, who.name() + " ran out of memory", "out of memory");
    }

    private static String placeOf(@Nullable Location cell) {
        return cell == null ? "" : " at " + cell.getRow() + "," + cell.getCol();
    }

    /** A program that has already gone wrong may not answer. */
    private String askOr(String fallback, Callable<String> question) throws InterruptedException {
        FutureTask<String> task = new FutureTask<>(question);
        execution.newThread("question", task).start();
        try {
            return task.get(ANSWER_SECONDS, TimeUnit.SECONDS);
        } catch (ExecutionException | TimeoutException noAnswer) {
            return fallback;
        }
    }
}
