package karst.app.run;

import java.awt.HeadlessException;
import karst.app.loader.Traces;

/** The user's program went wrong. The message is one phrase that says when, who, how and where. */
final class ProgramFailure extends Exception {
    private static final long serialVersionUID = 1L;

    ProgramFailure(String message) {
        super(message);
    }

    /** Says what was thrown and where, reading on from the name of whoever threw it. */
    static String describe(Throwable thrown) {
        return Traces.unwrapped(thrown) instanceof HeadlessException headless
                ? "asked for a dialog or a window" + Traces.placeIn(headless.getStackTrace())
                        + ", but --steps runs without a display"
                : Traces.describe(thrown);
    }
}
