package karst.app.arena;

import java.text.ParseException;
import karst.wumpus.Command;
import karst.wumpus.engine.State;

/**
 * An agent that is running, for one game after another until its first fault. One thread makes it play, and may never
 * come back from that; a {@link Supervisor} on another watches its {@link Leash}.
 */
interface Contestant {
    /** What a game has left of a contestant. */
    enum Condition {
        /** It can play the next game. */
        FIT,
        /** The next game needs a new one. */
        SPENT,
        /** It is spent, and an earlier game may have spoilt this one, which should be played again. */
        SUSPECT,
        /** It is spent, and another thread's game may have filled the heap, so this one should be played alone. */
        CROWDED
    }

    /** Begins a game. The seed is for the agent's own chance. */
    void begin(long seed) throws Fault;

    /**
     * Shows the agent what the hunter can tell, and returns its command.
     *
     * @throws ParseException if its answer is no command
     */
    Command answer(State state) throws Fault, ParseException, InterruptedException;

    /** Shows the agent how the game has ended. */
    default void finish(State last) throws InterruptedException {}

    /** Returns what the latest game has left of it. */
    default Condition condition() {
        return Condition.FIT;
    }

    /** Throws if the agent must be stopped before its time is up. The supervisor's thread calls this at each tick. */
    default void inspect() throws Fault {}

    /** Adds what is known of its silence to the complaint about it. The supervisor's thread calls this. */
    default Fault stalled(String complaint) {
        return new Fault(complaint);
    }

    /** Gives an agent that is between games a moment to end by itself. */
    default void retire() throws InterruptedException {}

    /** Ends whatever the agent has running, at once and for good. Any thread may call this. */
    default void stop() {}
}
