package karst.console;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.NumberOutput;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import karst.text.Texts;
import org.jline.utils.WCWidth;
import org.jspecify.annotations.Nullable;

/**
 * A list of things as rows, in text, JSON or CSV. A value is text, a number or a boolean; or it is missing, which null
 * and an infinite number both mean.
 *
 * @param <T> what a row is made from
 */
public final class Table<T> {
    private static final int DECIMALS_IN_TEXT = 4;

    /** What a spreadsheet would run. A plain signed number is harmless. */
    private static final Pattern FORMULA = Pattern.compile("(?s)(?![-+][0-9.]+([eE][-+]?[0-9]+)?\\z)[-+=@].*");

    private final List<T> rows;
    private final List<Column<T>> columns = new ArrayList<>();

    private record Column<T>(String name, Function<T, @Nullable Object> source) {
        @Nullable
        Object valueIn(T row) {
            Object value = source.apply(row);
            return (value instanceof Double number && number.isInfinite()) ? null : value;
        }
    }

    /** Makes a table that has no columns yet. The rows are not copied. */
    public Table(List<T> rows) {
        this.rows = rows;
    }

    /** Adds a column, and returns this table. */
    public Table<T> column(String name, Function<T, @Nullable Object> source) {
        columns.add(new Column<>(name, source));
        return this;
    }

    /** Tells whether there are no rows. */
    public boolean isEmpty() {
        return rows.isEmpty();
    }

    /** Prints aligned columns, with rounded numbers and a dash for what is missing. */
    public void printText(PrintWriter out) {
        List<List<String>> padded = columns.stream().map(this::padded).toList();
        for (int line = 0; line <= rows.size(); line++) {
            List<String> cells = new ArrayList<>();
            for (List<String> column : padded) {
                cells.add(column.get(line));
            }
            out.println(String.join("  ", cells).stripTrailing());
        }
    }

    private List<String> padded(Column<T> column) {
        List<String> cells = new ArrayList<>(List.of(column.name()));
        boolean numeric = false;
        for (T row : rows) {
            Object value = column.valueIn(row);
            numeric |= value instanceof Number;
            cells.add(
                    value instanceof Double number
                            ? Texts.rounded(number, DECIMALS_IN_TEXT)
                            : Texts.inert(value == null ? "-" : value.toString()));
        }
        int width = cells.stream().mapToInt(Table::widthOf).max().orElse(0);
        for (int line = 0; line < cells.size(); line++) {
            String gap = " ".repeat(width - widthOf(cells.get(line)));
            cells.set(line, numeric ? gap + cells.get(line) : cells.get(line) + gap);
        }
        return cells;
    }

    private static int widthOf(String text) {
        return text.codePoints()
                .map(letter -> Math.max(0, WCWidth.wcwidth(letter)))
                .sum();
    }

    /** Prints a header and the rows, with numbers in full and nothing for what is missing. */
    public void printCsv(PrintWriter out) throws IOException {
        startCsv(out).close();
    }

    /** Prints likewise, and goes on with rows that are printed as they come, and not kept. */
    public CsvRows startCsv(Writer out) throws IOException {
        CsvRows csv = new CsvRows(out);
        csv.printFields(column -> csvField(column.name()));
        for (T row : rows) {
            csv.print(row);
        }
        return csv;
    }

    /** Goes on with rows after a header that has been printed already. */
    public CsvRows continueCsv(Writer out) throws IOException {
        return new CsvRows(out);
    }

    /** The table as CSV, a row at a time. Closing it flushes the writer, and leaves it open. */
    public final class CsvRows implements Closeable {
        private final CsvGenerator csv;

        private CsvRows(Writer out) throws IOException {
            csv = new CsvFactory().createGenerator(out);
            csv.disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);
            csv.enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING);
        }

        /** Prints one more row. */
        public void print(T row) throws IOException {
            printFields(column -> csvField(column.valueIn(row)));
        }

        private void printFields(Function<Column<T>, String> field) throws IOException {
            String[] fields = columns.stream().map(field).toArray(String[]::new);
            boolean looksLikeComment = fields.length > 0 && fields[0].startsWith("#");
            csv.configure(CsvGenerator.Feature.ALWAYS_QUOTE_STRINGS, looksLikeComment);
            csv.writeArray(fields, 0, fields.length);
        }

        /** Passes on the rows so far, and flushes the writer. */
        public void flush() throws IOException {
            csv.flush();
        }

        @Override
        public void close() throws IOException {
            csv.close();
        }
    }

    private static String csvField(@Nullable Object value) {
        if (value instanceof Double number) {
            return NumberOutput.toString(number, true);
        }
        if (value == null || value instanceof Long) {
            return Objects.toString(value, "");
        }
        String text = Texts.inert(value.toString());
        return FORMULA.matcher(text).matches() ? "'" + text : text;
    }

    /** Writes a field whose value is an array with an object for each row. What is missing is null. */
    public void writeJson(JsonGenerator json, String field) throws IOException {
        json.writeArrayFieldStart(field);
        for (T row : rows) {
            json.writeStartObject();
            writeFields(json, row);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    /** Writes a field for each column of one row. */
    public void writeFields(JsonGenerator json, T row) throws IOException {
        for (Column<T> column : columns) {
            json.writeObjectField(column.name(), column.valueIn(row));
        }
    }
}
