package karst.app.run;

import java.awt.HeadlessException;
import java.lang.reflect.InvocationTargetException;
import karst.actors.runtime.Blame;

/** The user's program went wrong. The message is one phrase that says when, who, how and where. */
final class ProgramFailure extends Exception {
    private static final long serialVersionUID = 1L;

    ProgramFailure(String message) {
        super(message);
    }

    /** Says what was thrown and where, reading on from the name of whoever threw it. */
    static String describe(Throwable thrown) {
        boolean isWrapper =
                thrown instanceof ExceptionInInitializerError || thrown instanceof InvocationTargetException;
        if (isWrapper && thrown.getCause() != null) {
            return describe(thrown.getCause());
        }
        String place = placeIn(thrown.getStackTrace());
        if (thrown instanceof HeadlessException) {
            return "asked for a dialog or a window" + place + ", but --steps runs without a display";
        }
        String message = thrown instanceof StackOverflowError ? "its calls nest too deeply" : thrown.getMessage();
        return "threw " + nameOf(thrown.getClass()) + place + (message == null ? "" : ": " + message);
    }

    /** Returns text such as " in BoxBug.java:17", or nothing if no line of the trace is the student's. */
    static String placeIn(StackTraceElement[] trace) {
        return Blame.lineIn(trace).map(line -> " in " + line).orElse("");
    }

    /** Returns a class's name without its package. Unlike its simple name, this is never empty. */
    static String nameOf(Class<?> type) {
        return type.getName().substring(type.getName().lastIndexOf('.') + 1);
    }
}
