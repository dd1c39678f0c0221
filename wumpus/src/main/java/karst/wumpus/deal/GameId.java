package karst.wumpus.deal;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import karst.wumpus.cave.Cave;
import karst.wumpus.engine.Option;
import karst.wumpus.engine.Rules;
import karst.wumpus.engine.Settings;

/**
 * Writes a deal as text such as {@code S1-W12H9P2-4QG7TK9}, and reads it in any letter case. Between the hyphens are:
 *
 * <ol>
 *   <li>the first letter of the rules, and the version of the dealing;
 *   <li>if any option differs from its default, the first letter and the value of each;
 *   <li>if the cave is the player's own, F and a hash of it;
 *   <li>the seed, and one more character that checks the whole.
 * </ol>
 *
 * <p>Hash, seed and check are in Crockford's base 32, which has no I, L, O or U to mistake.
 */
public final class GameId {
    private static final int VERSION = 1;
    private static final String DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    private static final int BITS_PER_DIGIT = 5;
    private static final int BITS_OF_HASH = 35;

    /** A prime, so that nearly any wrong character, or two swapped, change the check. */
    private static final int CHECK_MODULUS = 31;

    /** Sixty-four bits: twelve digits, and four bits of a thirteenth. */
    private static final String SEED = "([0-9A-F]?[0-9A-Z]{1,12})";

    private static final Pattern VERSIONED = Pattern.compile("[A-Z]([0-9]{1,9})-.*");

    /** Digits are limited by a look ahead, since TeaVM's {@code {1,7}} counts on through the repeats of a group. */
    private static final Pattern FORM = Pattern.compile(
            "([A-Z])1(?:-((?:[A-EG-Z](?![0-9]{8})[0-9]+)+))?(?:-F([0-9A-Z]{1,7}))?-" + SEED + "[0-9A-Z]");

    private static final Pattern OPTION = Pattern.compile("([A-Z])([0-9]+)");

    private GameId() {}

    static String of(Deal deal) {
        Settings settings = deal.settings();
        StringBuilder id =
                new StringBuilder().append(letterOf(settings.rules().name())).append(VERSION);
        id.append(settings.chosen().isEmpty() ? "" : "-");
        new TreeMap<>(settings.chosen())
                .forEach((option, value) -> id.append(letterOf(option.name())).append(value));
        settings.cave().ifPresent(own -> id.append("-F").append(hashOf(own)));
        id.append('-').append(inDigits(deal.seed()));
        return id.append(checkOf(id)).toString();
    }

    /** Tells whether an ID's game is played in a cave of the player's own. It takes any text. */
    public static boolean needsCave(String id) {
        return id.toUpperCase(Locale.ROOT).matches(".*\\p{Pd}F[0-9A-Z]+\\p{Pd}.*");
    }

    /**
     * Reads an ID.
     *
     * @param own the player's cave, if the ID {@link #needsCave}
     * @throws IllegalArgumentException if it is mistyped, is from a later release, or does not go with the cave
     */
    public static Deal read(String id, Optional<Cave> own) {
        Matcher parts = parts(id);
        Deal deal = dealOf(parts);
        if (!Objects.equals(parts.group(3), own.map(GameId::hashOf).orElse(null))) {
            throw new IllegalArgumentException(
                    own.isEmpty()
                            ? "it is played in a map or a cave file, and needs that file"
                            : "it is played in another cave than this file's");
        }
        return own.isPresent() ? new Deal(deal.settings().in(own.get()), deal.seed()) : deal;
    }

    /**
     * Returns the rules, options and seed that any text names, if it is an ID. A cave of the player's own is left out.
     */
    public static Optional<Deal> describe(String id) {
        try {
            return Optional.of(dealOf(parts(id)));
        } catch (IllegalArgumentException foreign) {
            return Optional.empty();
        }
    }

    private static Deal dealOf(Matcher parts) {
        Rules rules = RuleBook.ALL.stream()
                .filter(each -> letterOf(each.name()).equals(parts.group(1)))
                .findFirst()
                .orElseThrow(GameId::newer);
        Settings settings = new Settings(rules);
        for (Matcher pair = OPTION.matcher(Objects.requireNonNullElse(parts.group(2), "")); pair.find(); ) {
            Option option = Stream.of(Option.values())
                    .filter(each -> letterOf(each.name()).equals(pair.group(1)))
                    .findFirst()
                    .orElseThrow(GameId::newer);
            settings = settings.with(option, Integer.parseInt(pair.group(2)));
        }
        long seed = 0;
        for (char digit : parts.group(4).toCharArray()) {
            seed = seed << BITS_PER_DIGIT | DIGITS.indexOf(digit);
        }
        return new Deal(settings, seed);
    }

    private static Matcher parts(String id) {
        String plain = id.strip()
                .toUpperCase(Locale.ROOT)
                .replaceAll("\\p{Pd}", "-")
                .replaceAll("[IL]", "1")
                .replace('O', '0');
        Matcher versioned = VERSIONED.matcher(plain);
        if (versioned.matches() && Integer.parseInt(versioned.group(1)) > VERSION) {
            throw newer();
        }
        Matcher parts = FORM.matcher(plain);
        if (!parts.matches() || plain.contains("U")) {
            throw new IllegalArgumentException("it is not a game's ID, which looks like S1-4QG7TK5");
        }
        if (!plain.endsWith(checkOf(plain.substring(0, plain.length() - 1)))) {
            throw new IllegalArgumentException("it is mistyped or cut short");
        }
        return parts;
    }

    private static IllegalArgumentException newer() {
        return new IllegalArgumentException("it is from a newer Karst than this one");
    }

    private static String letterOf(String name) {
        return name.substring(0, 1).toUpperCase(Locale.ROOT);
    }

    private static String hashOf(Cave cave) {
        return inDigits(cave.fingerprint() >>> (Long.SIZE - BITS_OF_HASH));
    }

    private static String inDigits(long number) {
        StringBuilder digits = new StringBuilder();
        for (long left = number; left != 0 || digits.isEmpty(); left >>>= BITS_PER_DIGIT) {
            digits.append(DIGITS.charAt((int) (left & (DIGITS.length() - 1))));
        }
        return digits.reverse().toString();
    }

    private static String checkOf(CharSequence text) {
        int sum = text.chars().reduce(0, (before, letter) -> (3 * before + DIGITS.indexOf(letter) + 1) % CHECK_MODULUS);
        return String.valueOf(DIGITS.charAt(sum));
    }
}
