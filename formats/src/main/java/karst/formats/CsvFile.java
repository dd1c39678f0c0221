package karst.formats;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The rows of a CSV file as spreadsheets save it, whatever its separator. Empty rows and comments are left out, as are
 * empty fields at the end of a row and the space around a field.
 *
 * @param path the file
 * @param separator what stands between its fields
 * @param rows none is empty
 */
record CsvFile(Path path, char separator, List<Row> rows) {
    /** In order of preference: a file that uses one of these may well have the later ones inside its fields. */
    private static final String SEPARATORS = "\t;,|";

    /** The least that a row takes while it is parsed, besides three copies of its text. */
    private static final int BYTES_PER_ROW = 200;

    private static final int LINES_TO_SAMPLE = 50;
    private static final Pattern SEPARATOR_LINE = Pattern.compile("\"?sep=(.)\"?", Pattern.CASE_INSENSITIVE);
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"");

    /** A row, and the line on which it begins. */
    record Row(int line, List<String> fields) {

        /** Returns a field, which is empty if the row has no such column. */
        String field(int column) {
            return (column >= 0 && column < fields.size()) ? fields.get(column) : "";
        }
    }

    static CsvFile read(Source source) throws IOException {
        Path path = source.path();
        List<String> lines = new ArrayList<>();
        long bytes = 0;
        try (TextFile file = source.lines()) {
            for (String line = file.nextLine(); line != null; line = file.nextLine()) {
                String kept = line.startsWith("# ") ? "" : line;
                lines.add(kept);
                bytes += kept.isBlank() ? 0 : BYTES_PER_ROW + 3L * kept.length();
            }
        }
        Limits.checkHeap(bytes, path);
        Matcher declared = SEPARATOR_LINE.matcher(lines.isEmpty() ? "" : lines.get(0));
        char separator;
        if (declared.matches()) {
            separator = declared.group(1).charAt(0);
            lines.set(0, "");
        } else {
            separator = likeliestSeparator(lines);
        }
        return new CsvFile(path, separator, parse(path, String.join("\n", lines), separator));
    }

    FormatException error(Row row, String cause) {
        return new FormatException(path, row.line(), cause);
    }

    /** Returns the separator that is found in the most lines. */
    private static char likeliestSeparator(List<String> lines) {
        List<String> sample = lines.stream()
                .filter(line -> !line.isBlank())
                .limit(LINES_TO_SAMPLE)
                .map(line -> QUOTED.matcher(line).replaceAll("x").strip())
                .toList();
        char best = ',';
        long bestCount = 0;
        for (int index = 0; index < SEPARATORS.length(); index++) {
            char candidate = SEPARATORS.charAt(index);
            long count =
                    sample.stream().filter(line -> line.indexOf(candidate) >= 0).count();
            if (count > bestCount) {
                best = candidate;
                bestCount = count;
            }
        }
        return best;
    }

    private static List<Row> parse(Path path, String text, char separator) throws IOException {
        List<Row> rows = new ArrayList<>();
        List<String> fields = new ArrayList<>();
        int line = 1;
        int innerLineBreaks = 0;
        try (CsvParser parser = new CsvFactory().createParser(withoutSpaceBeforeQuotes(text, separator))) {
            parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
            parser.enable(CsvParser.Feature.TRIM_SPACES);
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token == JsonToken.END_ARRAY) {
                    addUnlessEmpty(rows, line, fields);
                    fields.clear();
                    line += 1 + innerLineBreaks;
                    innerLineBreaks = 0;
                } else if (token.isScalarValue()) {
                    String field = parser.getText();
                    innerLineBreaks +=
                            (int) field.chars().filter(c -> c == '\n').count();
                    fields.add(field.replace('\u00A0', ' ').strip());
                }
            }
        } catch (JsonProcessingException malformed) {
            throw new FormatException(path, line, "a quoted field is not closed, or has text after its closing quote");
        }
        return rows;
    }

    /** People type {@code A, "B"}, in which the parser would take the quotes for part of the name. */
    private static String withoutSpaceBeforeQuotes(String text, char separator) {
        String fieldStart = "(?m)(?:^|(?<=" + Pattern.quote(String.valueOf(separator)) + "))";
        return text.replaceAll(fieldStart + " *+((?:\"[^\"]*+\")++)", "$1");
    }

    private static void addUnlessEmpty(List<Row> rows, int line, List<String> fields) {
        int end = fields.size();
        while (end > 0 && fields.get(end - 1).isEmpty()) {
            end--;
        }
        if (end > 0) {
            rows.add(new Row(line, List.copyOf(fields.subList(0, end))));
        }
    }
}
