package karst.runner.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import info.gridworld.world.World;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import karst.console.screen.AlternateScreen;
import karst.console.screen.Terminals;
import karst.io.Failures;
import karst.runner.execute.RunConsole;
import karst.runner.interactive.ProgramInput;
import karst.runner.interactive.RunFrontEnd;
import karst.runner.interactive.RunMailbox;
import karst.text.Refusal;
import karst.text.Texts;
import org.jline.terminal.Terminal;
import org.jspecify.annotations.Nullable;

/**
 * Shows a program's worlds on the terminal's full screen. Until the first world comes, the program has the terminal as
 * any other would. What it prints after that is shown below the grid, and printed again when the screen is given back.
 */
public final class TerminalFrontEnd implements RunFrontEnd {
    private final Terminal terminal;
    private final RunConsole console;
    private final RunMailbox requests;
    private final ProgramInput input = ProgramInput.install();
    private final Optional<KeyDispatchers> dispatchers = KeyDispatchers.install();
    private final OutputLog output;
    private final RunController controller;
    private final PrintStream realOut = System.out;
    private final PrintStream realErr = System.err;
    private final CountDownLatch firstWorld = new CountDownLatch(1);

    /** It is made here, since a thread that the program made would be interrupted by a reset. */
    private final Thread screenThread = new Thread(this::runScreen, "terminal");

    private volatile @Nullable Throwable fault;

    // Guarded by this.
    private @Nullable AlternateScreen screen;
    private boolean hasLeft;
    private Optional<String> lastFailure = Optional.empty();

    private TerminalFrontEnd(Terminal terminal, String name, RunConsole console, RunMailbox requests) {
        this.terminal = terminal;
        this.console = console;
        this.requests = requests;
        this.output = new OutputLog(console);
        this.controller = new RunController(name, requests, input, output);
    }

    /**
     * Returns a front end, if standard input and output are a terminal that can move its cursor.
     *
     * @param name of the program, for the title
     */
    public static Optional<RunFrontEnd> open(String name, RunConsole console, RunMailbox requests) throws IOException {
        return Terminals.open().map(terminal -> {
            TerminalFrontEnd frontEnd = new TerminalFrontEnd(terminal, name, console, requests);
            Terminals.beforeInterrupt(terminal, () -> frontEnd.leave(frontEnd.controller.failure()));
            frontEnd.screenThread.setDaemon(true);
            frontEnd.screenThread.start();
            return frontEnd;
        });
    }

    @Override
    public RunConsole console() {
        return new RunConsole(output.writer(false), output.writer(true), this::note);
    }

    private void note(String phrase) {
        output.add("karst: " + Texts.inert(phrase) + "\n", true);
    }

    @Override
    public Runnable show(World<?> world) {
        if (!controller.hasWorld()) {
            input.takeOver();
            output.hold();
            // Java's own classes print here, as for printStackTrace().
            System.setOut(streamToLog(false));
            System.setErr(streamToLog(true));
        }
        TerminalWorld shown = new TerminalWorld(world, controller.delay(), dispatchers, controller::showError);
        controller.add(shown);
        shown.start();
        firstWorld.countDown();
        return shown::repaint;
    }

    private PrintStream streamToLog(boolean isError) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream() {
            @Override
            public synchronized void flush() {
                output.add(toString(UTF_8), isError);
                reset();
            }
        };
        return new PrintStream(bytes, true, UTF_8);
    }

    private void runScreen() {
        try {
            firstWorld.await();
            Optional<AlternateScreen> taken = takeScreen();
            if (taken.isPresent()) {
                new ScreenLoop(terminal, taken.get(), controller).run();
            }
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException | Error thrown) {
            fault = thrown;
        } finally {
            requests.post(Request.QUIT);
        }
    }

    private synchronized Optional<AlternateScreen> takeScreen() {
        screen = hasLeft ? null : AlternateScreen.on(terminal);
        return Optional.ofNullable(screen);
    }

    @Override
    public boolean isOpen() {
        return controller.hasWorld();
    }

    @Override
    public boolean isProgramActive() {
        return false;
    }

    @Override
    public void showCompiling() {
        controller.showCompiling();
    }

    @Override
    public void showCompileErrors(String report) {
        controller.showCompileErrors(report);
    }

    @Override
    public void report(String failure) {
        if (isOpen()) {
            controller.showFailure(Texts.sentence(failure));
        } else {
            note(failure);
        }
    }

    @Override
    public synchronized void endRun() {
        lastFailure = controller.failure();
        controller.retire();
        input.restart();
    }

    /** Gives the terminal back, with the program's output and the failure that was on the screen. */
    private synchronized void leave(Optional<String> failure) {
        if (!hasLeft) {
            hasLeft = true;
            if (screen != null) {
                screen.close();
            }
            System.setOut(realOut);
            System.setErr(realErr);
            output.release();
            failure.ifPresent(console.notes());
        }
    }

    @Override
    public void close() throws IOException {
        screenThread.interrupt();
        try {
            screenThread.join();
        } catch (InterruptedException hurried) {
            Thread.currentThread().interrupt();
        }
        synchronized (this) {
            leave(lastFailure);
        }
        input.uninstall();
        terminal.close();
        Throwable thrown = fault;
        if (thrown != null) {
            throw new Refusal(Failures.explain(thrown));
        }
    }
}
