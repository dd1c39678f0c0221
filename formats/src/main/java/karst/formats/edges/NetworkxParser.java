package karst.formats.edges;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import karst.formats.csv.CsvTable;
import karst.formats.csv.CsvTableBuilder;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;
import karst.formats.file.LineReader;

/**
 * Parses what NetworkX's {@code write_edgelist} writes, such as {@code a b {'weight': 3}}, into a table with a column
 * for each key of the dictionaries.
 */
final class NetworkxParser {
    /** The separator, and the start of a dictionary. */
    private static final Pattern DICTIONARY = Pattern.compile("([ \t,;|])\\{(?=\\h*+(?:\\}|'[^']*+':|\"[^\"]*+\":))");

    /** A string, or one of NumPy's scalars such as {@code np.float64(2.5)}. */
    private static final Pattern WRAPPED = Pattern.compile("'(.*)'|\"(.*)\"|np\\.\\w++\\((.*)\\)|np\\.(\\w+)_");

    private final LineReader file;
    private final CsvTableBuilder table;
    private final Map<String, Integer> columnByKey = new LinkedHashMap<>();

    private NetworkxParser(InputFile source, LineReader file) throws IOException {
        this.file = file;
        this.table = new CsvTableBuilder(source);
    }

    static boolean recognises(InputFile source) throws IOException {
        return source.headText()
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .limit(1)
                .anyMatch(line -> line.endsWith("}")
                        && !line.startsWith("{")
                        && DICTIONARY.matcher(line).find());
    }

    static EdgeRows parse(InputFile source) throws IOException {
        try (LineReader file = source.lines()) {
            return new NetworkxParser(source, file).readRows();
        }
    }

    private EdgeRows readRows() throws IOException {
        for (String line = file.nextNonBlank(); line != null; line = file.nextNonBlank()) {
            table.count(line);
            if (line.startsWith("#") && !DICTIONARY.matcher(line).find()) {
                table.addComment(line);
            } else if (!line.startsWith("# ")) {
                addRow(line);
            }
        }
        CsvTable rows = table.build(',');
        List<String> headings = Stream.concat(Stream.of("source", "target"), columnByKey.keySet().stream())
                .toList();
        return new EdgeRows(rows, Preamble.of(rows), headings, rows.rows(), List.of());
    }

    private void addRow(String line) throws InvalidFileException {
        Matcher dictionary = DICTIONARY.matcher(line);
        boolean found = dictionary.find();
        if (found && !line.endsWith("}")) {
            throw file.error("the attributes do not end in }; is the line cut off?");
        }
        List<String> ends = found
                ? names(
                        line.substring(0, dictionary.start()),
                        dictionary.group(1).charAt(0))
                : names(line, ' ');
        SortedMap<Integer, String> fields = new TreeMap<>(Map.of(0, ends.get(0), 1, ends.get(1)));
        for (String entry :
                found ? split(line.substring(dictionary.end(), line.length() - 1), ',') : List.<String>of()) {
            List<String> parts = split(entry, ':');
            if (parts.size() != 2) {
                throw file.error("the attribute " + InvalidFileException.quote(entry) + " is not 'key': value");
            }
            fields.put(columnOf(unwrapped(parts.get(0))), unwrapped(parts.get(1)));
        }
        for (Map.Entry<Integer, String> field : fields.entrySet()) {
            table.addField(field.getKey(), field.getValue());
        }
        table.endRow(file.lineNumber(), false);
    }

    /** The vertices of a grid are tuples, such as {@code (0, 1)}. */
    private List<String> names(String text, char separator) throws InvalidFileException {
        List<String> names = text.startsWith("(")
                ? split(text, separator)
                : Stream.of(text.strip().split(separator == ' ' ? "\\h+" : "[" + separator + "]", 3))
                        .map(String::strip)
                        .toList();
        if (names.size() != 2) {
            throw file.error("expected two names and then attributes, as in a b {'weight': 3};"
                    + " if names have spaces in them, write the file with delimiter=';'");
        }
        return names;
    }

    private int columnOf(String key) throws InvalidFileException {
        int column = columnByKey.computeIfAbsent(key, any -> 2 + columnByKey.size());
        if (column >= EdgeRows.MOST_COLUMNS) {
            throw file.error(EdgeRows.TOO_WIDE);
        }
        return column;
    }

    /** Splits Python's text at a mark that is in no string or bracket, and leaves out blank parts. */
    private List<String> split(String text, char mark) throws InvalidFileException {
        List<String> parts = new ArrayList<>();
        int start = 0;
        int depth = 0;
        for (int at = 0; at <= text.length(); at++) {
            char symbol = at < text.length() ? text.charAt(at) : mark;
            depth += "([{<".indexOf(symbol) >= 0 ? 1 : ")]}>".indexOf(symbol) >= 0 ? -1 : 0;
            if (symbol == '\'' || symbol == '"') {
                at = endOfString(text, at);
            } else if (symbol == mark && depth == 0) {
                parts.add(text.substring(start, at).strip());
                start = at + 1;
            }
            if (parts.size() > EdgeRows.MOST_COLUMNS) {
                throw file.error(EdgeRows.TOO_WIDE);
            }
        }
        if (depth != 0) {
            throw file.error("the brackets do not match");
        }
        parts.removeIf(String::isEmpty);
        return parts;
    }

    private int endOfString(String text, int start) throws InvalidFileException {
        for (int at = start + 1; at < text.length(); at += text.charAt(at) == '\\' ? 2 : 1) {
            if (text.charAt(at) == text.charAt(start)) {
                return at;
            }
        }
        throw file.error("a string is not closed");
    }

    private static String unwrapped(String value) {
        Matcher wrapped = WRAPPED.matcher(value);
        return wrapped.matches() ? wrapped.replaceFirst("$1$2$3$4").strip() : value;
    }
}
