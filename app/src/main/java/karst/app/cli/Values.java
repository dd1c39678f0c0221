package karst.app.cli;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import karst.maze.Cell;
import karst.path.CostMap;
import karst.text.Texts;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of options. Each complaint reads on from the option's name. */
public final class Values {
    /** The pattern of a number of 0 or more. */
    public static final String NUMBER = "[0-9]*\\.?[0-9]+(?:[eE][-+]?[0-9]+)?";

    private static final Pattern CELL = Pattern.compile("[(\\[]?(-?[0-9]+) *, *(-?[0-9]+)[)\\]]?");
    private static final Pattern SIZE = Pattern.compile("([0-9]+) *[xX×] *([0-9]+)");

    private Values() {}

    /** Reads ROW,COL. */
    public static Cell cell(String text) {
        Matcher pair = match(CELL, text, "ROW,COL, such as 3,14");
        return new Cell(integer(pair.group(1)), integer(pair.group(2)));
    }

    static Size size(String text) {
        Matcher pair = match(SIZE, text, "WIDTHxHEIGHT, such as 8x6");
        return new Size(integer(pair.group(1)), integer(pair.group(2)));
    }

    static Long wholeNumber(String text) {
        try {
            return Long.valueOf(text.strip());
        } catch (NumberFormatException bad) {
            throw isNot(text, "a whole number that fits in 64 bits");
        }
    }

    static Duration seconds(String text) {
        double seconds = text.matches("[0-9]*\\.?[0-9]+") ? Double.parseDouble(text) : 0;
        if (seconds <= 0) {
            throw isNot(text, "a number of seconds above 0, such as 10 or 0.5");
        }
        return Duration.ofNanos((long) (seconds * 1e9));
    }

    /** Reads what it costs to enter a cell, which is infinite for the word "wall". */
    public static double cost(String text) {
        String value = text.strip();
        if (value.equalsIgnoreCase("wall")) {
            return Double.POSITIVE_INFINITY;
        }
        if (!value.matches(NUMBER) || Double.parseDouble(value) > CostMap.HIGHEST_COST) {
            throw isNot(text, "a cost from 0 to 10^12");
        }
        return Double.parseDouble(value);
    }

    /** Returns the constant that a word names, in any letter case. */
    public static <E extends Enum<E>> E choice(Class<E> type, String text) {
        List<String> names =
                Arrays.stream(type.getEnumConstants()).map(Values::nameOf).toList();
        int index = names.indexOf(text.strip().toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw isNot(text, Texts.listed(names, "or"));
        }
        return type.getEnumConstants()[index];
    }

    /** Returns the word for a constant, such as "one-wall". */
    public static String nameOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns the complaint that a value is not what was expected. */
    public static TypeConversionException isNot(String text, String expected) {
        return new TypeConversionException(Texts.quoted(text) + " is not " + expected);
    }

    private static Matcher match(Pattern pattern, String text, String expected) {
        Matcher matcher = pattern.matcher(text.strip());
        if (!matcher.matches()) {
            throw isNot(text, expected);
        }
        return matcher;
    }

    private static int integer(String digits) {
        try {
            return Integer.parseInt(digits);
        } catch (NumberFormatException tooLong) {
            throw isNot(digits, "within 0 to " + Integer.MAX_VALUE);
        }
    }

    /** Reads a file's name. Java has put U+FFFD for any byte of an argument that its locale cannot decode. */
    public static Path path(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException invalid) {
            throw new TypeConversionException(Texts.quoted(text)
                    + (text.contains("\uFFFD")
                            ? " is a name that Java cannot use in this locale; set LC_ALL=C.UTF-8"
                            : " is not a file's name: " + invalid.getReason()));
        }
    }
}
