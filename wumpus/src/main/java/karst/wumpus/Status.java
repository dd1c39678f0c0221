package karst.wumpus;

import java.util.Locale;

/** Whether a game goes on, or how it ended. */
public enum Status {
    PLAYING,
    WON,
    LOST,

    /** The hunter climbed out of the textbook's world without the gold. */
    LEFT,
    QUIT;

    /** Returns the name as the JSON protocol spells it, such as {@code playing}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
