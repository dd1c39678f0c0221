package karst.actors.game;

import info.gridworld.grid.Location;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import karst.actors.runtime.Run;
import org.jspecify.annotations.Nullable;

/** What passes between one program and whoever steps it: the order to run, the pace, keys and clicks. Thread-safe. */
public final class Controls {
    private final List<Window> windows = new CopyOnWriteArrayList<>();
    private final Keyboard keyboard = new Keyboard();
    private volatile boolean running;
    private volatile @Nullable Duration delay;
    private volatile @Nullable Consumer<Location> clickAction;

    /** A window, as its program sees it. Any thread may call it. */
    public interface Window {
        /** Presses Run or Stop. */
        void setRunning(boolean running);

        /** Tells whether it is running. */
        boolean isRunning();

        /** Sets the time from one step to the next. */
        void setDelay(Duration delay);

        /** Shows the world afresh, soon. */
        void repaint();
    }

    private Controls() {}

    /** Returns those of the calling thread's program. */
    public static Controls current() {
        return Run.partOfProgram(Controls.class, Controls::new);
    }

    /** Has a window obey from now on, beginning with what was asked before it opened. */
    public synchronized void attach(Window window) {
        windows.add(window);
        Optional.ofNullable(delay).ifPresent(window::setDelay);
        window.setRunning(running);
    }

    /** Forgets a window. */
    public void detach(Window window) {
        windows.remove(window);
    }

    /** Tells whether any window is open. */
    public boolean hasWindow() {
        return !windows.isEmpty();
    }

    /** Starts or stops every window. */
    public synchronized void setRunning(boolean run) {
        running = run;
        windows.forEach(window -> window.setRunning(run));
    }

    /** Tells whether any window is running; or without one, whether the last order was to run. */
    public boolean isRunning() {
        return hasWindow() ? windows.stream().anyMatch(Window::isRunning) : running;
    }

    /** Sets the time from one step to the next. */
    public synchronized void setDelay(Duration between) {
        delay = between;
        windows.forEach(window -> window.setDelay(between));
    }

    /** Returns the keys. */
    public Keyboard keyboard() {
        return keyboard;
    }

    /** Says what a click does; null for the usual. */
    public void setClickAction(@Nullable Consumer<Location> action) {
        clickAction = action;
        repaint();
    }

    /** Returns what a click does, if not the usual. */
    public Optional<Consumer<Location>> clickAction() {
        return Optional.ofNullable(clickAction);
    }

    /** Tells whether the program takes the keys or the mouse for itself. */
    public boolean arePlayed() {
        return clickAction != null || keyboard.isWatched();
    }

    void repaint() {
        windows.forEach(Window::repaint);
    }
}
