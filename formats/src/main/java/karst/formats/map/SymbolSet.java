package karst.formats.map;

import static karst.formats.file.InvalidFileException.quote;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;

/**
 * Some of the symbols that a map's cells are given by, as a user names them: characters, as in {@code #X}; numbers and
 * ranges of them, as in {@code 1,5-9}; or {@code none}. The text {@code 12} is two characters or one number, as the map
 * has it.
 */
public final class SymbolSet {
    /** The name of the set that holds nothing. */
    public static final String NONE = "none";

    private static final Pattern RANGE = Pattern.compile(" *(-?[0-9]{1,10}) *(?:- *(-?[0-9]{1,10}) *)?");

    private final String text;

    /** Empty unless the whole text is numbers. */
    private final List<Range> ranges;

    private record Range(long least, long most) {}

    private SymbolSet(String text, List<Range> ranges) {
        this.text = text;
        this.ranges = List.copyOf(ranges);
    }

    /** Parses any text. The empty one is {@link #NONE}. */
    public static SymbolSet of(String text) {
        if (text.equals(NONE)) {
            return new SymbolSet("", List.of());
        }
        List<Range> ranges = new ArrayList<>();
        for (String part : text.split(",", -1)) {
            Matcher range = RANGE.matcher(part);
            if (!range.matches()) {
                return new SymbolSet(text, List.of());
            }
            long first = Long.parseLong(range.group(1));
            long last = range.group(2) == null ? first : Long.parseLong(range.group(2));
            ranges.add(new Range(Math.min(first, last), Math.max(first, last)));
        }
        return new SymbolSet(text, ranges);
    }

    public boolean isEmpty() {
        return text.isEmpty();
    }

    /** Tells whether it holds a tile id, a grey level, or a number of a table. */
    public boolean hasNumber(long number) {
        return ranges.stream().anyMatch(range -> range.least() <= number && number <= range.most());
    }

    /** Tells whether it holds a character of a drawing. A list or a range of numbers holds the digits among them. */
    public boolean hasCharacter(int codePoint) {
        boolean isList = !ranges.isEmpty() && !text.matches("[0-9]+");
        return isList
                ? codePoint >= '0' && codePoint <= '9' && hasNumber(codePoint - '0')
                : text.indexOf(codePoint) >= 0;
    }

    /** Tells whether it holds a field of a table, which may be a number, a character or a word. */
    public boolean hasField(String field) {
        if (!ranges.isEmpty()) {
            return field.matches("-?[0-9]{1,10}") && hasNumber(Long.parseLong(field));
        }
        boolean isCharacter = field.codePointCount(0, field.length()) == 1;
        return (isCharacter && !text.contains(","))
                ? text.contains(field)
                : List.of(text.split(",", -1)).contains(field);
    }

    /** Refuses characters, for a map whose symbols are numbers of some kind, such as "tile ids". */
    void checkIsNumbers(String option, String kind, InputFile source) throws InvalidFileException {
        if (ranges.isEmpty() && !isEmpty()) {
            throw source.error(option + " " + quote(text) + " is not a list of " + kind + ", such as 1,5-9");
        }
    }

    @Override
    public String toString() {
        return isEmpty() ? NONE : text;
    }
}
