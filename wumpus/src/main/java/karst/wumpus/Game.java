package karst.wumpus;

/**
 * One moment of a game. Immutable: playing gives a new game, and the old one stays playable, on any thread. Its chance
 * is fixed too, so the same commands always lead to the same end.
 *
 * <p>Games come from {@code karst.wumpus.games.Dealer}. Do not implement this interface: it may gain methods.
 */
public interface Game {

    /**
     * Returns all that the hunter can tell now. The first call in a cave with doors searches it once, in time and
     * memory that grow with its rooms.
     */
    Percept percept();

    /**
     * Plays a command. One that cannot be carried out costs nothing, and {@link Percept#error} then tells why. The new
     * game shares the cave with this one, and adds under two kilobytes even in the largest.
     */
    Game play(Command command);

    /** Returns whether the game goes on, or how it ended. */
    Status status();

    /** Returns the score so far. */
    int score();
}
