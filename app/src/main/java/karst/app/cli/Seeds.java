package karst.app.cli;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.concurrent.ThreadLocalRandom;
import karst.wumpus.deal.Deal;

/** The two seeds that come from outside. */
public final class Seeds {
    private Seeds() {}

    /** Returns a new seed. */
    public static long drawn() {
        return ThreadLocalRandom.current().nextInt(Deal.DRAWN_SEEDS);
    }

    /** Returns the seed of the day by UTC, which is its date, such as 20261231. */
    public static long daily() {
        LocalDate today = LocalDate.now(ZoneOffset.UTC);
        return 10_000L * today.getYear() + 100L * today.getMonthValue() + today.getDayOfMonth();
    }
}
