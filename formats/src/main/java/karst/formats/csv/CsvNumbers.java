package karst.formats.csv;

import static karst.formats.file.InvalidFileException.quote;

import java.util.EnumSet;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import karst.formats.file.InvalidFileException;

/**
 * Reads the numbers of one spreadsheet, which may be written {@code 1,234.5} or {@code 1.234,5}.
 *
 * <p>Most numbers can be read in only one way. For the others, such as {@code 1,234}, the rest of the file decides, and
 * failing that its separator; where that too leaves doubt, the number is refused rather than guessed.
 */
public final class CsvNumbers {
    /** Far beyond real use, and small enough that no sum or square of such numbers overflows. */
    public static final double LARGEST = 1e100;

    private static final int LONGEST = 120;
    private static final int MOST_DIGITS = 18;

    private enum Style {
        POINT('.', ','),
        COMMA(',', '.');

        private final char mark;
        private final Pattern number;
        private final Pattern grouping;

        Style(char mark, char thousands) {
            String gap = "[" + thousands + " '\u2019\u202F]";
            String whole = "([0-9]+|[1-9][0-9]{0,2}(" + gap + "[0-9]{3})+)";
            String digits = "(" + whole + "([" + mark + "][0-9]*)?|[" + mark + "][0-9]+)";
            this.mark = mark;
            this.number = Pattern.compile("[-+\u2212]?" + digits + "([eE][-+]?[0-9]+)?");
            this.grouping = Pattern.compile(gap);
        }

        OptionalDouble read(String text) {
            if (text.length() > LONGEST || !number.matcher(text).matches()) {
                return OptionalDouble.empty();
            }
            String plain = grouping.matcher(text).replaceAll("");
            return OptionalDouble.of(Double.parseDouble(plain.replace(mark, '.').replace('\u2212', '-')));
        }
    }

    private final CsvTable file;

    /** The styles that some number of the file can only be in. */
    private final Set<Style> proven = EnumSet.noneOf(Style.class);

    public CsvNumbers(CsvTable file, Stream<String> allNumbers) {
        this.file = file;
        allNumbers.filter(text -> text.contains(".") || text.contains(",")).forEach(text -> {
            boolean point = Style.POINT.read(text).isPresent();
            if (point != Style.COMMA.read(text).isPresent()) {
                proven.add(point ? Style.POINT : Style.COMMA);
            }
        });
    }

    /** Tells whether a field is a number in either style. */
    public static boolean isNumber(String text) {
        return isWhole(text)
                || Style.POINT.read(text).isPresent()
                || Style.COMMA.read(text).isPresent();
    }

    /** Tells whether a field is only digits, and few enough for a {@code long}. */
    public static boolean isWhole(String text) {
        return !text.isEmpty() && text.length() <= MOST_DIGITS && text.chars().allMatch(c -> c >= '0' && c <= '9');
    }

    /** Reads a field as the weight of an edge, which is not negative. */
    public double readWeight(CsvTable.Row row, int column) throws InvalidFileException {
        double weight = read(row, column, "weight");
        if (weight < 0) {
            throw file.error(row, "weight " + quote(row.field(column)) + " is negative; weights must be 0 or more");
        }
        return Math.abs(weight);
    }

    /** Reads a field, or blames its row and names it as {@code what}. */
    public double read(CsvTable.Row row, int column, String what) throws InvalidFileException {
        String text = row.field(column);
        if (isWhole(text)) {
            return (double) Long.parseLong(text);
        }
        String culprit = what + " " + quote(text);
        OptionalDouble point = Style.POINT.read(text);
        OptionalDouble comma = Style.COMMA.read(text);
        if (point.isPresent() && comma.isPresent() && !point.equals(comma)) {
            if (proven.size() != 1 && !hasTheUsualMark(text)) {
                throw file.error(
                        row, culprit + " may be a decimal or thousands; drop the mark, or add a 0 after the decimals");
            }
            Style marked = text.contains(".") ? Style.POINT : Style.COMMA;
            Style style = proven.size() == 1 ? proven.iterator().next() : marked;
            return withinLimit(style.read(text).orElseThrow(), row, culprit);
        }
        OptionalDouble only = point.isPresent() ? point : comma;
        return withinLimit(only.orElseThrow(() -> file.error(row, culprit + " is not a number")), row, culprit);
    }

    private double withinLimit(double value, CsvTable.Row row, String culprit) throws InvalidFileException {
        if (Math.abs(value) > LARGEST) {
            throw file.error(row, culprit + " is beyond the limit of 1e100");
        }
        return value;
    }

    /** Spreadsheets separate with semicolons just where the comma is the decimal mark. */
    private boolean hasTheUsualMark(String text) {
        return text.contains(file.separator() == ';' ? "," : ".");
    }
}
