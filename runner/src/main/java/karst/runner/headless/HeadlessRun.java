package karst.runner.headless;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import info.gridworld.world.World;
import java.time.Duration;
import java.util.Collections;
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
import karst.actors.runtime.UserStackFrames;
import karst.runner.execute.Execution;
import karst.runner.execute.HeapReserve;
import karst.runner.execute.Program;
import karst.runner.execute.ProgramFailure;
import karst.runner.execute.RunConsole;
import karst.runner.execute.RunStopped;
import karst.runner.execute.StackTraces;

/**
 * Runs a program without a display, and steps the world that it shows. The program's code, even a getter, runs only on
 * the run's own threads; the caller's thread watches the clock.
 */
public final class HeadlessRun implements AutoCloseable {
    private static final long POLL_MILLIS = 5;
    private static final long SHUTDOWN_MILLIS = 1_000;
    private static final Duration LONGEST_SAMPLING = Duration.ofSeconds(1);

    private final HeadlessHost host = new HeadlessHost();
    private final Execution execution;
    private final CompletableFuture<Integer> exited;
    private final FailureReporter reporter;
    private final RunSettings settings;
    private final RunClock clock;
    private final Consumer<String> notes;
    private volatile boolean closed;
    private Runnable monitor = () -> {};

    /** Starts main, with a timeout by the wall clock. */
    public HeadlessRun(Program program, RunSettings settings, RunConsole console) {
        this(program, settings, console, RunClock.WALL);
    }

    /** Starts main. */
    public HeadlessRun(Program program, RunSettings settings, RunConsole console, RunClock clock) {
        this.clock = clock;
        System.setProperty("java.awt.headless", "true");
        this.settings = settings;
        this.notes = console.notes();
        RunContext run = new RunContext(settings.seed(), host, settings.setup());
        execution = program.start(run, console.out(), console.err(), host::beforeMainSleeps);
        exited = execution.exited();
        reporter = new FailureReporter(execution, settings.timeout());
    }

    /**
     * Waits for the world, steps it, and returns how it ends. A program that exits with status 0 gets no more steps.
     *
     * @param observer is called on the world's thread, before the first step and after each. Its own time is not
     *     limited, and its own exceptions are passed on
     */
    public WorldState step(Consumer<World<?>> observer) throws ProgramFailure, InterruptedException {
        World<?> world = awaitWorld();
        WorldStepper stepper = takeSteps(world, observer);
        return readWorld(stepper, () -> WorldState.of(world, stepper.position().step()));
    }

    /**
     * Steps likewise as one run of a batch, and closes. Returns the program's failure, if it fails. After anything but
     * a good end it waits a moment for the program's threads, so that the next run has their memory.
     *
     * @param monitor is called on the calling thread every few milliseconds, and abandons the run if it throws
     */
    public Optional<ProgramFailure> complete(Consumer<World<?>> observer, Runnable monitor)
            throws InterruptedException {
        this.monitor = monitor;
        boolean endedWell = false;
        try {
            takeSteps(awaitWorld(), observer);
            endedWell = true;
            return Optional.empty();
        } catch (ProgramFailure failure) {
            return Optional.of(failure);
        } finally {
            close();
            if (!endedWell) {
                awaitThreads();
            }
        }
    }

    /** Returns the parameters that the program has asked for so far. */
    public List<ExperimentData.Question> questions() {
        return execution.questions();
    }

    private WorldStepper takeSteps(World<?> world, Consumer<World<?>> observer)
            throws ProgramFailure, InterruptedException {
        WorldStepper stepper = new WorldStepper(world, settings.steps(), observer, () -> closed || exited.isDone());
        boolean cutShort = callWithTimeout(stepper, () -> {
                    stepper.run();
                    return true;
                })
                .isEmpty();
        checkOtherThreads();
        long done = stepper.position().step();
        if (exited.isDone()) {
            String exit = (done == 0 ? "" : "step " + done + ": ") + describeExit();
            if (exited.join() != 0) {
                throw FailureReporter.exited(done, exit);
            }
            notes.accept(exit + ", so there are no more steps");
        }
        if (cutShort) { // The program exited in the middle of a step, which has yet to be observed.
            readWorld(stepper, () -> {
                observer.accept(world);
                return true;
            });
        }
        return stepper;
    }

    private <T> T readWorld(WorldStepper stepper, Callable<T> look) throws ProgramFailure, InterruptedException {
        stepper.finish();
        return callWithTimeout(stepper, look)
                .orElseThrow(() -> new ProgramFailure(describeExit() + " while its world was being read"));
    }

    private World<?> awaitWorld() throws ProgramFailure, InterruptedException {
        long began = System.nanoTime();
        awaitMain(began);
        awaitOtherThreads(began);
        checkOtherThreads();
        World<?> world = host.world();
        if (world == null) {
            throw new ProgramFailure((exited.isDone() ? describeExit() : "main ended")
                    + " without showing a world, so there is nothing to step; call show() on one");
        }
        if (host.worldsShown() > 1) {
            notes.accept("the program shows " + host.worldsShown() + " worlds; the last is stepped");
        }
        return world;
    }

    private void awaitMain(long began) throws ProgramFailure, InterruptedException {
        Thread main = execution.mainThread();
        while (main.isAlive() && !exited.isDone()) {
            if (host.isMainPaused()) {
                notes.accept("main sleeps" + placeOf(main) + " after showing its world; --steps takes over from there");
                return;
            }
            if (isOverdue(main, began)) {
                throw reporter.timedOut(FailureReporter.MAIN, placeOfStuck(main));
            }
            await(main);
        }
        Optional<Throwable> thrown = execution.mainEnded().getNow(Optional.empty());
        if (thrown.isPresent()) {
            throw reporter.threw(FailureReporter.MAIN, thrown.get());
        }
    }

    /** Main may have left the showing to the Swing thread, or to a thread of its own. */
    private void awaitOtherThreads(long began) throws ProgramFailure, InterruptedException {
        while (!exited.isDone() && (execution.hasSwingTasks() || (execution.hasThreads() && host.world() == null))) {
            if (isOverdue(execution.mainThread(), began)) {
                throw reporter.timedOut(FailureReporter.OTHER_THREAD, "");
            }
            MILLISECONDS.sleep(POLL_MILLIS);
        }
    }

    private void checkOtherThreads() throws ProgramFailure, InterruptedException {
        CompletableFuture<Throwable> failed = execution.otherThreadFailed();
        if (failed.isDone()) {
            throw reporter.threw(FailureReporter.OTHER_THREAD, failed.join());
        }
    }

    /** Does a job on a thread of the run, and returns its result; or nothing, if the program exits on that thread. */
    private <T> Optional<T> callWithTimeout(WorldStepper stepper, Callable<T> job)
            throws ProgramFailure, InterruptedException {
        FutureTask<T> task = new FutureTask<>(() -> {
            try {
                return job.call();
            } catch (Throwable thrown) {
                HeapReserve.release();
                throw thrown;
            }
        });
        Thread thread = execution.newThread("world", task);
        thread.start();
        // This loop makes no objects, since the program may be filling the heap.
        while (thread.isAlive()) {
            WorldStepper.Position position = stepper.position();
            if (isOverdue(thread, position.since())
                    && (position.isStepping() || hasUserFrame(thread.getStackTrace()))) {
                throw reporter.timedOut(reporter.originIn(stepper), placeOfStuck(thread));
            }
            await(thread);
        }
        try {
            return Optional.of(task.get(0, SECONDS));
        } catch (TimeoutException diedSilently) {
            throw FailureReporter.diedSilently(stepper.position());
        } catch (ExecutionException failure) {
            Throwable thrown = Objects.requireNonNull(failure.getCause());
            if (thrown instanceof RunStopped) {
                return Optional.empty();
            }
            throw attribute(stepper, thrown);
        }
    }

    /** Returns the program's failure; or throws what was thrown, if that was Karst's own doing. */
    private ProgramFailure attribute(WorldStepper stepper, Throwable thrown) throws InterruptedException {
        if (!stepper.position().isStepping() && !hasUserFrame(thrown.getStackTrace())) {
            if (thrown instanceof RuntimeException own) {
                throw own;
            }
            if (thrown instanceof OutOfMemoryError own) {
                throw own;
            }
        }
        return reporter.threw(reporter.originIn(stepper), thrown);
    }

    private String describeExit() {
        return "the program called System.exit(" + exited.join() + ")";
    }

    private void await(Thread thread) throws InterruptedException {
        thread.join(POLL_MILLIS);
        monitor.run();
    }

    private boolean isOverdue(Thread thread, long since) {
        return clock.nanosSpent(thread, since) > settings.timeout().toNanos();
    }

    private String placeOfStuck(Thread thread) throws InterruptedException {
        return execution.placeOfStuck(thread, Collections.min(List.of(settings.timeout(), LONGEST_SAMPLING)));
    }

    private static boolean hasUserFrame(StackTraceElement[] trace) {
        return UserStackFrames.lineIn(trace).isPresent();
    }

    private static String placeOf(Thread thread) {
        return StackTraces.placeIn(thread.getStackTrace());
    }

    /** Stops whatever of the program is still running. */
    @Override
    public void close() {
        closed = true;
        execution.cancel();
        host.resumeMain();
    }

    private void awaitThreads() throws InterruptedException {
        for (long waited = 0; waited < SHUTDOWN_MILLIS && execution.hasThreads(); waited += POLL_MILLIS) {
            MILLISECONDS.sleep(POLL_MILLIS);
        }
    }
}
