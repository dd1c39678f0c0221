package karst.classroom.agent;

import karst.text.Texts;

/** The reason why an agent forfeits a game. */
public final class AgentFault extends Exception {
    private static final long serialVersionUID = 1L;
    private static final int LONGEST_REASON = 300;

    private final String reason;

    /** Takes a phrase such as "it exited with status 1". */
    AgentFault(String reason) {
        this(reason, "");
    }

    /** Takes also words that read on from it, and that may differ from one run to the next. */
    AgentFault(String reason, String detail) {
        super(Texts.shortened(reason, LONGEST_REASON) + detail, null, false, false);
        this.reason = Texts.shortened(reason, LONGEST_REASON);
    }

    /** Returns the part of the message that is the same in every run. */
    public String reason() {
        return reason;
    }
}
