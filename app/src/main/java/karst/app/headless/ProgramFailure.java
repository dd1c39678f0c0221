package karst.app.headless;

import java.awt.HeadlessException;
import java.util.Set;
import karst.app.loader.Traces;

/** The user's program went wrong. The message is one phrase that says when, who, how and where. */
public final class ProgramFailure extends Exception {
    private static final long serialVersionUID = 1L;

    /** Once compiled, code that often throws one of these leaves out its message and its trace. */
    private static final Set<Class<?>> THROWN_BY_JAVA = Set.of(
            NullPointerException.class,
            ArithmeticException.class,
            ArrayIndexOutOfBoundsException.class,
            ArrayStoreException.class,
            ClassCastException.class);

    /** The gist of every failure for want of memory, wherever that happened to give out. */
    public static final String OUT_OF_MEMORY = "out of memory";

    private final Kind kind;
    private final String gist;

    /** How it went wrong. */
    public enum Kind {
        /** It threw, exited with an error, or showed no world. */
        EXCEPTION,
        /** It did not come back in time. */
        TIMEOUT
    }

    /** Makes a failure that is no timeout. */
    public ProgramFailure(String message) {
        this(Kind.EXCEPTION, message, message);
    }

    private ProgramFailure(Kind kind, String message, String gist) {
        super(message);
        this.kind = kind;
        this.gist = gist;
    }

    static ProgramFailure timeout(String message) {
        return new ProgramFailure(Kind.TIMEOUT, message, "timeout");
    }

    static ProgramFailure outOfMemory(String message) {
        return new ProgramFailure(Kind.EXCEPTION, message, OUT_OF_MEMORY);
    }

    static ProgramFailure thrownBy(String who, Throwable thrown, String description) {
        Throwable cause = Traces.unwrapped(thrown);
        String message = who + " " + description;
        if (cause instanceof OutOfMemoryError) {
            return outOfMemory(message);
        }
        boolean varies = cause instanceof StackOverflowError || THROWN_BY_JAVA.contains(cause.getClass());
        return new ProgramFailure(
                Kind.EXCEPTION, message, varies ? who + " threw " + Traces.nameOf(cause.getClass()) : message);
    }

    /** Returns the message without what may differ between two runs from one seed, such as where a loop was stopped. */
    public String gist() {
        return gist;
    }

    /** Returns how it went wrong. */
    public Kind kind() {
        return kind;
    }

    /** Says what was thrown and where, reading on from the name of whoever threw it. */
    public static String describe(Throwable thrown) {
        return Traces.unwrapped(thrown) instanceof HeadlessException headless
                ? "asked for a dialog or a window" + Traces.placeIn(headless.getStackTrace())
                        + ", but --steps runs without a display"
                : Traces.describe(thrown);
    }
}
