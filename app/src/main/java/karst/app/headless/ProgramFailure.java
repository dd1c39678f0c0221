package karst.app.headless;

import java.awt.HeadlessException;
import karst.app.loader.Traces;

/** The user's program went wrong. The message is one phrase that says when, who, how and where. */
public final class ProgramFailure extends Exception {
    private static final long serialVersionUID = 1L;

    private final Kind kind;

    /** How it went wrong. */
    public enum Kind {
        /** It threw, exited with an error, or showed no world. */
        EXCEPTION,
        /** It did not come back in time. */
        TIMEOUT
    }

    /** Makes a failure that is no timeout. */
    public ProgramFailure(String message) {
        this(Kind.EXCEPTION, message);
    }

    ProgramFailure(Kind kind, String message) {
        super(message);
        this.kind = kind;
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
