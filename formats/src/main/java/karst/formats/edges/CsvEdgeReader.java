package karst.formats.edges;

import static karst.formats.file.InvalidFileException.quote;
import static karst.text.Texts.counted;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import karst.formats.csv.CsvNumbers;
import karst.formats.csv.CsvTable;
import karst.formats.csv.CsvTable.Row;
import karst.formats.edges.EdgeTable.Point;
import karst.formats.file.InvalidFileException;

/** Reads the rows of a CSV file as edges, with their weights and the positions of their vertices. */
final class CsvEdgeReader {
    private static final String EXPECTED = "expected from,to[,weight[,x1,y1,x2,y2]]";

    /** What a decoder makes of bytes that do not fit the encoding. Different names could become the same by it. */
    private static final char REPLACEMENT_CHARACTER = '\uFFFD';

    private final CsvTable file;
    private final EdgeColumns columns;
    private final List<Row> rows;
    private final CsvNumbers numbers;

    private final EdgeTable table = new EdgeTable(false);
    private final Map<String, Integer> indexByName = new HashMap<>();
    private final Map<String, Integer> positionLines = new HashMap<>();

    CsvEdgeReader(CsvTable file) throws InvalidFileException {
        this.file = file;
        this.columns = EdgeColumns.of(file);
        this.rows = file.rows().subList(columns.firstRow(), file.rows().size());
        List<Integer> numeric = Stream.concat(Stream.of(columns.weight()), columns.coordinates().stream())
                .toList();
        this.numbers = new CsvNumbers(
                file, rows.stream().flatMap(row -> numeric.stream().map(row::field)));
    }

    EdgeTable read() throws InvalidFileException {
        if (rows.isEmpty()) {
            throw new InvalidFileException(file.path(), "the file has no edges; " + EXPECTED);
        }
        // Positions come first, since a missing weight may depend on one that a later row gives.
        for (Row row : rows) {
            readVertices(row);
        }
        for (Row row : rows) {
            String from = name(row, columns.from());
            String to = name(row, columns.to());
            double weight = row.field(columns.weight()).isEmpty() ? distance(from, to) : weight(row);
            table.addEdge(indexOf(from), indexOf(to), weight);
        }
        return table;
    }

    private int indexOf(String name) {
        return indexByName.computeIfAbsent(name, table::addVertex);
    }

    private void readVertices(Row row) throws InvalidFileException {
        int size = row.fields().size();
        long given = columns.coordinates().stream()
                .filter(column -> !row.field(column).isEmpty())
                .count();
        if (size < 2 || size > columns.width()) {
            throw file.error(row, "the row has " + counted(size, "field") + "; " + EXPECTED);
        }
        if (given != 0 && given != EdgeColumns.COORDINATES.size()) {
            throw file.error(row, "the row has " + given + " of the 4 coordinates; " + EXPECTED);
        }
        String from = name(row, columns.from());
        String to = name(row, columns.to());
        if (given > 0) {
            place(from, new Point(coordinate(row, 0), coordinate(row, 1)), row);
            place(to, new Point(coordinate(row, 2), coordinate(row, 3)), row);
        }
    }

    private String name(Row row, int column) throws InvalidFileException {
        String name = Normalizer.normalize(row.field(column), Normalizer.Form.NFC);
        if (name.isEmpty()) {
            throw file.error(row, "the '" + (column == columns.from() ? "from" : "to") + "' vertex has no name");
        }
        if (name.indexOf(REPLACEMENT_CHARACTER) >= 0) {
            throw file.error(row, "the name " + quote(name) + " has a garbled letter; retype it, and save as UTF-8");
        }
        return name;
    }

    private double coordinate(Row row, int index) throws InvalidFileException {
        double value = numbers.read(row, columns.coordinates().get(index), EdgeColumns.COORDINATES.get(index));
        return value == 0 ? 0 : value; // -0 is the same place as 0, but would not equal it in a record.
    }

    private void place(String name, Point position, Row row) throws InvalidFileException {
        Point earlier = table.positionOf(name);
        if (earlier == null) {
            table.setPosition(name, position);
            positionLines.put(name, row.line());
        } else if (!earlier.equals(position)) {
            throw file.error(row, "vertex " + quote(name) + " has another position on line " + positionLines.get(name));
        }
    }

    private double weight(Row row) throws InvalidFileException {
        double weight = numbers.read(row, columns.weight(), "weight");
        if (weight < 0) {
            throw file.error(
                    row, "weight " + quote(row.field(columns.weight())) + " is negative; weights must be 0 or more");
        }
        return Math.abs(weight);
    }

    private double distance(String from, String to) {
        Point start = table.positionOf(from);
        Point end = table.positionOf(to);
        return (start == null || end == null) ? 1 : StrictMath.hypot(end.x() - start.x(), end.y() - start.y());
    }
}
