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

/**
 * Tells the rows of a text map from the lines above and below it: titles, comments, headings of columns, and numbers
 * that give its size or its ends. It is shown the lines in order, and judges them against a sample of likely rows.
 */
final class Captions {
    private static final Pattern WORD =
            Pattern.compile("(\\p{L})(?!\\1)\\p{Ll}\\p{L}|\\p{IsHan}|MAZE|LEVEL|MAP\\b|(?i:sep=)");
    private static final Pattern NUMBERS = Pattern.compile("\\s*+[0-9]{1,9}(?:[\\s,;xX]++[0-9]{1,9}){0,5}[\\s,;]*+");
    private static final Pattern DIGITS = Pattern.compile("[0-9]+");
    private static final Pattern SIGN = Pattern.compile("[^-+.,;|\"\\p{L}0-9\\s]|--|XXX");

    /** A longer line below the first row is a row, and is not searched for words. */
    private static final int LONGEST_FOOTER = 200;

    private final InputFile source;
    private final TextLayout layout;

    private final int width;

    // Of the lower half of the sample, which has no heading.
    private final Set<String> symbols = new HashSet<>();
    private final boolean isNumeric;

    private final List<Integer> sizes = new ArrayList<>();
    private int sizeLine;
    private int footerLine;
    private int rows;
    private int leftOut;

    Captions(InputFile source, List<String> sample, TextLayout layout) throws IOException {
        this.source = source;
        this.layout = layout;
        List<String> likely = likelyRows(sample);
        int widest = 0;
        int numbersAhead = 0;
        for (int index = 0; index < likely.size(); index++) {
            List<String> cells = cellsOf(likely.get(index));
            widest = Math.max(widest, cells.size());
            if (index >= likely.size() / 2) {
                symbols.addAll(cells);
                numbersAhead += 2 * numbersIn(cells) - cells.size();
            }
        }
        width = widest;
        isNumeric = numbersAhead > 0;
    }

    /** Returns those of a file's first lines that look like rows, before it is known how they are cut into cells. */
    static List<String> likelyRows(List<String> sample) {
        List<String> filled = sample.stream().filter(line -> !line.isBlank()).toList();
        List<String> wordless =
                filled.stream().filter(line -> !WORD.matcher(line).find()).toList();
        List<String> lines = wordless.isEmpty() ? filled : wordless;
        boolean isDrawn = lines.stream().anyMatch(line -> SIGN.matcher(line).find());
        int longest =
                lines.stream().mapToInt(line -> line.strip().length()).max().orElse(0);
        return lines.stream()
                .filter(line -> !isDrawn || numbersOf(line).size() < 2)
                .dropWhile(line -> !numbersOf(line).isEmpty() && line.strip().length() < longest)
                .toList();
    }

    /** Tells whether the next line is a row, or is blank and so may be one. Refuses a row below a caption. */
    boolean isRow(String line, int number) throws IOException {
        if (line.isBlank()) {
            return footerLine == 0;
        }
        if (rows == 0 ? isHeading(line, number) : isFooter(line)) {
            footerLine = (rows == 0 || footerLine > 0) ? footerLine : number;
            boolean saysSomething = line.chars().anyMatch(Character::isLetterOrDigit);
            leftOut += (saysSomething && CsvSeparators.declaredBy(line.strip()).isEmpty()) ? 1 : 0;
            return false;
        }
        if (footerLine > 0) {
            throw source.error(footerLine, "this is no row, but the map goes on in line " + number);
        }
        rows++;
        return true;
    }

    /** Returns how many lines so far say something that is not used. */
    int leftOut() {
        return leftOut;
    }

    /** Refuses a map that is not of the size given above it. A drawing's may count rooms, and so agree on no side. */
    void checkSize(int columns, int height) throws InvalidFileException {
        List<Integer> given = sizes.subList(0, Math.min(2, sizes.size()));
        boolean agreesInPart = given.contains(columns) || given.contains(height);
        boolean agrees = given.size() < 2
                ? given.isEmpty() || agreesInPart
                : given.equals(List.of(columns, height)) || given.equals(List.of(height, columns));
        if (!agrees && (agreesInPart || isNumeric)) {
            throw source.error(
                    sizeLine,
                    "this is neither a row nor the size of the map, which has " + counted(height, "row") + " of "
                            + counted(columns, "cell"));
        }
    }

    private boolean isHeading(String line, int number) throws IOException {
        List<String> cells = cellsOf(line);
        // Beside a column that numbers the rows, the heading's first field is empty.
        boolean hasNoRowNumber = layout.indent() > 0 && !line.matches("\\s*\"?[0-9].*");
        if (layout.isTable() && (hasNoRowNumber || countsColumns(cells))) {
            return true;
        }
        List<Integer> numbers = numbersOf(line);
        if (!numbers.isEmpty() && areSizes(numbers, line, cells)) {
            sizeLine = sizes.isEmpty() ? number : sizeLine;
            sizes.addAll(numbers);
            return true;
        }
        boolean hasNoCell = cells.stream().noneMatch(symbols::contains);
        return isProse(line, cells) || (layout.isTable() && isNumeric && hasNoCell && 2 * numbersIn(cells) < width);
    }

    /** Below numbers, a damaged row must not pass for a caption. */
    private boolean isFooter(String line) throws IOException {
        if (line.length() > LONGEST_FOOTER) {
            return false;
        }
        int numbers = numbersOf(line).size();
        if (numbers == 0) {
            return WORD.matcher(line).find()
                    && (isNumeric ? numbersIn(cellsOf(line)) == 0 : isProse(line, cellsOf(line)));
        }
        return numbers > 1
                && (isNumeric
                        ? sizes.stream().limit(2).anyMatch(side -> side == rows)
                                && cellsOf(line).size() < width
                        : !layout.isTable());
    }

    /** Words are a row only if they are as wide as one, and are symbols of the map. */
    private boolean isProse(String line, List<String> cells) {
        return WORD.matcher(line).find()
                && (cells.size() != width
                        || (layout.kind() != TextLayout.Kind.FIELDS
                                && cells.stream()
                                        .noneMatch(cell -> cell.matches("\\p{Ll}") && symbols.contains(cell))));
    }

    private boolean areSizes(List<Integer> numbers, String line, List<String> cells) {
        if (!isNumeric && numbers.size() > 1) {
            return !layout.isTable() || cells.size() != width;
        }
        if (sizes.isEmpty() && (numbers.get(0) < 2 || line.strip().matches("[01]{3,}"))) {
            return false;
        }
        boolean fitsAsRow =
                layout.kind() == TextLayout.Kind.CHARACTERS ? line.length() >= width : cells.size() == width;
        return !fitsAsRow || (sizes.isEmpty() && numbers.size() == 2 && numbers.contains(width));
    }

    /** Tells whether a row is 0, 1, 2 and so on above a table of 0 and 1, as pandas heads its columns. */
    private boolean countsColumns(List<String> cells) {
        return cells.size() > 2
                && Set.of("0", "1").containsAll(symbols)
                && cells.equals(
                        IntStream.range(0, width).mapToObj(String::valueOf).toList());
    }

    /** Returns the numbers of a line that is a few whole numbers, or else none. */
    private static List<Integer> numbersOf(String line) {
        return NUMBERS.matcher(line).matches()
                ? DIGITS.matcher(line)
                        .results()
                        .map(digits -> Integer.valueOf(digits.group()))
                        .toList()
                : List.of();
    }

    private static int numbersIn(List<String> cells) {
        return (int) cells.stream().filter(SymbolTable::isNumber).count();
    }

    /** Returns the cells that a line would have as a row; none, if it cannot be one. */
    private List<String> cellsOf(String line) throws IOException {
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
