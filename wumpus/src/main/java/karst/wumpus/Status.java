package karst.wumpus;

import java.util.Locale;

/** Whether a game goes on, or how it ended. */
public enum Status {
    /** The game goes on. */
    PLAYING,
    /** The last wumpus is slain; in the textbook's world, the hunter has climbed out with the gold. */
    WON,
    /** The hunter has died or, under the classic rules, has no arrow left. */
    LOST,

    /** The hunter climbed out of the textbook's world without the gold. */
    LEFT,
    /** The player has stopped, and the game is neither won nor lost. */
    QUIT;

    /** Returns the name as the JSON protocol spells it, such as {@code playing}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
