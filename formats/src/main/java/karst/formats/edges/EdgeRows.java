package karst.formats.edges;

import static karst.formats.file.InvalidFileException.quote;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import karst.formats.csv.CsvNumbers;
import karst.formats.csv.CsvTable;
import karst.formats.csv.CsvTable.Row;
import karst.formats.file.InvalidFileException;
import karst.text.Texts;

/**
 * The rows of a table that are edges, and the headings above them. Columns are counted from 0.
 *
 * @param file the whole table
 * @param preamble what its comments say
 * @param headings empty if there is no header
 * @param rows one for each edge
 * @param remarks the choices that were made in finding the rows, for the user
 */
record EdgeRows(CsvTable file, Preamble preamble, List<String> headings, List<Row> rows, List<String> remarks) {
    static final int MOST_COLUMNS = 1_000;
    static final String TOO_WIDE = "the edges have more than the limit of " + MOST_COLUMNS + " columns";

    private static final int SAMPLE = 1_000;
    private static final int MOST_LABELS = 30;

    /** The part of a name that tells it from others of a series: "room12", "Room B", "b". */
    private static final Pattern SERIAL = Pattern.compile("(?<![0-9])[0-9]++$|(?<!\\p{L})\\p{L}$");

    /** What R, pandas, spreadsheets and typists put where they have no value. */
    private static final Set<String> MISSING =
            Set.of("", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "None", "NULL", "null", "-", "?");

    static boolean isMissing(String field) {
        return MISSING.contains(field);
    }

    boolean hasHeader() {
        return !headings.isEmpty();
    }

    String heading(int column) {
        return column < headings.size() ? headings.get(column) : "";
    }

    /** Returns a column's name in a message. */
    String label(int column) {
        return heading(column).isEmpty() ? "column " + (column + 1) : quote(heading(column));
    }

    /** Returns the names of some columns as a phrase. */
    String labels(List<Integer> columns, String conjunction) {
        return Texts.listed(columns, MOST_LABELS, this::label, conjunction);
    }

    /** Returns an exception that blames the file. */
    InvalidFileException error(String cause) {
        return file.error(cause);
    }

    /** Returns the first values of a column that are not missing, by which its kind is judged. */
    List<String> sample(int column) {
        return rows.stream()
                .map(row -> row.field(column))
                .filter(field -> !isMissing(field))
                .limit(SAMPLE)
                .toList();
    }

    /** Tells whether at least half of a column's values are numbers. A few typing errors don't make it text. */
    boolean isNumeric(int column) {
        List<String> sample = sample(column);
        return !sample.isEmpty()
                && 2 * sample.stream().filter(CsvNumbers::isNumber).count() >= sample.size();
    }

    boolean isText(int column) {
        return !isNumeric(column) && !sample(column).isEmpty();
    }

    boolean hasDigits(int column) {
        return sample(column).stream().flatMapToInt(String::chars).anyMatch(Character::isDigit);
    }

    /** Tells whether a column is the middle one of rows such as {@code A -> B}. */
    boolean holdsArrows(int column) {
        return column == 1 && rows.stream().allMatch(row -> row.size() > 2 && EdgeDirection.isArrow(row.field(1)));
    }

    /** Tells whether a column holds ever larger whole numbers, as an index of the rows does. */
    boolean countsUp(int column) {
        long last = -1;
        for (Row row : rows) {
            if (!CsvNumbers.isWhole(row.field(column)) || Long.parseLong(row.field(column)) <= last) {
                return false;
            }
            last = Long.parseLong(row.field(column));
        }
        return true;
    }

    /** Tells whether, read as from,to,weight,x1,y1,x2,y2, vertices come again, and always at the same position. */
    boolean repeatsPositions() {
        Map<String, List<String>> positions = new HashMap<>();
        boolean repeats = false;
        for (Row row : rows.subList(0, Math.min(rows.size(), SAMPLE))) {
            for (int end = 0; end < 2 && row.size() > 3; end++) {
                List<String> position = List.of(row.field(3 + 2 * end), row.field(4 + 2 * end));
                List<String> earlier = positions.put(row.field(end), position);
                if (earlier != null && !earlier.equals(position)) {
                    return false;
                }
                repeats |= earlier != null;
            }
        }
        return repeats;
    }

    /** Tells whether two columns have a value in common, as the two ends of edges mostly do. */
    boolean overlap(int one, int other) {
        Set<String> values = new HashSet<>(sample(one));
        return sample(other).stream().anyMatch(values::contains);
    }

    /** Tells whether some row, other than one of just these names, has one of them as an end. */
    boolean mentions(List<String> names) {
        return rows.stream()
                .filter(row -> !row.fields().equals(names))
                .anyMatch(row -> names.contains(row.field(0)) || names.contains(row.field(1)));
    }

    /** Tells whether a field of another row is found again in some columns, or is of a series that goes on there. */
    boolean resembles(Row other, int... columns) {
        List<String> names = IntStream.of(columns)
                .mapToObj(other::field)
                .filter(name -> !name.isEmpty())
                .toList();
        List<String> series = names.stream().map(EdgeRows::seriesOf).toList();
        return IntStream.of(columns)
                .anyMatch(column -> rows.stream().anyMatch(row -> names.contains(row.field(column)))
                        || sample(column).stream().map(EdgeRows::seriesOf).anyMatch(series::contains));
    }

    /** Returns the same for "room1" and "room25", and for "a" and "b", but not for "a" and "B". */
    private static String seriesOf(String name) {
        return SERIAL.matcher(name)
                .replaceFirst(serial -> "\0" + Character.getType(serial.group().codePointAt(0)));
    }
}
