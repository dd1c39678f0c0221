package karst.formats.text;

import static karst.text.Texts.counted;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import karst.formats.csv.CsvSeparators;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;

/** The lines above a text map that are no rows of it: titles, comments, and numbers that give its size. */
final class Headings {
    private static final Pattern WORD = Pattern.compile("(\\p{L})(?!\\1)\\p{Ll}\\p{L}|\\p{IsHan}|[Ss][Ee][Pp]=");
    private static final Pattern PHRASE = Pattern.compile("\\p{Ll}:? [\\p{L}\\p{N}]");
    private static final Pattern SIZES = Pattern.compile("\\s*+[0-9]{1,9}(?:[\\s,;xX]++[0-9]{1,9}){0,5}[\\s,;]*+");
    private static final Pattern DIGITS = Pattern.compile("[0-9]+");

    private final InputFile source;
    private final List<Line> lines = new ArrayList<>();
    private final List<Integer> sizes = new ArrayList<>();

    // Of the lower half of the first lines, which are surely rows.
    private final Set<String> symbols = new HashSet<>();
    private final int width;
    private final boolean isOverNumbers;

    private int lastLine;
    private int sizeLine;
    private int leftOut;

    /** A line that is not blank, as it would be were it a row. It has no cells if it cannot be one. */
    private record Line(int number, String text, List<String> cells) {
        long numbers() {
            return cells.stream().filter(SymbolTable::isNumber).count();
        }
    }

    /** Finds them among the first lines of a file. */
    Headings(InputFile source, List<String> first, TextLayout layout) throws IOException {
        this.source = source;
        for (int index = 0; index < first.size(); index++) {
            if (!first.get(index).isBlank()) {
                lines.add(new Line(index + 1, first.get(index), cellsOf(first.get(index), layout)));
            }
        }
        List<Line> rows = lines.stream()
                .filter(line -> !line.cells().isEmpty() && !hasWords(line.text()))
                .toList();
        List<Line> lower = rows.subList(rows.size() / 2, rows.size());
        width = lower.stream().mapToInt(line -> line.cells().size()).max().orElse(0);
        lower.forEach(line -> symbols.addAll(line.cells()));
        isOverNumbers = lower.stream().anyMatch(line -> 2 * line.numbers() > width);
        for (Line line : rows.isEmpty() ? List.<Line>of() : lines.subList(0, lines.size() - 1)) {
            if (!take(line, layout)) {
                break;
            }
            lastLine = line.number();
        }
    }

    /** Tells whether a line looks like prose. */
    static boolean hasWords(String line) {
        return WORD.matcher(line).find();
    }

    /** Tells whether a line is a few whole numbers. */
    static boolean hasOnlySizes(String line) {
        return SIZES.matcher(line).matches();
    }

    /** Returns the number of the last, counted from 1, or 0 if there is none. */
    int lastLine() {
        return lastLine;
    }

    /** Returns how many of them say something that is not used. */
    int leftOut() {
        return leftOut;
    }

    /** Refuses a map that is not of the size that they give. A drawing's may count rooms, and so agree on no side. */
    void checkSize(int columns, int rows) throws InvalidFileException {
        List<Integer> given = sizes.subList(0, Math.min(2, sizes.size()));
        boolean agreesInPart = given.contains(columns) || given.contains(rows);
        boolean agrees = given.size() < 2
                ? given.isEmpty() || agreesInPart
                : given.equals(List.of(columns, rows)) || given.equals(List.of(rows, columns));
        if (!agrees && (agreesInPart || isOverNumbers)) {
            throw source.error(
                    sizeLine,
                    "this is neither a row nor the size of the map, which has " + counted(rows, "row") + " of "
                            + counted(columns, "cell"));
        }
    }

    private boolean take(Line line, TextLayout layout) {
        if (CsvSeparators.declaredBy(line.text().strip()).isPresent()) {
            return true;
        }
        if (hasOnlySizes(line.text())) {
            return takeSizes(line, layout);
        }
        boolean isTitle = isTitle(line, layout);
        leftOut += isTitle && line.text().chars().anyMatch(Character::isLetterOrDigit) ? 1 : 0;
        return isTitle;
    }

    /** A title is words that do not fit as a row. Above numbers it may be anything with no cell, such as A, B, C. */
    private boolean isTitle(Line line, TextLayout layout) {
        if (hasWords(line.text())
                && (line.cells().size() != width
                        || (layout.kind() != TextLayout.Kind.FIELDS
                                && PHRASE.matcher(line.text()).find()))) {
            return true;
        }
        return layout.isTable()
                && isOverNumbers
                && 2 * line.numbers() < width
                && line.cells().stream().noneMatch(symbols::contains);
    }

    private boolean takeSizes(Line line, TextLayout layout) {
        List<Integer> numbers = DIGITS.matcher(line.text())
                .results()
                .map(digits -> Integer.valueOf(digits.group()))
                .toList();
        boolean fitsAsRow = layout.kind() == TextLayout.Kind.CHARACTERS
                ? line.text().length() >= width
                : line.cells().size() == width;
        boolean isPair = sizes.isEmpty() && numbers.size() == 2 && numbers.contains(width);
        boolean isBits =
                sizes.isEmpty() && (numbers.get(0) < 2 || line.text().strip().matches("[01]{3,}"));
        if (isBits || (fitsAsRow && !isPair)) {
            return false;
        }
        sizeLine = sizes.isEmpty() ? line.number() : sizeLine;
        sizes.addAll(numbers);
        leftOut++;
        return true;
    }

    private List<String> cellsOf(String line, TextLayout layout) throws IOException {
        RowSplitter row = new RowSplitter(source, layout);
        try {
            row.split(line, 0);
        } catch (InvalidFileException noRow) {
            return List.of();
        }
        return IntStream.range(0, row.trimmedLength())
                .mapToObj(col -> row.symbols().symbol(row.symbolAt(col)))
                .toList();
    }
}
