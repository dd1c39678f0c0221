package karst.actors.game;

import info.gridworld.grid.Location;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import karst.actors.runtime.RunContext;
import org.jspecify.annotations.Nullable;

/**
 * The run state, speed, keys and click handlers of one program, shared with the window or runner that steps it.
 * Thread-safe.
 */
public final class GameControls {
    private final List<Window> windows = new CopyOnWriteArrayList<>();
    private final KeyState keyboard = new KeyState();
    private volatile boolean running;
    private volatile @Nullable Duration delay;
    private volatile @Nullable Consumer<Location> clickAction;
    private volatile @Nullable Consumer<Location> rightClickAction;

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

    private GameControls() {}

    /** Returns those of the calling thread's program. */
    public static GameControls current() {
        return RunContext.perProgram(GameControls.class, GameControls::new);
    }

    /** Has a window obey from now on, beginning with what was asked before it opened. */
    public synchronized void attach(Window window) {
        windows.add(window);
        Optional.ofNullable(delay).ifPresent(window::setDelay);
        window.setRunning(running);
    }

    /** Forgets a window. */
    public synchronized void detach(Window window) {
        windows.remove(window);
    }

    /** Tells whether any window is open. */
    public boolean hasWindow() {
        return !windows.isEmpty();
    }

    /** Starts the newest window, as the others show levels that are over; or stops them all. */
    public synchronized void setRunning(boolean run) {
        running = run;
        windows.stream().skip(run ? Math.max(0, windows.size() - 1) : 0).forEach(window -> window.setRunning(run));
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
    public KeyState keyboard() {
        return keyboard;
    }

    /** Says what a click does, with the right button or with any; null for the usual. */
    public void setClickAction(boolean isRight, @Nullable Consumer<Location> action) {
        if (isRight) {
            rightClickAction = action;
        } else {
            clickAction = action;
        }
        repaint();
    }

    /** Returns what a click does, if not the usual. */
    public Optional<Consumer<Location>> clickAction(boolean isRight) {
        return Optional.ofNullable(isRight ? rightClickAction : null).or(() -> Optional.ofNullable(clickAction));
    }

    /** Tells whether the program takes the keys or the mouse for itself. */
    public boolean capturesInput() {
        return clickAction(true).isPresent() || keyboard.isWatched();
    }

    void repaint() {
        windows.forEach(Window::repaint);
    }
}
