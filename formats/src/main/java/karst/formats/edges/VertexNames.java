package karst.formats.edges;

import static karst.formats.file.InvalidFileException.quote;

import java.text.Normalizer;
import java.util.regex.Pattern;
import karst.formats.csv.CsvTable;
import karst.formats.csv.CsvTable.Row;
import karst.formats.file.InvalidFileException;

/** Turns a field into the name of a vertex. */
final class VertexNames {
    /** What a decoder makes of bytes that do not fit the encoding. Different names could become the same by it. */
    private static final char REPLACEMENT_CHARACTER = '\uFFFD';

    /** The apostrophe that Karst's CSV puts before text that a spreadsheet would take for a formula. */
    private static final Pattern GUARDED_FORMULA = Pattern.compile("(?s)'[-+=@].*+(?<!')");

    private VertexNames() {}

    /** Returns the name with its accents composed, or blames the row if a letter is garbled. */
    static String of(String field, Row row, CsvTable file) throws InvalidFileException {
        String name = Normalizer.normalize(field, Normalizer.Form.NFC);
        if (name.indexOf(REPLACEMENT_CHARACTER) >= 0) {
            throw file.error(row, "the name " + quote(name) + " has a garbled letter; retype it, and save as UTF-8");
        }
        return name.startsWith("'") && GUARDED_FORMULA.matcher(name).matches() ? name.substring(1) : name;
    }
}
