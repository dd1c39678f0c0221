package karst.runner.execute;

import java.lang.reflect.InvocationTargetException;
import karst.actors.runtime.UserStackFrames;

/** Describes in a phrase what a user's code threw, and on which of the user's lines. */
public final class StackTraces {
    private StackTraces() {}

    /** Says what was thrown and where, reading on from the name of whoever threw it. It may call the user's code. */
    public static String describe(Throwable thrown) {
        Throwable cause = unwrapped(thrown);
        String message = cause instanceof StackOverflowError ? "its calls nest too deeply" : cause.getMessage();
        return "threw " + nameOf(cause.getClass()) + placeIn(cause.getStackTrace())
                + (message == null ? "" : ": " + message);
    }

    /** Returns what the code itself threw, without what Java wraps around it. */
    public static Throwable unwrapped(Throwable thrown) {
        boolean isWrapper =
                thrown instanceof ExceptionInInitializerError || thrown instanceof InvocationTargetException;
        return isWrapper && thrown.getCause() != null ? unwrapped(thrown.getCause()) : thrown;
    }

    /** Returns text such as " in BoxBug.java:17", or nothing if no line of the trace is the student's. */
    public static String placeIn(StackTraceElement[] trace) {
        return UserStackFrames.lineIn(trace).map(line -> " in " + line).orElse("");
    }

    /** Returns a class's name without its package. Unlike its simple name, this is never empty. */
    public static String nameOf(Class<?> type) {
        return type.getName().substring(type.getName().lastIndexOf('.') + 1);
    }
}
