package karst.formats.csv;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;

/**
 * The rows of a text table, whatever its separator. Empty rows and comments are left out, as are empty fields at the
 * end of a row and the space around a field.
 *
 * @param path the file
 * @param separator what stands between its fields; {@link #SPACES} for any run of spaces and tabs
 * @param comments those above the first row, without their {@code #} or {@code %}
 * @param rows none is empty
 */
public record CsvTable(Path path, char separator, List<String> comments, List<Row> rows) {
    public static final char SPACES = ' ';

    /**
     * A row of a table.
     *
     * @param line on which it begins
     * @param fields the last is not empty
     * @param quoted whether its first field is in quotes
     */
    public record Row(int line, List<String> fields, boolean quoted) {

        /** Returns a field, which is empty if the row has no such column. */
        public String field(int column) {
            return (column >= 0 && column < fields.size()) ? fields.get(column) : "";
        }

        public int size() {
            return fields.size();
        }
    }

    /** Reads a whole file into memory, or refuses it as soon as it is clear that it will not fit. */
    public static CsvTable read(InputFile source) throws IOException {
        return read(source, UnaryOperator.identity());
    }

    /** Reads a file whose lines must be rewritten to be rows. */
    public static CsvTable read(InputFile source, UnaryOperator<String> toRow) throws IOException {
        return CsvTableParser.parse(source, toRow);
    }

    /** Returns the number of fields in the longest of some rows. */
    public static int widthOf(List<Row> rows) {
        return rows.stream().mapToInt(Row::size).max().orElse(0);
    }

    /** Returns an exception that blames a row. */
    public InvalidFileException error(Row row, String cause) {
        return new InvalidFileException(path, row.line(), cause);
    }

    /** Returns an exception that blames the file. */
    public InvalidFileException error(String cause) {
        return new InvalidFileException(path, cause);
    }
}
