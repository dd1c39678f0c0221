package karst.runner.window;

import info.gridworld.world.World;
import java.awt.EventQueue;
import java.awt.Window;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import karst.actors.runtime.RunContext;
import karst.actors.runtime.RunSetup;
import karst.actors.window.WorldWindow;
import karst.runner.execute.Execution;
import karst.runner.execute.Program;
import karst.runner.execute.ProgramFailure;
import karst.runner.execute.RunConsole;
import karst.runner.execute.RunStopped;
import karst.runner.parameters.ParameterSweep;

/**
 * Runs a program with its worlds in windows. Reset throws the whole run away, and starts another from the same seed.
 */
public final class WindowedRun {
    /** How often to ask whether a program that has shown no world is still doing anything. */
    private static final long POLL_MILLIS = 300;

    private enum RunEvent {
        RESET,
        CLOSED,
        EXITED,
        MAIN_ENDED
    }

    private final BlockingQueue<RunEvent> events = new LinkedBlockingQueue<>();
    private final List<WorldWindow> windows = new CopyOnWriteArrayList<>();
    private final AtomicInteger stillOpen = new AtomicInteger();
    private final Program program;
    private final ParameterSweep parameters;
    private final Consumer<String> notes;
    private boolean parametersChecked;

    private WindowedRun(Program program, ParameterSweep parameters, Consumer<String> notes) {
        this.program = program;
        this.parameters = parameters;
        this.notes = notes;
    }

    /** Returns when the user has closed the last window, or the program has ended. */
    public static void run(Program program, ParameterSweep parameters, RunSetup setup, long seed, RunConsole console)
            throws InterruptedException, ProgramFailure {
        // Swing's threads must not be created among the program's, which a reset interrupts.
        EventQueue.invokeLater(() -> {});
        boolean again = true;
        while (again) {
            WindowedRun run = new WindowedRun(program, parameters, console.notes());
            Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> run.reportUncaught(thrown));
            Execution execution =
                    program.start(new RunContext(seed, run::show, setup), console.out(), console.err(), () -> {});
            try {
                again = run.awaitEnd(execution);
                run.checkParameters(execution);
            } finally {
                run.windows.forEach(WorldWindow::dispose);
                execution.cancel();
                EventQueue.invokeLater(() -> Arrays.stream(Window.getWindows()).forEach(Window::dispose));
            }
        }
    }

    private Runnable show(Object world) {
        // The program's timers and listeners run on Swing's thread, and their draws belong to the run too.
        EventQueue.invokeLater(RunContext.propagator());
        stillOpen.incrementAndGet();
        Runnable onClose = () -> {
            if (stillOpen.decrementAndGet() == 0) {
                events.add(RunEvent.CLOSED);
            }
        };
        WorldWindow window = WorldWindow.open((World<?>) world, onClose, () -> events.add(RunEvent.RESET));
        windows.add(window);
        return window::repaint;
    }

    /** Waits for the run to be over, and tells whether it is to start again. */
    @SuppressWarnings("FutureReturnValueIgnored") // Adding to the queue cannot fail.
    private boolean awaitEnd(Execution execution) throws InterruptedException, ProgramFailure {
        execution.exited().thenRun(() -> events.add(RunEvent.EXITED));
        execution.mainEnded().thenRun(() -> events.add(RunEvent.MAIN_ENDED));
        while (true) {
            RunEvent next = windows.isEmpty() ? events.poll(POLL_MILLIS, TimeUnit.MILLISECONDS) : events.take();
            if (next == RunEvent.MAIN_ENDED) {
                checkParameters(execution);
                checkMain(execution.mainEnded().join());
            } else if (next == RunEvent.EXITED && execution.exited().join() != 0) {
                throw new ProgramFailure(
                        "the program called System.exit(" + execution.exited().join() + ")");
            } else if (next != null) {
                return next == RunEvent.RESET;
            } else if (isIdle(execution) && windows.isEmpty()) {
                notes.accept("main ended without showing a world; call show() on one to see it");
                return false;
            }
        }
    }

    /** Is done when main ends, or else when the run does. A main that has thrown may not have come to read them. */
    private void checkParameters(Execution execution) {
        if (!parametersChecked) {
            parametersChecked = true;
            parameters.checkValues(execution.questions());
            if (execution.mainEnded().getNow(Optional.empty()).isEmpty()) {
                parameters
                        .unreadSoFar(execution.questions(), program.parameterNames())
                        .ifPresent(this::report);
            }
        }
    }

    /** A world that is on show stays there, since it may be what explains the failure. */
    private void checkMain(Optional<Throwable> thrown) throws ProgramFailure {
        if (thrown.isEmpty()) {
            return;
        }
        String failure = "main " + ProgramFailure.describe(thrown.get());
        if (windows.isEmpty()) {
            throw new ProgramFailure(failure);
        }
        report(failure);
    }

    /** Reports a failure in one of the program's own threads, timers or listeners. */
    private void reportUncaught(Throwable thrown) {
        if (!(thrown instanceof RunStopped)) {
            report("the program " + ProgramFailure.describe(thrown));
        }
    }

    private void report(String failure) {
        notes.accept(failure);
        windows.forEach(window -> window.report(failure));
    }

    /** Main may have left the showing to a thread of its own or to Swing's, or may have a window of another kind. */
    private static boolean isIdle(Execution execution) throws InterruptedException {
        CountDownLatch swingIsDone = new CountDownLatch(1);
        EventQueue.invokeLater(swingIsDone::countDown);
        return execution.mainEnded().isDone()
                && !execution.hasThreads()
                && swingIsDone.await(POLL_MILLIS, TimeUnit.MILLISECONDS)
                && Arrays.stream(Window.getWindows()).noneMatch(Window::isDisplayable);
    }
}
