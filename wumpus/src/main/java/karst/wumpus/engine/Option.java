package karst.wumpus.engine;

import java.util.List;
import java.util.Locale;
import karst.wumpus.Difficulty;
import karst.wumpus.cave.GridCaves;

/** A number that a player may choose before a game is dealt. Its first letter stands for it in an ID. */
public enum Option {
    WIDTH(1, GridCaves.LONGEST_SIDE),
    HEIGHT(1, GridCaves.LONGEST_SIDE),
    PITS(0, 1_000_000),
    BATS(0, 1_000_000),
    ARROWS(1, 1_000),

    /** An index into {@link #DIFFICULTIES}. */
    DIFFICULTY(0, 2),

    /** One of Yob's six, or {@link #RANDOM_CAVE}. */
    CAVE(0, 6),
    ROOMS(10, 250),
    TUNNELS(2, 25);

    /** The value of {@link #CAVE} that asks for a random one. */
    public static final int RANDOM_CAVE = 6;

    /** What the values of {@link #DIFFICULTY} stand for. */
    public static final List<Difficulty> DIFFICULTIES = List.of(Difficulty.EASY, Difficulty.NORMAL, Difficulty.HARD);

    private final int least;
    private final int most;

    Option(int least, int most) {
        this.least = least;
        this.most = most;
    }

    void check(long value) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(
                    "the " + this + " must be from " + least + " to " + most + ", not " + value);
        }
    }

    /** Returns the name in lower case. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
