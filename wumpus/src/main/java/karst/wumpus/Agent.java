package karst.wumpus;

/**
 * A program that plays. One agent plays one game, on one thread at a time, so it may keep its notes in fields.
 *
 * <p>For {@code karst arena --agent MyAgent.java}, the class needs a constructor without parameters.
 */
@FunctionalInterface
public interface Agent {

    /** Chooses the next command. It is called at the start and after each command, for as long as the game goes on. */
    Command act(Percept percept);
}
