package karst.wumpus;

import java.util.Locale;

/** How deep the reasoning goes that a cave asks for. None asks for a guess. */
public enum Difficulty {
    /** It is enough to know that the wumpus is more than two doors from every clean room. */
    EASY,

    /** Any fair cave, easy or hard. */
    NORMAL,

    /** Smells have to be compared. */
    HARD;

    /** Returns the name in lower case. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
