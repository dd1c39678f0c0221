package karst.wumpus.ui.progress;

import java.util.Optional;

/**
 * How a player has fared in one cave.
 *
 * @param stars those of the first attempt, once it has ended; 0 if it was not won
 * @param isOnItsDay whether it is a daily pack, and that attempt was begun on its own day
 */
public record CaveRecord(Conduct conduct, Optional<Integer> stars, boolean isOnItsDay) {
    public static final CaveRecord NONE = new CaveRecord(Conduct.CLEAN, Optional.empty(), false);

    /** Tells whether it is a daily pack that adds its day to a streak. */
    boolean keepsStreak() {
        return isOnItsDay && stars.orElse(0) > 0;
    }
}
