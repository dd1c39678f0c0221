package karst.formats.edges;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.formats.csv.CsvNumbers;
import karst.formats.csv.CsvTable;
import karst.formats.csv.CsvTable.Row;
import karst.formats.file.InvalidFileException;

/**
 * Decides whether a table is an adjacency matrix. It is one if it has the same names along the top and down the side;
 * or if it is a square of numbers with an empty diagonal, and has names on at most one side.
 */
final class MatrixFinder {
    /** R turns the headings "New York" and "7" into "New.York" and "X7", and numbers columns from "V1". */
    private static final Pattern ADDED_BY_R = Pattern.compile("^[XV](?=[0-9])|[^\\p{L}\\p{N}]");

    private final CsvTable file;
    private final EdgeSettings settings;
    private final boolean demanded;

    private MatrixFinder(CsvTable file, EdgeSettings settings) {
        this.file = file;
        this.settings = settings;
        this.demanded = Boolean.TRUE.equals(settings.matrix());
    }

    /** Returns the layout of the matrix, or nothing if the table is a list of edges. Refuses one that may be either. */
    static Optional<MatrixLayout> find(CsvTable file, EdgeSettings settings) throws InvalidFileException {
        MatrixFinder finder = new MatrixFinder(file, settings);
        if (finder.demanded && settings.choosesColumns()) {
            throw file.error(
                    "a matrix has no columns to choose, so --matrix does not go with an option that names one");
        }
        boolean isList = Boolean.FALSE.equals(settings.matrix())
                || settings.choosesColumns()
                || file.rows().isEmpty()
                || (!finder.demanded && !Preamble.of(file).headings().isEmpty());
        return isList ? Optional.empty() : finder.find();
    }

    /** Returns what the names of a row and of a column have in common if they mean the same vertex. */
    static String keyOf(String name) {
        String key = ADDED_BY_R.matcher(name).replaceAll("");
        return key.isEmpty() ? name : key.toLowerCase(Locale.ROOT);
    }

    private Optional<MatrixLayout> find() throws InvalidFileException {
        List<Row> rows = file.rows();
        int width = CsvTable.widthOf(rows);
        boolean onlyTitlesAbove = true;
        for (int top = 0; top < Math.min(rows.size(), HeaderFinder.ROWS_TO_SEARCH); top++) {
            List<Row> rest = rows.subList(top, rows.size());
            if (rest.size() <= 2 * width) {
                Optional<MatrixLayout> layout = namedOnBothSides(rest);
                if (layout.isEmpty() && onlyTitlesAbove) {
                    layout = square(rest);
                }
                if (layout.isPresent()) {
                    return layout;
                }
            }
            Row row = rows.get(top);
            onlyTitlesAbove &= row.size() == 1 || givesSize(row, rest.size() - 1);
            if (!onlyTitlesAbove && row.size() > 1 && row.fields().stream().anyMatch(CsvNumbers::isNumber)) {
                break;
            }
        }
        return demanded ? Optional.of(asDemanded()) : Optional.empty();
    }

    private static boolean givesSize(Row row, int size) {
        return size > 3 && row.fields().equals(List.of(Integer.toString(size), Integer.toString(size)));
    }

    private Optional<MatrixLayout> namedOnBothSides(List<Row> table) throws InvalidFileException {
        if (table.size() < 3
                || Boolean.FALSE.equals(settings.header())
                || table.get(0).size() < 2) {
            return Optional.empty();
        }
        MatrixLayout layout = withBothNames(table);
        boolean numbered = layout.rowNames().stream().noneMatch(MatrixFinder::isName);
        int width = CsvTable.widthOf(layout.rows());
        long words = layout.allCells()
                .filter(cell -> MatrixCell.of(cell) == MatrixCell.TEXT)
                .count();
        boolean fits = width > 1
                && width <= layout.header().size() + 1
                && Math.max(width, layout.header().size()) > 2
                && 4 * words <= layout.allCells().count()
                && (numbered ? hasSameNumbers(layout) : hasMostlySameNames(layout));
        return fits ? Optional.of(layout) : Optional.empty();
    }

    /** A mistyped name still makes a matrix, so that the reader can refuse that name. */
    private static boolean hasMostlySameNames(MatrixLayout layout) {
        Set<String> shared = keysOf(layout.columnNames());
        shared.retainAll(keysOf(layout.rowNames()));
        int names = Math.max(layout.columnNames().size(), layout.rows().size());
        if (layout.header().field(0).isEmpty()) {
            return 2 * shared.size() >= names;
        }
        boolean mayBeAnEdge = CsvNumbers.isNumber(layout.header().field(2));
        return mayBeAnEdge ? names > 3 && shared.size() == names : shared.size() >= 2 && 2 * shared.size() >= names;
    }

    /**
     * Numbers are weak evidence: a symmetric matrix without names has the same ones in its first row and column, and
     * pandas and R number both the rows and the columns of a list.
     */
    private boolean hasSameNumbers(MatrixLayout layout) throws InvalidFileException {
        List<String> names = layout.columnNames();
        // A header that is one field short of the rows has no corner, so its first field is no weight.
        String corner = layout.header().size() < CsvTable.widthOf(layout.rows())
                ? "none"
                : layout.header().field(0);
        if (names.size() != layout.rows().size()
                || names.contains("")
                || !keysOf(names).equals(keysOf(layout.rowNames()))
                || !(corner.isEmpty() || isName(corner))) {
            return false;
        }
        if (settings.header() == null) {
            refuseIfTheNumbersMayBeData(layout, corner);
        }
        return true;
    }

    private void refuseIfTheNumbersMayBeData(MatrixLayout layout, String corner) throws InvalidFileException {
        List<String> names = layout.columnNames();
        if (corner.isEmpty() && layout.cell(0, 0).isEmpty() && !countsFrom(names, 0) && !countsFrom(names, 1)) {
            throw file.error("the first row and column of this matrix may be names or weights;"
                    + " give --header or --no-header");
        }
        if (names.size() <= 3 && !demanded && !hasEmptyDiagonal(layout)) {
            throw file.error(ambiguous(names.size()));
        }
    }

    private static Set<String> keysOf(List<String> names) {
        return names.stream().map(MatrixFinder::keyOf).collect(Collectors.toCollection(HashSet::new));
    }

    private static String ambiguous(int size) {
        return "these " + size + " x " + size + " numbers may be an adjacency matrix or " + size
                + " edges; give --matrix or --no-matrix";
    }

    /** The header has a corner, unless its first field names a row, as where spaces separate. */
    private static MatrixLayout withBothNames(List<Row> table) {
        Row header = table.get(0);
        List<Row> rows = table.subList(1, table.size());
        boolean hasCorner = header.field(0).isEmpty()
                || (header.size() >= CsvTable.widthOf(rows)
                        && (header.size() > rows.size()
                                || rows.stream()
                                        .noneMatch(row -> keyOf(row.field(0)).equals(keyOf(header.field(0))))));
        return new MatrixLayout(header, header.fields().subList(hasCorner ? 1 : 0, header.size()), rows, true);
    }

    private Optional<MatrixLayout> square(List<Row> table) throws InvalidFileException {
        Optional<MatrixLayout> found = squareIn(table)
                .filter(layout -> layout.rows().size() > 2)
                .filter(layout -> layout.allCells().noneMatch(cell -> MatrixCell.of(cell) == MatrixCell.TEXT))
                .filter(layout -> hasEmptyDiagonal(layout) || layout.isBinary());
        if (found.isEmpty() || demanded || !mayBeThreeEdges(found.get())) {
            return found;
        }
        List<String> names = found.get().columnNames();
        if (names.isEmpty() || !areNames(names)) {
            throw file.error(ambiguous(3));
        }
        boolean headsAList = ColumnName.of(names.get(2)).isWeight()
                || EndColumns.named(names).filter(EndColumns::areUsual).isPresent();
        return found.filter(layout -> !headsAList && hasEmptyDiagonal(layout));
    }

    /** Returns the layout in which the table has as many rows as columns of cells, with names on at most one side. */
    private Optional<MatrixLayout> squareIn(List<Row> table) {
        Row first = table.get(0);
        int width = CsvTable.widthOf(table);
        boolean headed = Boolean.TRUE.equals(settings.header())
                || (settings.header() == null && (areNames(first.fields()) || countsFrom(first.fields(), 0)));
        List<String> side = table.stream().map(row -> row.field(0)).toList();
        if (headed && first.size() == width && table.size() == width + 1) {
            return Optional.of(new MatrixLayout(first, first.fields(), table.subList(1, table.size()), false));
        }
        boolean namedRows = areNames(side);
        int columns = width - (namedRows ? 1 : 0);
        // A blank in the last corner shortens the last row, which is the longest of a lower triangle.
        boolean square = columns == table.size()
                || (columns == table.size() - 1 && columns > (namedRows ? 2 : 3) && first.size() == 1);
        return square && !Boolean.TRUE.equals(settings.header())
                ? Optional.of(new MatrixLayout(first, List.of(), table, namedRows))
                : Optional.empty();
    }

    private static boolean areNames(List<String> fields) {
        return fields.stream().allMatch(MatrixFinder::isName) && new HashSet<>(fields).size() == fields.size();
    }

    private static boolean isName(String field) {
        return MatrixCell.of(field) == MatrixCell.TEXT || field.equalsIgnoreCase("x");
    }

    private static boolean countsFrom(List<String> fields, int first) {
        return IntStream.range(0, fields.size()).allMatch(at -> fields.get(at).equals(Integer.toString(first + at)));
    }

    private static boolean hasEmptyDiagonal(MatrixLayout layout) {
        int size = layout.rows().size();
        return layout.isPackedUpperTriangle(size)
                || IntStream.range(0, size)
                        .noneMatch(at -> MatrixCell.of(layout.cell(at, at)).isEdge());
    }

    private static boolean mayBeThreeEdges(MatrixLayout layout) {
        return layout.rows().size() == 3
                && !layout.namedRows()
                && layout.rows().stream()
                        .allMatch(row -> CsvNumbers.isNumber(row.field(0)) && CsvNumbers.isNumber(row.field(1)));
    }

    /** The caller says that this is a matrix, though it has loops, mistakes, or other names along the top. */
    private MatrixLayout asDemanded() throws InvalidFileException {
        List<Row> rows = file.rows();
        List<Row> table = rows.stream().dropWhile(row -> row.size() == 1).toList();
        Optional<MatrixLayout> square = Stream.of(rows, table)
                .filter(each -> !each.isEmpty())
                .flatMap(each -> squareIn(each).stream())
                .findFirst();
        if (square.isPresent()) {
            return square.get();
        }
        if (table.size() > 1
                && (Boolean.TRUE.equals(settings.header())
                        || (settings.header() == null
                                && !CsvNumbers.isNumber(table.get(0).field(0))))) {
            return withBothNames(table);
        }
        throw file.error("--matrix needs as many rows as columns, and the file has " + rows.size() + " and "
                + CsvTable.widthOf(rows));
    }
}
