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

    /** Returns the date by UTC, which seeds the caves of the day. */
    public static LocalDate today() {
        return LocalDate.now(ZoneOffset.UTC);
    }
}
