package karst.app.window;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import karst.app.cli.Refusal;

/** Finds out whether a window can be opened. */
public final class Displays {
    private Displays() {}

    /** Tells whether there is a screen. One that is named but dead is none, and so is a Java without graphics. */
    public static boolean isAvailable() {
        try {
            return !GraphicsEnvironment.isHeadless()
                    && GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
        } catch (AWTError | LinkageError unusable) {
            return false;
        }
    }

    /** Refuses to go on without a screen. */
    public static void require() {
        if (!isAvailable()) {
            throw new Refusal("a window needs a display, and a Java that is not headless; try karst --ui terminal");
        }
    }
}
