package karst.runner.execute;

import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.Comparator;
import karst.actors.runtime.ClassLabels;
import karst.actors.runtime.UserStackFrames;

/** Describes in a phrase what a user's code threw, and on which of the user's lines. */
public final class StackTraces {
    private StackTraces() {}

    /** Says what was thrown and where, reading on from the name of whoever threw it. It may call the user's code. */
    public static String describe(Throwable thrown) {
        Throwable cause = unwrapped(thrown);
        String message = cause instanceof StackOverflowError ? "its calls nest too deeply" : cause.getMessage();
        return "threw " + ClassLabels.withoutPackage(cause.getClass()) + placeOf(cause)
                + (message == null ? "" : ": " + message);
    }

    /** Returns what the code itself threw, without what Java wraps around it. */
    public static Throwable unwrapped(Throwable thrown) {
        boolean isWrapper =
                thrown instanceof ExceptionInInitializerError || thrown instanceof InvocationTargetException;
        return isWrapper && thrown.getCause() != null ? unwrapped(thrown.getCause()) : thrown;
    }

    /** Returns text such as " in BoxBug.java:17", or nothing if no line of the trace is the student's. */
    public static String placeIn(StackTraceElement... trace) {
        return UserStackFrames.lineIn(trace).map(line -> " in " + line).orElse("");
    }

    /**
     * Returns likewise where something was thrown. A stack gives out on any line by chance, so for an overflow this is
     * the first of the lines that recur, which alone fill the far half of its trace.
     */
    public static String placeOf(Throwable thrown) {
        StackTraceElement[] trace = thrown.getStackTrace();
        if (!(thrown instanceof StackOverflowError)) {
            return placeIn(trace);
        }
        return Arrays.stream(trace, trace.length / 2, trace.length)
                .filter(StackTraces::isUsers)
                .min(Comparator.comparing(StackTraceElement::getClassName)
                        .thenComparingInt(StackTraceElement::getLineNumber))
                .map(StackTraces::placeIn)
                .orElseGet(() -> placeIn(trace));
    }

    static boolean isUsers(StackTraceElement frame) {
        return UserStackFrames.lineIn(new StackTraceElement[] {frame}).isPresent();
    }
}
