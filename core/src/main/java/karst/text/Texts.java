package karst.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Words and numbers for people, the same in every locale. */
public final class Texts {
    private static final int LONGEST_QUOTE = 40;

    private Texts() {}

    /** Spells out whatever a terminal would obey rather than show. */
    public static String inert(String text) {
        StringBuilder shown = new StringBuilder(text.length());
        for (int index = 0; index < text.length(); index++) {
            char next = text.charAt(index);
            if (isActive(next)) {
                String hex = Integer.toHexString(next);
                shown.append("\\u").append("0".repeat(4 - hex.length())).append(hex);
            } else {
                shown.append(next);
            }
        }
        return shown.toString();
    }

    /** Tells controls, line breaks, and the marks that reverse the direction of what follows them. */
    private static boolean isActive(char c) {
        return Character.isISOControl(c) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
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
        List<String> words = items.stream().map(String::valueOf).collect(Collectors.toList());
        int last = words.size() - 1;
        return last < 1
                ? String.join("", words)
                : String.join(", ", words.subList(0, last)) + " " + conjunction + " " + words.get(last);
    }

    /** Returns text such as "a, b and 3 more", which names only so many of the items. */
    public static <T> String listed(List<T> items, int most, Function<? super T, String> name, String conjunction) {
        List<String> words = new ArrayList<>();
        items.stream().limit(most).forEach(item -> words.add(name.apply(item)));
        if (items.size() > most) {
            words.add(items.size() - most + " more");
        }
        return listed(words, conjunction);
    }

    /** Returns text such as "1 pit" or "3 pits". */
    public static String counted(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** Gives a phrase its capital and its full stop. */
    public static String sentence(String phrase) {
        return Character.toUpperCase(phrase.charAt(0)) + phrase.substring(1) + ".";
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
}
