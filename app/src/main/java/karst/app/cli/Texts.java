package karst.app.cli;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import karst.wumpus.engine.Words;

/** Words and numbers for people, the same in every locale. */
public final class Texts {
    /** Controls, line breaks, and the marks that reverse the direction of what follows them. */
    private static final Pattern ACTIVE = Pattern.compile("[\\p{Cc}\\x{2028}-\\x{202E}\\x{2066}-\\x{2069}]");

    private static final int LONGEST_QUOTE = 40;

    private Texts() {}

    /** Spells out whatever a terminal would obey rather than show. */
    public static String inert(String text) {
        return ACTIVE.matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(
                        "\\u" + HexFormat.of().toHexDigits(found.group().charAt(0))));
    }

    /** Puts a user's text in quotes, cut short if it is long. */
    public static String quoted(String text) {
        return "'" + shortened(text, LONGEST_QUOTE) + "'";
    }

    /** Makes a user's text fit to be shown anywhere as a name: inert and short. Doing it again changes nothing. */
    public static String asLabel(String text) {
        return shortened(inert(text), LONGEST_QUOTE);
    }

    /** Cuts a text to so many characters, out of its middle, since names often differ only at the end. */
    public static String shortened(String text, int longest) {
        boolean fits = text.codePointCount(0, text.length()) <= longest;
        if (fits) {
            return text;
        }
        int tail = (longest - 3) / 3;
        return text.substring(0, text.offsetByCodePoints(0, longest - 3 - tail)) + "..."
                + text.substring(text.offsetByCodePoints(text.length(), -tail));
    }

    /** Returns text such as "a, b and c". */
    public static String listed(List<?> items, String conjunction) {
        return Words.listed(items, conjunction);
    }

    /** Returns text such as "1 step" or "3 steps". */
    public static String counted(long number, String singular, String plural) {
        return number + " " + (number == 1 ? singular : plural);
    }

    /** Rounds to so many decimals; or to so many significant digits, if the number is tiny or huge. */
    public static String rounded(double number, int decimals) {
        BigDecimal exact = new BigDecimal(number);
        double size = Math.abs(number);
        BigDecimal rounded = size >= 0.1 && size < 1e15
                ? exact.setScale(decimals, RoundingMode.HALF_UP)
                : exact.round(new MathContext(decimals));
        BigDecimal shortest = rounded.stripTrailingZeros();
        return size < 1e-6 || size >= 1e15 ? shortest.toString() : shortest.toPlainString();
    }

    /** Returns the word that a mistyped one most likely meant, if any is close. */
    public static Optional<String> nearest(String typed, List<String> words) {
        String plain = typed.toLowerCase(Locale.ROOT);
        int allowed = Math.min(2, plain.length() / 2);
        return words.stream()
                .filter(word -> Math.abs(word.length() - plain.length()) <= allowed)
                .min(Comparator.comparingInt(word -> editsBetween(plain, word.toLowerCase(Locale.ROOT))))
                .filter(word -> editsBetween(plain, word.toLowerCase(Locale.ROOT)) <= allowed);
    }

    /** The Levenshtein distance, a row at a time. */
    private static int editsBetween(String from, String to) {
        int[] edits = new int[to.length() + 1];
        for (int row = 0; row <= from.length(); row++) {
            int diagonal = edits[0];
            edits[0] = row;
            for (int col = 1; col <= to.length(); col++) {
                int above = edits[col];
                edits[col] = row == 0
                        ? col
                        : Math.min(
                                Math.min(above, edits[col - 1]) + 1,
                                diagonal + (from.charAt(row - 1) == to.charAt(col - 1) ? 0 : 1));
                diagonal = above;
            }
        }
        return edits[to.length()];
    }
}
