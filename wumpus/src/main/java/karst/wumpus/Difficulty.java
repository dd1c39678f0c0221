package karst.wumpus;

import java.util.Locale;

/** How deep the reasoning goes that a cave asks for. None asks for a guess. */
public enum Difficulty {
    /**
     * It is enough to know that the wumpus is more than two doors from every clean room; in a pack, to read one number
     * at a time.
     */
    EASY,

    /** Any fair cave, easy or hard. In a pack, two numbers have to be compared. */
    NORMAL,

    /** Smells have to be compared; in a pack, up to three numbers. */
    HARD;

    /** Returns the name in lower case. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
