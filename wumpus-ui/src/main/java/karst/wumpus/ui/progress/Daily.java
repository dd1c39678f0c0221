package karst.wumpus.ui.progress;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import karst.wumpus.Difficulty;
import karst.wumpus.deal.Deal;
import karst.wumpus.deal.GameId;
import karst.wumpus.deal.RuleBook;
import karst.wumpus.engine.Option;
import karst.wumpus.engine.Rules;
import karst.wumpus.engine.Settings;

/**
 * One of a day's three packs. Its seed is the date, as for any rules' cave of the day, so its ID tells that it is one.
 */
public record Daily(LocalDate date, Difficulty difficulty) {
    /** The day of number 1. */
    public static final LocalDate FIRST_DAY = LocalDate.of(2026, 12, 31);

    private static final Rules PACK = RuleBook.named("pack").orElseThrow();
    private static final int LAST_YEAR = 2199;

    /** Returns a day's packs, from easy to hard. */
    public static List<Daily> on(LocalDate date) {
        return Option.DIFFICULTIES.stream()
                .map(difficulty -> new Daily(date, difficulty))
                .toList();
    }

    /** Returns the daily pack that any text is the ID of, if it is one. */
    public static Optional<Daily> of(String id) {
        return GameId.describe(id)
                .filter(deal -> isOf(deal.settings().rules()))
                .flatMap(deal -> dateOf(deal.seed())
                        .map(date -> new Daily(date, deal.settings().difficulty())));
    }

    /** Tells whether some rules have three numbered caves a day. */
    public static boolean isOf(Rules rules) {
        return rules.equals(PACK);
    }

    /** Returns the seed of a day, such as 20261231. */
    public static long seedOf(LocalDate date) {
        return 10_000L * date.getYear() + 100L * date.getMonthValue() + date.getDayOfMonth();
    }

    /** Returns the day that a seed is of, if it is one. */
    public static Optional<LocalDate> dateOf(long seed) {
        if (seed < seedOf(FIRST_DAY) || seed / 10_000 > LAST_YEAR) {
            return Optional.empty();
        }
        try {
            return Optional.of(LocalDate.of((int) (seed / 10_000), (int) (seed / 100 % 100), (int) (seed % 100)));
        } catch (DateTimeException noDate) {
            return Optional.empty();
        }
    }

    public long number() {
        return date.toEpochDay() - FIRST_DAY.toEpochDay() + 1;
    }

    public Deal deal() {
        return new Deal(
                new Settings(PACK).with(Option.DIFFICULTY, Option.DIFFICULTIES.indexOf(difficulty)), seedOf(date));
    }

    /** Returns the day's next harder pack, if it has one. */
    public Optional<Daily> next() {
        return on(date).stream()
                .skip(Option.DIFFICULTIES.indexOf(difficulty) + 1L)
                .findFirst();
    }
}
