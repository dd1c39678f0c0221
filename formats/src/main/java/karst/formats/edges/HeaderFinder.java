package karst.formats.edges;

import static karst.formats.file.InvalidFileException.quote;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.formats.csv.CsvNumbers;
import karst.formats.csv.CsvTable;
import karst.formats.csv.CsvTable.Row;
import karst.formats.file.InvalidFileException;

/**
 * Finds where the edges of a table begin, below any titles and header. A row is the header if the caller says so, if
 * it names the columns in known words, or if it has words where the rows below have numbers.
 */
final class HeaderFinder {
    static final int ROWS_TO_SEARCH = 20;

    private static final int NONE = -1;
    private static final Pattern MISTYPED_EDGE = Pattern.compile("([^ \\t;,|]++[ \\t;,|]++){2}[0-9][0-9.,]*+");
    private static final Pattern TWO_LETTERS = Pattern.compile("\\p{L}{2}");
    private static final Pattern OPEN_BRACKET = Pattern.compile("[\\[({][^\\])}]*+");
    private static final Pattern CLOSING_BRACKET = Pattern.compile("[^\\[({\\])}]*+[\\])}].*");
    private static final Pattern DIGIT = Pattern.compile("[0-9]");

    private final CsvTable file;
    private final List<Row> rows;
    private final EdgeSettings settings;
    private final Preamble preamble;
    private final List<String> remarks = new ArrayList<>();

    private HeaderFinder(CsvTable file, EdgeSettings settings) throws InvalidFileException {
        this.file = file;
        this.rows = file.rows();
        this.settings = settings;
        this.preamble = Preamble.of(file);
    }

    static EdgeRows split(CsvTable file, EdgeSettings settings) throws InvalidFileException {
        if (CsvTable.widthOf(file.rows()) > EdgeRows.MOST_COLUMNS) {
            throw file.error(EdgeRows.TOO_WIDE + "; if this is an adjacency matrix, give --matrix");
        }
        return new HeaderFinder(file, settings).split();
    }

    private EdgeRows split() throws InvalidFileException {
        refuseSplitBrackets();
        int first = 0;
        boolean hasEdges = CsvTable.widthOf(rows) > 1;
        while (hasEdges && first < Math.min(ROWS_TO_SEARCH, rows.size() - 1) && isTitle(first)) {
            first++;
        }
        if (rows.isEmpty() || Boolean.FALSE.equals(settings.header())) {
            return withoutHeader(first);
        }
        if (holdsSizes(first)) {
            return withoutHeader(first + 1);
        }
        int header = findHeader(first);
        if (header != NONE) {
            return withHeader(header);
        }
        refuseIfItMayBeAHeader(first);
        return withoutHeader(first);
    }

    private EdgeRows withoutHeader(int first) throws InvalidFileException {
        remarkOnTitles(first);
        List<Row> edges = rows.subList(first, rows.size());
        if (file.separator() == CsvTable.SPACES) {
            refuseNamesWithSpaces(edges);
        }
        return new EdgeRows(file, preamble, headingsInComments(CsvTable.widthOf(edges)), edges, remarks);
    }

    /** Files that were joined have the header again. R writes no heading above the names of the rows. */
    private EdgeRows withHeader(int index) {
        remarkOnTitles(index);
        List<String> headings = rows.get(index).fields();
        List<Row> edges = rows.stream()
                .skip(index + 1L)
                .filter(row -> !row.fields().equals(headings))
                .toList();
        EdgeRows found = new EdgeRows(file, preamble, headings, edges, remarks);
        boolean hasRowNames = !edges.isEmpty()
                && edges.stream().allMatch(row -> row.size() == headings.size() + 1)
                && found.countsUp(0)
                && (edges.get(0).quoted() || found.isText(1) || (headings.size() > 2 && file.separator() != ','));
        List<String> shifted = Stream.concat(Stream.of(""), headings.stream()).toList();
        return hasRowNames ? new EdgeRows(file, preamble, shifted, edges, remarks) : found;
    }

    private void remarkOnTitles(int first) {
        if (first > 0 && first < rows.size()) {
            remarks.add("the table begins on line " + rows.get(first).line());
        }
    }

    /** Returns the headings that the format has, or those in the last comment, where SNAP and NumPy put them. */
    private List<String> headingsInComments(int width) {
        if (Boolean.FALSE.equals(settings.header())) {
            return List.of();
        }
        if (!preamble.headings().isEmpty() || file.comments().isEmpty()) {
            return preamble.headings().stream().limit(width).toList();
        }
        String last = file.comments().get(file.comments().size() - 1);
        List<String> words = List.of(last.split(last.matches(".*[\t,;|].*") ? " *[\t,;|] *" : " +", width + 1));
        boolean fits = words.size() == width
                && EndColumns.named(words)
                        .filter(ends -> ends.to() == ends.from() + 1)
                        .filter(ends -> ends.rank() != ColumnName.EndsRank.LOOSE)
                        .isPresent();
        return fits ? words : List.of();
    }

    /** A title or a count is one field. Among spaces, a title is more words than the numbered row below has. */
    private boolean isTitle(int index) {
        Row row = rows.get(index);
        Row next = rows.get(index + 1);
        if (row.size() == 1) {
            return CsvNumbers.isWhole(row.field(0))
                    || !(MISTYPED_EDGE.matcher(row.field(0)).matches()
                            || below(index).mentions(row.fields()));
        }
        return file.separator() == CsvTable.SPACES
                && row.size() > next.size()
                && !hasNumber(row)
                && (hasNumber(next) || EndColumns.named(next.fields()).isPresent())
                && EndColumns.named(row.fields())
                        .filter(ends -> ends.to() == ends.from() + 1)
                        .isEmpty();
    }

    /** Tells whether a row gives the numbers of vertices and edges, as in programming contests and Matrix Market. */
    private boolean holdsSizes(int index) throws InvalidFileException {
        Row row = rows.get(index);
        List<Row> below = rows.subList(index + 1, rows.size());
        boolean counts = row.field(row.size() - 1).equals(Integer.toString(below.size()));
        if (preamble.hasSizes() && !(counts && row.field(0).equals(row.field(1)))) {
            throw file.error(row, "expected the sizes of a square matrix with " + below.size() + " entries");
        }
        if (preamble.hasSizes() || !counts || row.size() != 2 || !CsvNumbers.isWhole(row.field(0))) {
            return preamble.hasSizes();
        }
        long vertices = Long.parseLong(row.field(0));
        if (endsOf(below).anyMatch(name -> CsvNumbers.isWhole(name) && Long.parseLong(name) > vertices)) {
            return false;
        }
        if (below.stream().allMatch(edge -> edge.size() == 3) || Boolean.TRUE.equals(settings.header())) {
            return !below.isEmpty();
        }
        if (file.separator() == CsvTable.SPACES && below.size() > 1) {
            throw file.error(
                    row, "this row may be an edge, or count the vertices and edges; give --no-header or --header");
        }
        return false;
    }

    private int findHeader(int first) {
        for (int index = first; index < Math.min(rows.size(), ROWS_TO_SEARCH); index++) {
            Row row = rows.get(index);
            if (namesAChosenColumn(row) || namesTheColumns(index, index == first)) {
                return index;
            }
            if (CsvNumbers.isNumber(row.field(2)) && !row.field(0).isEmpty()) {
                break;
            }
        }
        return Boolean.TRUE.equals(settings.header()) || differsFromTheRowsBelow(first) ? first : NONE;
    }

    private boolean namesAChosenColumn(Row row) {
        return settings.columns().stream()
                .filter(column -> !CsvNumbers.isWhole(column))
                .anyMatch(column -> row.fields().stream().anyMatch(column::equalsIgnoreCase));
    }

    /** Vertices may be called "source" and "target" too, so a row with nothing more must be unlike those below. */
    private boolean namesTheColumns(int index, boolean isFirst) {
        Row row = rows.get(index);
        Optional<EndColumns> ends = EndColumns.named(row.fields());
        if (ends.filter(EndColumns::areUsual).isPresent()) {
            return row.size() > 2
                    ? !CsvNumbers.isNumber(row.field(2))
                    : isFirst && !below(index).mentions(row.fields());
        }
        if (hasNumber(row)) {
            return false;
        }
        EdgeRows below = below(index);
        boolean namesAWeight = IntStream.range(0, row.size())
                .anyMatch(column -> row.size() > 2
                        && ColumnName.of(row.field(column)).isWeight()
                        && (column > 1 || !below.resembles(row, column))
                        && !below.isText(column));
        return namesAWeight
                || (isFirst
                        && !below.rows().isEmpty()
                        && ends.filter(pair -> !below(index).resembles(row, pair.from(), pair.to()))
                                .isPresent());
    }

    private boolean differsFromTheRowsBelow(int index) {
        Row row = rows.get(index);
        EdgeRows below = below(index);
        int skipped = row.field(0).isEmpty() ? 1 : 0;
        if (IntStream.range(skipped, row.size())
                .allMatch(column -> row.field(column).equals(Integer.toString(column - skipped)))) {
            // So pandas numbers the columns that have no names.
            return skipped == 1
                    || (below.isText(0) && below.isText(1) && !below(index).mentions(row.fields()));
        }
        return !hasNumber(row)
                && row.size() > 1
                && !below(index).resembles(row, 0, 1)
                && IntStream.range(0, row.size()).anyMatch(column -> isHeading(row.field(column), column, below));
    }

    private static boolean isHeading(String field, int column, EdgeRows below) {
        if (EdgeRows.isMissing(field)) {
            return false;
        }
        return below.isNumeric(column)
                ? column < 2
                        || TWO_LETTERS.matcher(field).find()
                        || !DIGIT.matcher(field).find()
                : column > 1
                        && ColumnName.of(field).isLabel()
                        && !below.sample(column).contains(field);
    }

    /** Two words that no other row has are suspect, unless other edges stand alone in the same way. */
    private void refuseIfItMayBeAHeader(int index) throws InvalidFileException {
        Row row = rows.get(index);
        List<Row> below = rows.subList(index + 1, rows.size());
        if (below.size() < 2
                || hasNumber(row)
                || !endsOf(List.of(row)).allMatch(TWO_LETTERS.asPredicate())
                || below(index).resembles(row, 0, 1)) {
            return;
        }
        Map<String, Integer> degrees = new HashMap<>();
        endsOf(below).forEach(name -> degrees.merge(name, 1, Integer::sum));
        String both = quote(row.field(0)) + " and " + quote(row.field(1));
        if (below.stream()
                .noneMatch(edge -> endsOf(List.of(edge)).allMatch(end -> degrees.getOrDefault(end, 0) == 1))) {
            throw file.error(row, both + " are in no other row, so they may be headings; give --header or --no-header");
        }
        remarks.add(both + " are vertices, unless you give --header");
    }

    /** A bracket that opens in one field and closes in another holds a tuple, whose parts are no names. */
    private void refuseSplitBrackets() throws InvalidFileException {
        for (Row row : rows) {
            if (!row.quoted()
                    && OPEN_BRACKET.matcher(row.field(0)).matches()
                    && row.fields().stream().anyMatch(CLOSING_BRACKET.asMatchPredicate())) {
                throw file.error(
                        row, "the brackets hold a separator; put quotes around such a name, and one edge on a line");
            }
        }
    }

    /** Where spaces separate, a name with a space in it makes its row longer than others, and shifts a word right. */
    private void refuseNamesWithSpaces(List<Row> edges) throws InvalidFileException {
        int least = edges.stream().mapToInt(Row::size).min().orElse(0);
        for (Row row : edges) {
            if (IntStream.range(2, row.size() - 1)
                    .anyMatch(at -> row.field(at).endsWith("->") && !CsvNumbers.isNumber(row.field(at + 1)))) {
                throw file.error(row, "expected one arrow between two names; put quotes around a name with a space");
            }
            if (least > 1
                    && row.size() > least
                    && !CsvNumbers.isNumber(row.field(2))
                    && !EdgeDirection.isArrow(row.field(1))) {
                throw file.error(
                        row,
                        "the row has " + row.size() + " words, and another " + least
                                + "; put quotes around a name with a space in it, or separate with commas");
            }
        }
    }

    private EdgeRows below(int index) {
        return new EdgeRows(file, preamble, List.of(), rows.subList(index + 1, rows.size()), List.of());
    }

    private static Stream<String> endsOf(List<Row> edges) {
        return edges.stream().flatMap(edge -> Stream.of(edge.field(0), edge.field(1)));
    }

    private static boolean hasNumber(Row row) {
        return row.fields().stream().anyMatch(CsvNumbers::isNumber);
    }
}
