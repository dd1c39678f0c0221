package karst.crowd.engine;

/** Tells {@link Pibt} where each agent wants to go. Agents and vertices are numbers. */
public interface Guide {
    /** Stands for the edge that an agent takes by staying. */
    int WAIT = -2;

    /** Returns the edge or WAIT that an agent takes without more ado if it is free and nobody pushes it; or NONE. */
    int preferredEdge(int agent, int vertex);

    /**
     * Writes what each edge out of a vertex adds to an agent's way, and after them what waiting adds. Infinity rules an
     * edge out.
     *
     * @param pusher the agent that wants its place, or NONE
     */
    void rank(int agent, int vertex, int pusher, double[] regrets);

    /** Returns a negative number if an agent's goal is nearer from the second of two close vertices than the first. */
    int compare(int agent, int from, int to);

    boolean isGoal(int agent, int vertex);

    /** Tells whether an agent may push another out of its way, or must wait for it to leave. */
    default boolean mayPush(int agent, int other, int pusher) {
        return true;
    }

    /** Tells whether two agents have the same goal, so that they need never pass each other. */
    default boolean areTogether(int agent, int other) {
        return false;
    }
}
