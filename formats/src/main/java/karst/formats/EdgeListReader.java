package karst.formats;

import static karst.formats.FormatException.count;
import static karst.formats.FormatException.quote;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import karst.formats.CsvFile.Row;
import karst.formats.EdgeList.Edge;
import karst.formats.EdgeList.Position;

/** Turns the rows of a CSV file into an {@link EdgeList}. */
final class EdgeListReader {
    private static final String EXPECTED = "expected from,to[,weight[,x1,y1,x2,y2]]";

    private final CsvFile file;
    private final EdgeColumns columns;
    private final List<Row> rows;
    private final Decimals decimals;

    /** Each name as its own value, so that all edges share one copy of it. */
    private final Map<String, String> names = new LinkedHashMap<>();

    private final Map<String, Position> positions = new HashMap<>();
    private final Map<String, Integer> positionLines = new HashMap<>();

    EdgeListReader(CsvFile file) throws FormatException {
        this.file = file;
        this.columns = EdgeColumns.of(file);
        this.rows = file.rows().subList(columns.firstRow(), file.rows().size());
        List<Integer> numeric = Stream.concat(Stream.of(columns.weight()), columns.coordinates().stream())
                .toList();
        this.decimals =
                new Decimals(file, rows.stream().flatMap(row -> numeric.stream().map(row::field)));
    }

    EdgeList read() throws FormatException {
        if (rows.isEmpty()) {
            throw new FormatException(file.path(), "the file has no edges; " + EXPECTED);
        }
        // Positions come first, since a missing weight may depend on one that a later row gives.
        for (Row row : rows) {
            readVertices(row);
        }
        List<Edge> edges = new ArrayList<>();
        for (Row row : rows) {
            String from = name(row, columns.from());
            String to = name(row, columns.to());
            edges.add(new Edge(from, to, row.field(columns.weight()).isEmpty() ? distance(from, to) : weight(row)));
        }
        return new EdgeList(List.copyOf(names.keySet()), edges, positions, false);
    }

    private void readVertices(Row row) throws FormatException {
        int size = row.fields().size();
        long given = columns.coordinates().stream()
                .filter(column -> !row.field(column).isEmpty())
                .count();
        if (size < 2 || size > columns.width()) {
            throw file.error(row, "the row has " + count(size, "field") + "; " + EXPECTED);
        }
        if (given != 0 && given != EdgeColumns.COORDINATES.size()) {
            throw file.error(row, "the row has " + given + " of the 4 coordinates; " + EXPECTED);
        }
        String from = name(row, columns.from());
        String to = name(row, columns.to());
        if (given > 0) {
            place(from, new Position(coordinate(row, 0), coordinate(row, 1)), row);
            place(to, new Position(coordinate(row, 2), coordinate(row, 3)), row);
        }
    }

    private String name(Row row, int column) throws FormatException {
        String name = Normalizer.normalize(row.field(column), Normalizer.Form.NFC);
        if (name.isEmpty()) {
            throw file.error(row, "the '" + (column == columns.from() ? "from" : "to") + "' vertex has no name");
        }
        return names.computeIfAbsent(name, first -> first);
    }

    private double coordinate(Row row, int index) throws FormatException {
        double value = decimals.read(row, columns.coordinates().get(index), EdgeColumns.COORDINATES.get(index));
        return value == 0 ? 0 : value; // -0 is the same place as 0, but would not equal it in a record.
    }

    private void place(String name, Position position, Row row) throws FormatException {
        Position earlier = positions.putIfAbsent(name, position);
        positionLines.putIfAbsent(name, row.line());
        if (earlier != null && !earlier.equals(position)) {
            throw file.error(row, "vertex " + quote(name) + " has another position on line " + positionLines.get(name));
        }
    }

    private double weight(Row row) throws FormatException {
        double weight = decimals.read(row, columns.weight(), "weight");
        if (weight < 0) {
            throw file.error(
                    row, "weight " + quote(row.field(columns.weight())) + " is negative; weights must be 0 or more");
        }
        return Math.abs(weight);
    }

    private double distance(String from, String to) {
        Position start = positions.get(from);
        Position end = positions.get(to);
        return (start == null || end == null) ? 1 : StrictMath.hypot(end.x() - start.x(), end.y() - start.y());
    }
}
