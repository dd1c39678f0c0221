package karst.app.arena;

import karst.text.Texts;

/** Why an agent forfeits a game. */
final class Fault extends Exception {
    private static final long serialVersionUID = 1L;
    private static final int LONGEST_REASON = 300;

    private final String reason;

    /** Takes a phrase such as "it exited with status 1". */
    Fault(String reason) {
        this(reason, "");
    }

    /** Takes also words that read on from it, and that may differ from one run to the next. */
    Fault(String reason, String detail) {
        super(Texts.shortened(reason, LONGEST_REASON) + detail, null, false, false);
        this.reason = Texts.shortened(reason, LONGEST_REASON);
    }

    /** Returns the part of the message that is the same in every run. */
    String reason() {
        return reason;
    }
}
