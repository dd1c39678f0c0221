package karst.wumpus.ui.pilot;

import karst.wumpus.Command;
import karst.wumpus.engine.State;

/**
 * An agent as a player, in this process or another, for one game after another. One thread uses it at a time; any may
 * close it.
 */
public interface Pilot extends AutoCloseable {

    /** The agent has broken the rules of the arena. The message is a phrase that says how. */
    final class Forfeit extends Exception {
        private static final long serialVersionUID = 1L;

        /** Makes a forfeit. */
        public Forfeit(String reason) {
            super(reason);
        }
    }

    /** Returns what to call the agent. It may be a user's text. */
    String name();

    /** Begins a game, whether or not the one before has ended. The seed is for the agent's own chance. */
    void begin(long seed);

    /** Shows the agent what the hunter can tell, and returns its command. */
    Command act(State state) throws Forfeit, InterruptedException;

    /** Shows the agent how the game has ended. */
    void finish(State last);

    /** Ends whatever the agent has running. */
    @Override
    void close();
}
