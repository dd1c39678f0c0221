package karst.runner.interactive;

import info.gridworld.world.World;
import java.awt.HeadlessException;
import java.time.Duration;
import java.util.Optional;
import karst.actors.runtime.RunContext;
import karst.actors.runtime.RunSetup;
import karst.runner.execute.Execution;
import karst.runner.execute.Program;
import karst.runner.execute.ProgramFailure;
import karst.runner.execute.RunConsole;
import karst.runner.execute.StackTraces;
import karst.runner.parameters.ParameterSweep;
import karst.text.Refusal;

/**
 * One execution of a program in a front end, from its start to the next reset. A failure ends the command only while
 * nothing is on show; after that it is shown, since the world may explain it and a reset may mend it.
 */
final class ShownExecution implements AutoCloseable {
    private static final Duration SLOW_MAIN = Duration.ofSeconds(2);
    private static final Duration SAMPLING = Duration.ofMillis(200);

    private final Program program;
    private final ParameterSweep parameters;
    private final RunFrontEnd frontEnd;
    private final boolean followsReset;
    private final long began = System.nanoTime();

    @SuppressWarnings("NullAway.Init") // start() sets it.
    private Execution execution;

    private volatile boolean hasShownWorld;
    private volatile boolean isOver;
    private boolean mainChecked;
    private boolean parametersChecked;
    private boolean slowMainTold;

    /** Whether the user has been told why no world will come. */
    private boolean absenceTold;

    ShownExecution(Program program, ParameterSweep parameters, RunFrontEnd frontEnd) {
        this.program = program;
        this.parameters = parameters;
        this.frontEnd = frontEnd;
        this.followsReset = frontEnd.isOpen();
    }

    /** Starts main, and calls back when it ends or the program exits. */
    @SuppressWarnings("FutureReturnValueIgnored") // The callback cannot fail.
    void start(RunSetup setup, long seed, Runnable onChange) {
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> reportUncaught(thrown));
        RunConsole console = frontEnd.console();
        execution = program.start(new RunContext(seed, this::show, setup), console.out(), console.err(), () -> {});
        execution.exited().thenRun(onChange);
        execution.mainEnded().thenRun(onChange);
    }

    private synchronized Runnable show(Object world) {
        if (isOver) {
            return () -> {};
        }
        Runnable repaint = frontEnd.show((World<?>) world);
        hasShownWorld = true;
        return repaint;
    }

    /** Reports what has become of the program since the last call, and tells whether the command is over. */
    boolean hasEnded() throws InterruptedException, ProgramFailure {
        if (isOver) {
            return false;
        }
        boolean mainHasEnded = execution.mainEnded().isDone(); // It is read first, since an exit ends main too.
        if (execution.exited().isDone()) {
            return checkExit(execution.exited().join());
        }
        if (!mainHasEnded) {
            checkSlowMain();
            return false;
        }
        if (!mainChecked) {
            mainChecked = true;
            checkParameters();
            Optional<Throwable> thrown = execution.mainEnded().join();
            if (thrown.isPresent() && !absenceTold) {
                fail("main " + describe(thrown.get()));
            }
        }
        return checkIdle();
    }

    private boolean checkExit(int status) throws ProgramFailure {
        String call = "the program called System.exit(" + status + ")";
        if (!hasShownWorld && followsReset) {
            halt();
            frontEnd.report(call + " before it showed a world");
            return false;
        }
        if (status != 0) {
            throw new ProgramFailure(call);
        }
        return true;
    }

    /** After a reset, the old picture would else give no hint of why the new one does not come. */
    private void checkSlowMain() throws InterruptedException {
        boolean isSlow = System.nanoTime() - began > SLOW_MAIN.toNanos();
        if (isSlow && !slowMainTold && !hasShownWorld && followsReset) {
            slowMainTold = true;
            String place = execution.placeOfStuck(execution.mainThread(), SAMPLING);
            synchronized (this) {
                if (!hasShownWorld) {
                    frontEnd.report(
                            "main has shown no world yet; it is still" + (place.isEmpty() ? " running" : place));
                }
            }
        }
    }

    /** Main may have left the showing to a thread of its own or to Swing's, or may have a window of another kind. */
    private boolean checkIdle() throws InterruptedException {
        if (hasShownWorld || absenceTold) {
            return false;
        }
        boolean isAtWork = execution.hasThreads() || execution.hasSwingTasks() || frontEnd.isProgramActive();
        if (isAtWork || hasShownWorld) {
            return false;
        }
        absenceTold = true;
        frontEnd.report("main ended without showing a world; call show() on one to see it");
        return !frontEnd.isOpen();
    }

    /** Is done when main ends, or else when the command does. A main that has thrown may not have read them. */
    void checkParameters() {
        if (parametersChecked) {
            return;
        }
        parametersChecked = true;
        try {
            parameters.checkValues(execution.questions());
        } catch (Refusal wrongValue) {
            if (!followsReset) {
                throw wrongValue;
            }
            absenceTold = true;
            frontEnd.report(String.valueOf(wrongValue.getMessage()));
            return;
        }
        if (!isOver && execution.mainEnded().getNow(Optional.empty()).isEmpty()) {
            parameters
                    .unreadSoFar(execution.questions(), program.parameterNames())
                    .ifPresent(frontEnd::report);
        }
    }

    private void fail(String failure) throws ProgramFailure {
        if (!frontEnd.isOpen()) {
            throw new ProgramFailure(failure);
        }
        absenceTold = true;
        frontEnd.report(failure);
    }

    /** Reports a failure in one of the program's own threads, timers or listeners. */
    private void reportUncaught(Throwable thrown) {
        if (!isOver && !ProgramInput.isCancellation(thrown)) {
            frontEnd.report("the program " + describe(thrown));
        }
    }

    private static String describe(Throwable thrown) {
        return StackTraces.unwrapped(thrown) instanceof HeadlessException headless
                ? "asked for a dialog or a window" + StackTraces.placeIn(headless.getStackTrace())
                        + ", but there is no display"
                : StackTraces.describe(thrown);
    }

    /** Ends the program's code, and its threads and timers. */
    void halt() {
        if (!isOver) {
            isOver = true;
            execution.cancel();
            TimerTracking.stopAll(execution.classLoader());
        }
    }

    @Override
    public void close() {
        halt();
        // The lock waits for a world that is being shown this moment. Its code is cancelled, so that is not for long.
        synchronized (this) {
            frontEnd.endRun();
        }
    }
}
