package karst.app.headless;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import info.gridworld.world.World;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import karst.actors.runtime.ExperimentData;
import karst.actors.runtime.RunContext;
import karst.actors.runtime.RunSetup;
import karst.actors.runtime.UserStackFrames;
import karst.app.cli.Commands;
import karst.app.loader.Execution;
import karst.app.loader.Program;
import karst.app.loader.Reserve;
import karst.app.loader.Stopped;
import karst.app.loader.Traces;

/**
 * Runs a program without a display, and steps the world that it shows. The program's code, even a getter, runs only on
 * the run's own threads; the caller's thread watches the clock.
 */
public final class HeadlessRun implements AutoCloseable {
    private static final long WATCH_MILLIS = 5;
    private static final long PARTING_MILLIS = 1_000;

    private final Backstage stage = new Backstage();
    private final Execution execution;
    private final CompletableFuture<Integer> exited;
    private final Inquest inquest;
    private final long seed;
    private final Duration timeout;
    private final PrintWriter err;
    private volatile boolean closed;
    private Runnable inspection = () -> {};

    /** Starts main. The program prints to {@code printed} and {@code err}, and Karst's notes go to the latter. */
    public HeadlessRun(
            Program program, RunSetup setup, long seed, Duration timeout, PrintWriter printed, PrintWriter err) {
        System.setProperty("java.awt.headless", "true");
        this.seed = seed;
        this.timeout = timeout;
        this.err = err;
        execution = program.start(new RunContext(seed, stage, setup), printed, err, stage::beforeMainSleeps);
        exited = execution.exited();
        inquest = new Inquest(execution, timeout);
    }

    /**
     * Waits for the world, steps it, and reports on it. A program that exits with status 0 just gets no more steps.
     *
     * @param observer is called on the world's thread, before the first step and after each. Its own time is not
     *     limited, and its own exceptions are passed on
     */
    public WorldReport step(long steps, Consumer<World<?>> observer) throws ProgramFailure, InterruptedException {
        World<?> world = awaitWorld();
        Stepper stepper = takeSteps(world, steps, observer);
        return lookAgain(
                stepper, () -> new WorldReport(world, seed, stepper.progress().step()));
    }

    /**
     * Steps likewise, for an observer that is all the report that is wanted.
     *
     * @param inspection is done on the calling thread every few milliseconds, and ends the wait if it throws
     */
    public void follow(long steps, Consumer<World<?>> observer, Runnable inspection)
            throws ProgramFailure, InterruptedException {
        this.inspection = inspection;
        takeSteps(awaitWorld(), steps, observer);
    }

    /** Returns the parameters that the program has asked for so far. */
    public List<ExperimentData.Question> questions() {
        return execution.questions();
    }

    private Stepper takeSteps(World<?> world, long steps, Consumer<World<?>> observer)
            throws ProgramFailure, InterruptedException {
        Stepper stepper = new Stepper(world, steps, observer, () -> closed || exited.isDone());
        boolean cutShort = watch(stepper, () -> {
                    stepper.run();
                    return true;
                })
                .isEmpty();
        checkOtherThreads();
        long done = stepper.progress().step();
        if (exited.isDone()) {
            String exit = (done == 0 ? "" : "step " + done + ": ") + describeExit();
            if (exited.join() != 0) {
                throw Inquest.exited(done, exit);
            }
            Commands.tell(exit + ", so there are no more steps", err);
        }
        if (cutShort) { // The program exited in the middle of a step, which has yet to be observed.
            lookAgain(stepper, () -> {
                observer.accept(world);
                return true;
            });
        }
        return stepper;
    }

    private <T> T lookAgain(Stepper stepper, Callable<T> look) throws ProgramFailure, InterruptedException {
        stepper.finish();
        return watch(stepper, look)
                .orElseThrow(() -> new ProgramFailure(describeExit() + " while its world was being read"));
    }

    private World<?> awaitWorld() throws ProgramFailure, InterruptedException {
        long began = System.nanoTime();
        awaitMain(began);
        awaitOtherThreads(began);
        checkOtherThreads();
        World<?> world = stage.world();
        if (world == null) {
            throw new ProgramFailure((exited.isDone() ? describeExit() : "main ended")
                    + " without showing a world, so there is nothing to step; call show() on one");
        }
        if (stage.worldsShown() > 1) {
            Commands.tell("the program shows " + stage.worldsShown() + " worlds; the last is stepped", err);
        }
        return world;
    }

    private void awaitMain(long began) throws ProgramFailure, InterruptedException {
        Thread main = execution.mainThread();
        while (main.isAlive() && !exited.isDone()) {
            if (stage.holdsMain()) {
                Commands.tell(
                        "main sleeps" + placeOf(main) + " after showing its world; --steps takes over from there", err);
                return;
            }
            if (isOverdue(began)) {
                throw inquest.overran(Inquest.MAIN, placeOf(main));
            }
            await(main);
        }
        Optional<Throwable> thrown = execution.mainEnded().getNow(Optional.empty());
        if (thrown.isPresent()) {
            throw inquest.threw(Inquest.MAIN, thrown.get());
        }
    }

    /** Main may have left the showing to the Swing thread, or to a thread of its own. */
    private void awaitOtherThreads(long began) throws ProgramFailure, InterruptedException {
        while (!exited.isDone() && (execution.hasSwingTasks() || (execution.hasThreads() && stage.world() == null))) {
            if (isOverdue(began)) {
                throw inquest.overran(Inquest.OTHER_THREAD, "");
            }
            MILLISECONDS.sleep(WATCH_MILLIS);
        }
    }

    private void checkOtherThreads() throws ProgramFailure, InterruptedException {
        CompletableFuture<Throwable> failed = execution.otherThreadFailed();
        if (failed.isDone()) {
            throw inquest.threw(Inquest.OTHER_THREAD, failed.join());
        }
    }

    /** Does a job on a thread of the run, and returns its result; or nothing, if the program exits on that thread. */
    private <T> Optional<T> watch(Stepper stepper, Callable<T> job) throws ProgramFailure, InterruptedException {
        FutureTask<T> task = new FutureTask<>(() -> {
            try {
                return job.call();
            } catch (Throwable thrown) {
                Reserve.release();
                throw thrown;
            }
        });
        Thread thread = execution.newThread("world", task);
        thread.start();
        // This loop makes no objects, since the program may be filling the heap.
        while (thread.isAlive()) {
            Stepper.Progress progress = stepper.progress();
            if (isOverdue(progress.since()) && (progress.isStepping() || isStudents(thread.getStackTrace()))) {
                String line = placeOf(thread);
                throw inquest.overran(inquest.culpritIn(stepper), line);
            }
            await(thread);
        }
        try {
            return Optional.of(task.get(0, SECONDS));
        } catch (TimeoutException diedUnheard) {
            throw Inquest.diedUnheard(stepper.progress());
        } catch (ExecutionException failure) {
            Throwable thrown = Objects.requireNonNull(failure.getCause());
            if (thrown instanceof Stopped) {
                return Optional.empty();
            }
            throw blame(stepper, thrown);
        }
    }

    /** Returns the program's failure; or throws what was thrown, if that was Karst's own doing. */
    private ProgramFailure blame(Stepper stepper, Throwable thrown) throws InterruptedException {
        if (!stepper.progress().isStepping() && !isStudents(thrown.getStackTrace())) {
            if (thrown instanceof RuntimeException own) {
                throw own;
            }
            if (thrown instanceof OutOfMemoryError own) {
                throw own;
            }
        }
        return inquest.threw(inquest.culpritIn(stepper), thrown);
    }

    private String describeExit() {
        return "the program called System.exit(" + exited.join() + ")";
    }

    private void await(Thread thread) throws InterruptedException {
        thread.join(WATCH_MILLIS);
        inspection.run();
    }

    private boolean isOverdue(long since) {
        return System.nanoTime() - since > timeout.toNanos();
    }

    private static boolean isStudents(StackTraceElement[] trace) {
        return UserStackFrames.lineIn(trace).isPresent();
    }

    private static String placeOf(Thread thread) {
        return Traces.placeIn(thread.getStackTrace());
    }

    /** Stops whatever of the program is still running. */
    @Override
    public void close() {
        closed = true;
        execution.cancel();
        stage.releaseMain();
    }

    /** Closes it, and gives its threads a moment to end, so that the memory which they hold is free again. */
    public void closeAndWait() throws InterruptedException {
        close();
        for (long waited = 0; waited < PARTING_MILLIS && execution.hasThreads(); waited += WATCH_MILLIS) {
            MILLISECONDS.sleep(WATCH_MILLIS);
        }
    }
}
