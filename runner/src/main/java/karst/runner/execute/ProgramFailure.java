package karst.runner.execute;

import java.awt.HeadlessException;
import org.jspecify.annotations.Nullable;

/** A failure of the user's program. The message is one phrase that says when, who, how and where. */
public final class ProgramFailure extends Exception {
    private static final long serialVersionUID = 1L;

    private final Kind kind;
    private final @Nullable Long step;
    private final String repeatableMessage;
    private final String summary;

    /** How it went wrong. */
    public enum Kind {
        /** It threw, exited with an error, or showed no world. */
        EXCEPTION,
        /** It filled the heap, or a neighbour did. */
        OUT_OF_MEMORY,
        /** It did not come back in time. */
        TIMEOUT
    }

    /** Makes a failure outside any step, which is told the same way every time. */
    public ProgramFailure(String message) {
        this(Kind.EXCEPTION, null, message, message, message);
    }

    /** Makes a failure with its three wordings, from the fullest to the most repeatable. */
    public ProgramFailure(Kind kind, @Nullable Long step, String message, String repeatableMessage, String summary) {
        super(message);
        this.kind = kind;
        this.step = step;
        this.repeatableMessage = repeatableMessage;
        this.summary = summary;
    }

    /** Returns how it went wrong. */
    public Kind kind() {
        return kind;
    }

    /** Returns the step in or after which it went wrong, if the steps had begun. */
    public @Nullable Long step() {
        return step;
    }

    /** Returns the message without what varies by chance, such as the cell at which time or stack ran out. */
    public String repeatableMessage() {
        return repeatableMessage;
    }

    /** Returns only what stays the same even over thousands of runs in one Java, on any number of threads. */
    public String summary() {
        return summary;
    }

    /** Says what was thrown and where, reading on from the name of whoever threw it. */
    public static String describe(Throwable thrown) {
        return StackTraces.unwrapped(thrown) instanceof HeadlessException headless
                ? "asked for a dialog or a window" + StackTraces.placeIn(headless.getStackTrace())
                        + ", but --steps runs without a display"
                : StackTraces.describe(thrown);
    }
}
