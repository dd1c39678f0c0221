package karst.runner.headless;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import info.gridworld.world.World;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import karst.actors.runtime.UserStackFrames;
import karst.actors.runtime.ExperimentData;
import karst.actors.runtime.RunContext;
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

    private final HeadlessStage stage = new HeadlessStage();
    private final Execution execution;
    private final CompletableFuture<Integer> exited;
    private final FailureReporter reporter;
    private final RunSettings settings;
    private final Consumer<String> notes;
    private volatile boolean closed;
    private Runnable monitor = () -> {};

    /** Starts main. */
    public HeadlessRun(Program program, RunSettings settings, RunConsole console) {
        System.setProperty("java.awt.headless", "true");
        this.settings = settings;
        this.notes = console.notes();
        RunContext run = new RunContext(settings.seed(), stage, settings.setup());
        execution = program.start(run, console.out(), console.err(), stage::beforeMainSleeps);
        exited = execution.exited();
        reporter = new FailureReporter(execution, settings.timeout());
    }

    /**
     * Waits for the world, steps it, and returns how it ends. A program that exits with status 0 just gets no more steps.
     *
     * @param observer is called on the world's thread, before the first step and after each. Its own time is not
     *     limited, and its own exceptions are passed on
     */
    public WorldState step(Consumer<World<?>> observer) throws ProgramFailure, InterruptedException {
        World<?> world = awaitWorld();
        WorldStepper stepper = takeSteps(world, observer);
        return lookAgain(stepper, () -> WorldState.of(world, stepper.progress().step()));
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
                throw FailureReporter.exited(done, exit);
            }
            notes.accept(exit + ", so there are no more steps");
        }
        if (cutShort) { // The program exited in the middle of a step, which has yet to be observed.
            lookAgain(stepper, () -> {
                observer.accept(world);
                return true;
            });
        }
        return stepper;
    }

    private <T> T lookAgain(WorldStepper stepper, Callable<T> look) throws ProgramFailure, InterruptedException {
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
            notes.accept("the program shows " + stage.worldsShown() + " worlds; the last is stepped");
        }
        return world;
    }

    private void awaitMain(long began) throws ProgramFailure, InterruptedException {
        Thread main = execution.mainThread();
        while (main.isAlive() && !exited.isDone()) {
            if (stage.holdsMain()) {
                notes.accept("main sleeps" + placeOf(main) + " after showing its world; --steps takes over from there");
                return;
            }
            if (isOverdue(began)) {
                throw reporter.overran(FailureReporter.MAIN, placeOf(main));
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
        while (!exited.isDone() && (execution.hasSwingTasks() || (execution.hasThreads() && stage.world() == null))) {
            if (isOverdue(began)) {
                throw reporter.overran(FailureReporter.OTHER_THREAD, "");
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
    private <T> Optional<T> watch(WorldStepper stepper, Callable<T> job) throws ProgramFailure, InterruptedException {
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
            WorldStepper.Progress progress = stepper.progress();
            if (isOverdue(progress.since()) && (progress.isStepping() || isStudents(thread.getStackTrace()))) {
                String line = placeOf(thread);
                throw reporter.overran(reporter.culpritIn(stepper), line);
            }
            await(thread);
        }
        try {
            return Optional.of(task.get(0, SECONDS));
        } catch (TimeoutException diedUnheard) {
            throw FailureReporter.diedUnheard(stepper.progress());
        } catch (ExecutionException failure) {
            Throwable thrown = Objects.requireNonNull(failure.getCause());
            if (thrown instanceof RunStopped) {
                return Optional.empty();
            }
            throw blame(stepper, thrown);
        }
    }

    /** Returns the program's failure; or throws what was thrown, if that was Karst's own doing. */
    private ProgramFailure blame(WorldStepper stepper, Throwable thrown) throws InterruptedException {
        if (!stepper.progress().isStepping() && !isStudents(thrown.getStackTrace())) {
            if (thrown instanceof RuntimeException own) {
                throw own;
            }
            if (thrown instanceof OutOfMemoryError own) {
                throw own;
            }
        }
        return reporter.threw(reporter.culpritIn(stepper), thrown);
    }

    private String describeExit() {
        return "the program called System.exit(" + exited.join() + ")";
    }

    private void await(Thread thread) throws InterruptedException {
        thread.join(POLL_MILLIS);
        monitor.run();
    }

    private boolean isOverdue(long since) {
        return System.nanoTime() - since > settings.timeout().toNanos();
    }

    private static boolean isStudents(StackTraceElement[] trace) {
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
        stage.releaseMain();
    }

    private void awaitThreads() throws InterruptedException {
        for (long waited = 0; waited < SHUTDOWN_MILLIS && execution.hasThreads(); waited += POLL_MILLIS) {
            MILLISECONDS.sleep(POLL_MILLIS);
        }
    }
}
