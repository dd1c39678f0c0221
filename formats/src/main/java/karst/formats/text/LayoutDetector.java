package karst.formats.text;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import karst.formats.csv.CsvSeparators;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;
import karst.formats.map.AmbiguousMapException;
import karst.formats.map.AmbiguousMapException.Question;
import karst.formats.map.ReadSettings;
import karst.formats.text.TextLayout.Kind;

/** Finds the layout of a text map from its first lines. */
final class LayoutDetector {
    /** Signs side by side, as in {@code ##} or {@code +-}, which only a drawing has. */
    private static final Pattern STROKE = Pattern.compile("[^\\p{L}\\p{N}\\s\\u00A0\\uFE0F,;|\"'\\[\\]{}()]{2}");

    private static final Pattern SEPARATED = Pattern.compile("[,;\"]|\\S *+\\t[\\t ]*+\\S|[0-9] *+\\| *+[-0-9]");
    private static final Pattern ONE_BIT = Pattern.compile("\\s*+[01](?:\\.0*+)?\\s*+");
    private static final Pattern BOOLEANS = Pattern.compile("[TF\\s]++");
    private static final Pattern GAP = Pattern.compile("[\\s\\u00A0]++");

    /** With fewer, it may be chance that none is in an odd column. */
    private static final int TELLING_CHARACTERS = 12;

    private final InputFile source;
    private final List<String> lines;

    /** The lines that are neither blank nor captions, as far as their looks tell. */
    private final List<String> rows;

    /** The longest of them, since a line of sizes is short. */
    private final String longest;

    private LayoutDetector(InputFile source, List<String> lines) {
        this.source = source;
        this.lines = lines;
        rows = Captions.likelyRows(lines);
        longest = rows.stream()
                .reduce("", (best, row) -> row.strip().length() >= best.strip().length() ? row : best);
    }

    /** Returns the layout, or refuses a drawing whose spaces may be cells or gaps. */
    static TextLayout detect(InputFile source, List<String> lines, ReadSettings settings) throws InvalidFileException {
        LayoutDetector detector = new LayoutDetector(source, lines);
        Boolean spaced = settings.spaced();
        Optional<TextLayout> table = detector.table();
        if (table.isPresent() && (spaced == null || table.get().kind() == Kind.FIELDS)) {
            return table.get();
        }
        boolean isSpaced = spaced == null ? detector.isSpaced() : spaced;
        return isSpaced ? TextLayout.spacedFrom(detector.indent()) : TextLayout.of(Kind.CHARACTERS);
    }

    private Optional<TextLayout> table() {
        Optional<Character> declared = lines.stream()
                .filter(line -> !line.isBlank())
                .findFirst()
                .flatMap(line -> CsvSeparators.declaredBy(line.strip()));
        if (declared.isPresent()) {
            return declared.map(TextLayout::separatedBy);
        }
        if (BOOLEANS.matcher(longest).matches()) {
            return Optional.of(TextLayout.of(Kind.LETTERS));
        }
        if (rows.stream().anyMatch(row -> STROKE.matcher(row).find())) {
            return Optional.empty();
        }
        // A table of one column has no separator, and only its name tells it from a drawing.
        if (SEPARATED.matcher(longest).find()
                || (source.hasExtension(".csv") && ONE_BIT.matcher(longest).matches())) {
            char separator = CsvSeparators.ofNumbers(longest.strip());
            return Optional.of(new TextLayout(Kind.FIELDS, separator, hasRowNumbers(separator) ? 1 : 0));
        }
        return areWords() ? Optional.of(TextLayout.of(Kind.WORDS)) : Optional.empty();
    }

    /** Tells whether the first column counts the rows under an empty heading, as pandas and R write it. */
    private boolean hasRowNumbers(char separator) {
        List<String> first = rows.stream()
                .map(row ->
                        row.substring(0, Math.max(0, row.indexOf(separator))).replace("\"", ""))
                .toList();
        int base = first.indexOf("1") - 1;
        return first.size() > 2
                && first.get(0).isEmpty()
                && IntStream.range(1, first.size())
                        .allMatch(row -> first.get(row).equals(String.valueOf(row - base)));
    }

    /** Tells whether the rows are lists of numbers or single characters, in which no space is needed as floor. */
    private boolean areWords() {
        List<List<String>> words =
                rows.stream().map(row -> List.of(GAP.split(row.strip(), -1))).toList();
        int most = words.stream().mapToInt(List::size).max().orElse(0);
        List<String> distinct = words.stream().flatMap(List::stream).distinct().toList();
        boolean areNumbers = distinct.stream().allMatch(word -> SymbolTable.isNumber(word) || isMark(word));
        // Numbers stay a table if a row is short, so that the error can name it.
        long complete = words.stream().filter(row -> row.size() == most).count();
        return most > 1
                && (areNumbers ? 2 * complete >= rows.size() : complete == rows.size())
                && distinct.stream()
                        .allMatch(word ->
                                SymbolTable.isNumber(word) || word.codePoints().count() == 1)
                && distinct.stream().anyMatch(word -> word.equals(".") || SymbolTable.isNumber(word));
    }

    private static boolean isMark(String word) {
        return EndpointMarks.mayBeMark(word);
    }

    /** A drawing is spaced if every second column is blank, and it has a wall along its top, or no blank floor. */
    private boolean isSpaced() throws AmbiguousMapException {
        int indent = indent();
        int cells = (longest.stripTrailing().length() - indent + 1) / 2;
        if (cells < 3 || rows.size() < 2 || !rows.stream().allMatch(row -> hasGaps(row, indent)) || hasBlankRow()) {
            return false;
        }
        int[] drawn = rows.stream()
                .mapToInt(
                        row -> (int) row.chars().filter(symbol -> symbol > ' ').count())
                .toArray();
        if (Arrays.stream(drawn).allMatch(count -> count == cells)) {
            // With one symbol alone, the spaces are all the floor there is.
            return String.join("", rows)
                            .chars()
                            .filter(symbol -> symbol > ' ' && !isMark(Character.toString(symbol)))
                            .distinct()
                            .count()
                    > 1;
        }
        if (rows.size() > 2 && drawn[0] >= cells - (cells + 1) / 5) {
            return true;
        }
        if (Arrays.stream(drawn).sum() < TELLING_CHARACTERS) {
            return false;
        }
        throw new AmbiguousMapException(
                source,
                "every second column is blank, and may be cells or gaps; say which with --no-spaced or --spaced",
                new Question(
                        "What is every second column, which is blank?",
                        List.of("The gaps between cells", "Open cells"),
                        false,
                        (settings, chosen) -> settings.withSpaced(chosen.get(0) == 0)));
    }

    private int indent() {
        return rows.stream()
                .map(row -> row.length() - row.stripLeading().length())
                .min(Comparator.naturalOrder())
                .orElse(0);
    }

    private static boolean hasGaps(String row, int indent) {
        return IntStream.iterate(indent + 1, at -> at < row.length(), at -> at + 2)
                .allMatch(at -> row.charAt(at) <= ' ');
    }

    /** With blank rows as well as blank columns, a drawing is of pillars. */
    private boolean hasBlankRow() {
        return lines.subList(lines.indexOf(rows.get(0)), lines.lastIndexOf(rows.get(rows.size() - 1))).stream()
                .anyMatch(String::isBlank);
    }
}
