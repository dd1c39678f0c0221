package karst.classroom.agent;

import java.text.ParseException;
import karst.wumpus.Command;
import karst.wumpus.engine.State;

/**
 * An agent that has been started, and plays one game after another until its first fault. One thread calls it, and may
 * never come back; an {@link AgentSupervisor} on another enforces its {@link AgentLimits}.
 */
public interface RunningAgent {
    /** What has to be done after a game, before the next. */
    enum Recovery {
        /** Nothing: the agent can play on. */
        NONE,

        /** The agent must be started anew. */
        RESTART,

        /** Likewise, and the game is played again, since an earlier game may have spoilt it. */
        REPLAY,

        /** Likewise, and it is played alone, since another thread's game may have filled the heap. */
        REPLAY_ALONE
    }

    /** Begins a game. The seed is for the agent's random numbers. */
    void begin(long seed) throws AgentFault;

    /**
     * Shows the agent what the hunter can tell, and returns its command.
     *
     * @throws ParseException if its answer is no command
     */
    Command answer(State state) throws AgentFault, ParseException, InterruptedException;

    /** Shows the agent how the game has ended. */
    default void finish(State last) throws InterruptedException {}

    /** Returns what the latest game has made necessary. */
    default Recovery recovery() {
        return Recovery.NONE;
    }

    /** Throws if the agent must be stopped before its time is up. The supervisor's thread calls this at each tick. */
    default void checkResources() throws AgentFault {}

    /** Returns the fault of a timeout, with what is known of its cause. The supervisor's thread calls this. */
    default AgentFault timedOut(String complaint) {
        return new AgentFault(complaint);
    }

    /** Gives an agent that is between games a moment to end by itself. */
    default void shutDown() throws InterruptedException {}

    /** Ends whatever the agent has running, at once and for good. Any thread may call this. */
    default void stop() {}

    /** Returns the fault if the heap fills during its game; or throws the error, if it keeps nothing in this heap. */
    default AgentFault faultOf(OutOfMemoryError full) {
        throw full;
    }
}
