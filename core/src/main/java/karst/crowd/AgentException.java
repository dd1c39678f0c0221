package karst.crowd;

/** Says that one agent's start or goal cannot be planned for: it is a wall, is another's too, or is walled in. */
public final class AgentException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** Its index. */
    private final int agent;

    AgentException(int agent, String message) {
        super(message);
        this.agent = agent;
    }

    /** Returns the index of the agent among the starts. */
    public int agent() {
        return agent;
    }
}
