package karst.console;

import java.io.PrintWriter;
import karst.text.Texts;

/** Prints Karst's notes and warnings, which go to stderr and are never part of a result. */
public final class Messages {
    private Messages() {}

    /** Prints one line that begins with {@code karst:}, with its control characters escaped. */
    public static void tell(String message, PrintWriter err) {
        err.println("karst: " + Texts.inert(message));
        err.flush();
    }
}
