package karst.actors.window;

import info.gridworld.world.World;
import java.util.concurrent.atomic.AtomicInteger;
import karst.view.Displays;

/**
 * The default {@code WorldHost}, for a program that {@code karst run} did not start: it opens a window on each world,
 * if there is a display.
 */
public final class WindowLauncher {
    private static final AtomicInteger OPEN = new AtomicInteger();

    private WindowLauncher() {}

    /** Shows a world, and returns what repaints it. Closing the last window ends the program. */
    public static Runnable show(Object world) {
        if (!Displays.isAvailable()) {
            return () -> {};
        }
        OPEN.incrementAndGet();
        Runnable onClose = () -> {
            if (OPEN.decrementAndGet() == 0) {
                System.exit(0);
            }
        };
        return WorldWindow.open((World<?>) world, onClose, null, null)::repaint;
    }
}
