package karst.formats;

import static karst.formats.FormatException.quote;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import karst.maze.ChunkedMaze;

/**
 * A table of 0 and 1, as spreadsheets save it. Titles above it, empty rows, and empty fields at the end of a row
 * are left out.
 *
 * <p>No cell can hold a separator or a line break, so a line is simply split. {@link CsvFile}, which is for names,
 * would keep a string for every cell.
 */
final class CsvMap implements MapReader, MapWriter {
    /** In order of preference: a file that uses one of the others may have decimal commas. */
    private static final String SEPARATORS = "\t;|,";

    private static final Pattern SEPARATOR_LINE = Pattern.compile("\"?sep=(.?)\"?[,;]*+", Pattern.CASE_INSENSITIVE);
    private static final Pattern TABLE = Pattern.compile("[,;\"]|[0-9][0-9.eE+]*+ *+[\t;|,]");
    private static final Pattern DRAWING = Pattern.compile("(?![0-9][0-9. \t]*+$)[#.SG*TF0-9 \t]*+");
    private static final Pattern DIGIT = Pattern.compile("(\"?) *([01])(?:[.,]0*)?(?:[eE][-+]?0+)? *\\1");

    private static final Pattern HAS_CELL = Pattern.compile("(?:^|[\t;|,])[ \"]*+[01](?:\\.0*+)?[ \"]*+(?:$|[\t;|,])");
    private static final Pattern ROW_OF_CELLS = Pattern.compile("[01 \".]++[\t;|,][01 \".\t;|,]++");
    private static final int MOST_TITLES = 10;

    /** A table of one column has no separator, and only its name tells it from a text map. */
    @Override
    public boolean recognises(Source source) {
        String line = source.firstLine();
        return TABLE.matcher(line).lookingAt()
                || SEPARATOR_LINE.matcher(line).matches()
                || (source.hasExtension(extension()) && !DRAWING.matcher(line).matches());
    }

    @Override
    public boolean usesOnesOpen() {
        return true;
    }

    @Override
    public MapFile read(Source source, ReadOptions options) throws IOException {
        Matcher declared = SEPARATOR_LINE.matcher(source.firstLine());
        Walls walls = new Walls();
        List<String> opening = openingOf(source);
        String firstRow = opening.isEmpty() ? "" : opening.get(opening.size() - 1);
        boolean titled = opening.size() > 1 && ROW_OF_CELLS.matcher(firstRow).matches();
        try (TextFile file = source.lines()) {
            char separator = separatorIn(titled ? firstRow : source.firstLine());
            if (declared.matches()) {
                separator =
                        declared.group(1).isEmpty() ? '\t' : declared.group(1).charAt(0); // A tab was stripped.
            }
            for (int above = titled ? opening.size() - 1 : declared.matches() ? 1 : 0; above > 0; above--) {
                file.nextContent();
            }
            for (String line = file.nextLine(); line != null; line = file.nextLine()) {
                addRow(withoutEmptyEnd(line, separator), separator, options.onesOpen() ? '0' : '1', walls, file);
            }
        }
        if (walls.height() == 0) {
            throw source.error("the table has no cells");
        }
        return MapFile.of(walls.toMaze());
    }

    /** Returns the lines that are not blank, up to and with the first that could not be a title. */
    private static List<String> openingOf(Source source) throws IOException {
        List<String> lines = new ArrayList<>();
        try (TextFile file = source.lines()) {
            for (String line = file.nextContent(); line != null; line = file.nextContent()) {
                lines.add(line);
                if (lines.size() > MOST_TITLES || !isTitle(line)) {
                    break;
                }
            }
        }
        return lines;
    }

    /** A line of mistyped cells is no title: it has no word, or still has a cell. Empty rows may follow a title. */
    private static boolean isTitle(String line) {
        return !HAS_CELL.matcher(line).find()
                && (line.chars().anyMatch(Character::isLetter) || line.chars().noneMatch(Character::isDigit));
    }

    private static char separatorIn(String line) {
        return (char) SEPARATORS
                .chars()
                .filter(mark -> line.indexOf(mark) >= 0)
                .findFirst()
                .orElse(',');
    }

    private static String withoutEmptyEnd(String line, char separator) {
        int end = line.length();
        while (end > 0) {
            char last = line.charAt(end - 1);
            if (last == separator || Character.isWhitespace(last)) {
                end--;
            } else if (line.startsWith("\"\"", end - 2)) {
                end -= 2;
            } else {
                break;
            }
        }
        return line.substring(0, end);
    }

    private static void addRow(String line, char separator, char wall, Walls walls, TextFile file)
            throws FormatException {
        if (line.isEmpty()) {
            return;
        }
        BitSet row = new BitSet();
        int col = 0;
        for (int start = 0; start < line.length(); col++) {
            int next = line.indexOf(separator, start);
            int end = next < 0 ? line.length() : next;
            char first = line.charAt(start);
            boolean plain = end == start + 1 && (first == '0' || first == '1');
            if ((plain ? first : digitIn(line.substring(start, end), col, file)) == wall) {
                row.set(col);
            }
            start = end + 1;
        }
        walls.add(row, col, file);
    }

    /** Reads a field that is quoted, padded, or formatted as a decimal number. */
    private static char digitIn(String field, int col, TextFile file) throws FormatException {
        String text = field.replace('\u00A0', ' ').strip();
        Matcher digit = DIGIT.matcher(text);
        if (!digit.matches()) {
            String found = text.isEmpty() ? "the empty field" : quote(text);
            throw file.error(found + " in column " + col + " is not a cell: a CSV map holds only 0 and 1");
        }
        return digit.group(2).charAt(0);
    }

    @Override
    public String extension() {
        return ".csv";
    }

    @Override
    public void check(ChunkedMaze maze, Path path) throws FormatException {
        Limits.checkWritable(maze, 2L * maze.getWidth(), path);
    }

    @Override
    public void write(MapFile map, OutputStream out) throws IOException {
        TextRows.write(map.maze(), '0', '1', ",", out);
    }
}
