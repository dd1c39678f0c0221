package karst.runner.window;

import info.gridworld.world.World;
import java.awt.EventQueue;
import java.awt.Window;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import karst.actors.runtime.RunContext;
import karst.actors.window.WorldWindow;
import karst.runner.execute.RunConsole;
import karst.runner.interactive.ProgramInput;
import karst.runner.interactive.RunFrontEnd;
import karst.runner.interactive.RunMailbox;
import org.jspecify.annotations.Nullable;

/** Shows each of a program's worlds in a window. Closing the last one quits. */
public final class WindowFrontEnd implements RunFrontEnd {
    /** If Swing's thread takes longer to answer, it is running the program's code. */
    private static final long SWING_MILLIS = 300;

    private final RunConsole console;
    private final RunMailbox requests;
    private final ProgramInput input = ProgramInput.install();
    private final List<WorldWindow> windows = new CopyOnWriteArrayList<>();

    /** The window of an earlier run, which stays until another takes its place. */
    private volatile @Nullable WorldWindow retired;

    /** Opens no window until there is a world. */
    public WindowFrontEnd(RunConsole console, RunMailbox requests) {
        this.console = console;
        this.requests = requests;
        // Swing's threads must not be created among the program's, which a reset interrupts.
        EventQueue.invokeLater(() -> {});
    }

    @Override
    public RunConsole console() {
        return console;
    }

    @Override
    public Runnable show(World<?> world) {
        // The program's timers and listeners run on Swing's thread, and their draws belong to the run too.
        EventQueue.invokeLater(RunContext.propagator());
        WorldWindow replaced = retired;
        WorldWindow window = WorldWindow.open(world, this::onClose, () -> requests.post(Request.RESET), replaced);
        windows.add(window);
        if (replaced != null) {
            retired = null;
            windows.remove(replaced);
            replaced.dispose();
        }
        return window::repaint;
    }

    private void onClose() {
        windows.removeIf(WorldWindow::isDisposed);
        if (windows.isEmpty()) {
            requests.post(Request.QUIT);
        }
    }

    @Override
    public boolean isOpen() {
        return !windows.isEmpty();
    }

    @Override
    public boolean isProgramActive() throws InterruptedException {
        CountDownLatch swingIsDone = new CountDownLatch(1);
        EventQueue.invokeLater(swingIsDone::countDown);
        return !swingIsDone.await(SWING_MILLIS, TimeUnit.MILLISECONDS)
                || programsWindows().anyMatch(Window::isDisplayable);
    }

    @Override
    public void showCompiling() {
        windows.forEach(WorldWindow::showCompiling);
    }

    @Override
    public void showCompileErrors(String report) {
        windows.forEach(window -> window.showCompileErrors(report));
    }

    @Override
    public void report(String failure) {
        console.notes().accept(failure);
        windows.forEach(window -> window.report(failure));
    }

    @Override
    public void endRun() {
        WorldWindow kept = windows.stream().findFirst().orElse(null);
        windows.stream().skip(1).forEach(WorldWindow::dispose);
        windows.removeIf(WorldWindow::isDisposed);
        if (kept != null) {
            kept.retire();
        }
        retired = kept;
        input.restart();
        // They are listed now, since by Swing's turn the next run may have made one.
        List<Window> own = programsWindows().toList();
        EventQueue.invokeLater(() -> own.forEach(Window::dispose));
    }

    private static Stream<Window> programsWindows() {
        return Arrays.stream(Window.getWindows()).filter(window -> !WorldWindow.showsWorld(window));
    }

    @Override
    public void close() {
        windows.forEach(WorldWindow::dispose);
        input.uninstall();
    }
}
