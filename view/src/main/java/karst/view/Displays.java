package karst.view;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;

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
}
