package karst.io;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.concurrent.ThreadLocalRandom;

/** The seeds that come from outside the program: from chance, and from the calendar. */
public final class Seeds {
    /** A drawn seed is short enough to read out to a friend. */
    private static final int DRAWN_SEEDS = 1_000_000_000;

    private Seeds() {}

    /** Returns a new seed. */
    public static long drawn() {
        return ThreadLocalRandom.current().nextInt(DRAWN_SEEDS);
    }

    /** Returns the seed of the day by UTC, which is its date, such as 20261231. */
    public static long daily() {
        LocalDate today = LocalDate.now(ZoneOffset.UTC);
        return 10_000L * today.getYear() + 100L * today.getMonthValue() + today.getDayOfMonth();
    }
}
