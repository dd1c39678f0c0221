package karst.formats.csv;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import karst.formats.file.FileLimits;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;
import karst.formats.file.LineReader;

/**
 * The rows of a CSV file as spreadsheets save it, whatever its separator. Empty rows and comments are left out, as are
 * empty fields at the end of a row and the space around a field.
 *
 * @param path the file
 * @param separator what stands between its fields
 * @param rows none is empty
 */
public record CsvTable(Path path, char separator, List<Row> rows) {
    /** The least that a row takes while it is parsed, besides three copies of its text. */
    private static final int BYTES_PER_ROW = 200;

    /** A row, and the line on which it begins. */
    public record Row(int line, List<String> fields) {

        /** Returns a field, which is empty if the row has no such column. */
        public String field(int column) {
            return (column >= 0 && column < fields.size()) ? fields.get(column) : "";
        }
    }

    /** Reads a whole file into memory, or refuses one that would not fit. */
    public static CsvTable read(InputFile source) throws IOException {
        Path path = source.path();
        List<String> lines = new ArrayList<>();
        long bytes = 0;
        try (LineReader file = source.lines()) {
            for (String line = file.nextLine(); line != null; line = file.nextLine()) {
                String kept = line.startsWith("# ") ? "" : line;
                lines.add(kept);
                bytes += kept.isBlank() ? 0 : BYTES_PER_ROW + 3L * kept.length();
            }
        }
        FileLimits.checkHeap(bytes, path);
        Optional<Character> declared = lines.stream().findFirst().flatMap(CsvSeparators::declaredBy);
        if (declared.isPresent()) {
            lines.set(0, "");
        }
        char separator = declared.orElseGet(() -> CsvSeparators.likeliestIn(lines));
        try (CsvReader csv = new CsvReader(source, String.join("\n", lines), 1, separator)) {
            return new CsvTable(path, separator, readRows(csv));
        }
    }

    /** Returns an exception that blames a row. */
    public InvalidFileException error(Row row, String cause) {
        return new InvalidFileException(path, row.line(), cause);
    }

    private static List<Row> readRows(CsvReader csv) throws IOException {
        List<Row> rows = new ArrayList<>();
        List<String> fields = new ArrayList<>();
        CsvReader.FieldVisitor collector = (column, field) -> {
            while (fields.size() < column) {
                fields.add("");
            }
            fields.add(field);
        };
        while (csv.readRow(collector)) {
            if (!fields.isEmpty()) {
                rows.add(new Row(csv.line(), List.copyOf(fields)));
                fields.clear();
            }
        }
        return rows;
    }
}
