package karst.formats.csv;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import karst.formats.csv.CsvTable.Row;
import karst.formats.file.FileLimits;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;
import karst.memory.MemoryBudget;

/**
 * Collects the rows of a {@link CsvTable} field by field, and refuses a table that outgrows the heap. Equal fields
 * share one string. The sizes include what a reader makes of a row afterwards, so a refusal comes with room to spare.
 */
public final class CsvTableBuilder {
    private static final int BYTES_PER_ROW = 184;
    private static final int BYTES_PER_FIELD = 8;
    private static final int BYTES_PER_TEXT = 88;
    private static final int MOST_FIELDS = 100_000;
    private static final int MOST_COMMENTS = 100;

    private final InputFile source;
    private final long fileSize;
    private final long nearlyFull = MemoryBudget.heapBytes() / 4 * 3;
    private final List<String> comments = new ArrayList<>();
    private final List<Row> rows = new ArrayList<>();
    private final List<String> fields = new ArrayList<>();
    private final Map<String, String> texts = new HashMap<>();
    private long bytes;
    private long charactersRead;

    public CsvTableBuilder(InputFile source) throws IOException {
        this.source = source;
        this.fileSize = source.size();
    }

    /** Counts a line of the file as read, so that a refusal can say what all of it would need. */
    public void count(String line) {
        charactersRead += line.length() + 1;
    }

    /** Tells whether there is no row yet. */
    public boolean isEmpty() {
        return rows.isEmpty();
    }

    /** Keeps a comment, if it is one of the first and stands above the rows. */
    public void addComment(String line) throws InvalidFileException {
        if (rows.isEmpty() && comments.size() < MOST_COMMENTS) {
            charge(2L * line.length());
            comments.add(line.strip().replaceFirst("^[#%]+", "").strip());
        }
    }

    /** Sets a field of the current row, unless it is empty. Columns must come in ascending order. */
    public void addField(int column, String field) throws InvalidFileException {
        if (field.isEmpty()) {
            return;
        }
        if (column >= MOST_FIELDS) {
            throw source.error("a row has more than the limit of " + MOST_FIELDS + " fields");
        }
        String known = texts.putIfAbsent(field, field);
        charge(BYTES_PER_FIELD * (column + 1L - fields.size())
                + (known == null ? BYTES_PER_TEXT + 2L * field.length() : 0));
        while (fields.size() < column) {
            fields.add("");
        }
        fields.add(known == null ? field : known);
    }

    /** Ends the current row, and leaves it out if it is empty. */
    public void endRow(int line, boolean quoted) throws InvalidFileException {
        if (!fields.isEmpty()) {
            charge(BYTES_PER_ROW);
            rows.add(new Row(line, List.copyOf(fields), quoted));
            fields.clear();
        }
    }

    /** Returns the table. The builder must not be used afterwards. */
    public CsvTable build(char separator) {
        return new CsvTable(source.path(), separator, comments, rows);
    }

    private void charge(long more) throws InvalidFileException {
        bytes += more;
        if (bytes > nearlyFull) {
            double shareRead = Math.min(1, (double) charactersRead / fileSize);
            FileLimits.checkHeap((long) (bytes / shareRead), source.path());
        }
    }
}
