package karst.formats.edges;

import static karst.formats.edges.ColumnMapping.COORDINATES;
import static karst.formats.edges.ColumnMapping.NONE;
import static karst.formats.file.InvalidFileException.quote;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import karst.formats.csv.CsvNumbers;
import karst.formats.csv.CsvTable;
import karst.formats.csv.CsvTable.Row;
import karst.formats.edges.EdgeTable.Point;
import karst.formats.file.InvalidFileException;
import karst.text.Texts;

/** Reads rows as edges, by a {@link ColumnMapping}, and says how it read them. */
final class CsvEdgeReader {
    private static final String EXPECTED = "expected from,to[,weight]";
    private static final Pattern WHOLE_FLOAT = Pattern.compile("[0-9]++[.,]0");

    private final EdgeRows rows;
    private final CsvTable file;
    private final ColumnMapping columns;
    private final EdgeSettings settings;
    private final CsvNumbers numbers;
    private final boolean hasWeights;

    /** The end whose numbers all have ".0" though the other's have not, as pandas writes a column that had a gap. */
    private final int floatEnd;

    private final EdgeTable table;
    private final Map<String, Integer> indexByName = new HashMap<>();
    private final Map<String, Integer> positionLines = new HashMap<>();
    private final Map<String, EdgeDirection> directions = new HashMap<>();

    private CsvEdgeReader(EdgeRows rows, ColumnMapping columns, EdgeSettings settings) {
        this.rows = rows;
        this.file = rows.file();
        this.columns = columns;
        this.settings = settings;
        this.table = new EdgeTable(settings);
        this.hasWeights = rows.rows().stream()
                .anyMatch(row -> !row.field(columns.weight()).isEmpty());
        this.floatEnd = areFloats(rows, columns.to(), columns.from())
                ? columns.to()
                : areFloats(rows, columns.from(), columns.to()) ? columns.from() : NONE;
        List<Integer> numeric = Stream.of(List.of(columns.weight()), columns.costs(), columns.coordinates())
                .flatMap(List::stream)
                .toList();
        this.numbers = new CsvNumbers(
                file, rows.rows().stream().flatMap(row -> numeric.stream().map(row::field)));
    }

    static EdgeTable read(EdgeRows rows, EdgeSettings settings) throws InvalidFileException {
        if (rows.rows().isEmpty()) {
            throw rows.file().error("the file has no edges; " + EXPECTED);
        }
        return new CsvEdgeReader(rows, new ColumnMapper(rows, settings).map(), settings).read();
    }

    private static boolean areFloats(EdgeRows rows, int end, int otherEnd) {
        return rows.rows().stream()
                .allMatch(row -> CsvNumbers.isWhole(row.field(otherEnd))
                        && WHOLE_FLOAT.matcher(row.field(end)).matches());
    }

    private EdgeTable read() throws InvalidFileException {
        // Positions come first, since a missing weight may depend on one that a later row gives.
        for (Row row : rows.rows()) {
            readPositions(row);
        }
        for (Row row : rows.rows()) {
            String from = name(row, columns.from());
            String to = name(row, columns.to());
            int first = indexByName.computeIfAbsent(from, table::addVertex);
            int second = indexByName.computeIfAbsent(to, table::addVertex);
            EdgeDirection direction = direction(row);
            if (!columns.costs().isEmpty()) {
                addEachOpenWay(row, first, second, direction);
                continue;
            }
            boolean backward = direction == EdgeDirection.BACKWARD;
            table.addEdge(
                    backward ? second : first,
                    backward ? first : second,
                    weight(row, from, to),
                    direction != EdgeDirection.BOTH);
        }
        boolean fileSaysOneWay = columns.direction() != NONE || rows.preamble().directed();
        if (!columns.evident() || !columns.unused().isEmpty() || !rows.remarks().isEmpty() || fileSaysOneWay) {
            table.setInterpretation(interpretation());
        }
        return table;
    }

    /** A negative cost closes its way, as does a missing one for the way back. Equal ways are one two-way edge. */
    private void addEachOpenWay(Row row, int first, int second, EdgeDirection direction) throws InvalidFileException {
        int there = columns.costs().get(0);
        int back = columns.costs().get(1);
        boolean forward =
                direction != EdgeDirection.BACKWARD && (EdgeRows.isMissing(row.field(there)) || isOpen(row, there));
        boolean backward = direction != EdgeDirection.FORWARD && isOpen(row, back);
        String from = table.names().get(first);
        String to = table.names().get(second);
        double out = forward ? weight(row, from, to) : Double.NaN;
        double home = !backward
                ? Double.NaN
                : there == columns.weight() ? numbers.readWeight(row, back) : weight(row, from, to);
        boolean twoWay = out == home && !Boolean.TRUE.equals(settings.directed());
        if (forward) {
            table.addEdge(first, second, out, !twoWay);
        }
        if (backward && !twoWay) {
            table.addEdge(second, first, home, true);
        }
    }

    private boolean isOpen(Row row, int cost) throws InvalidFileException {
        return !EdgeRows.isMissing(row.field(cost)) && numbers.read(row, cost, rows.label(cost)) >= 0;
    }

    private String name(Row row, int column) throws InvalidFileException {
        if (row.size() < 2) {
            throw file.error(row, "the row has 1 field; " + EXPECTED);
        }
        if (row.field(column).isEmpty()) {
            throw file.error(row, "the '" + (column == columns.from() ? "from" : "to") + "' vertex has no name");
        }
        String field = row.field(column);
        return VertexNames.of(
                column == floatEnd ? field.substring(0, field.length() - ".0".length()) : field, row, file);
    }

    private void readPositions(Row row) throws InvalidFileException {
        long given = columns.coordinates().stream()
                .filter(column -> !EdgeRows.isMissing(row.field(column)))
                .count();
        if (given == COORDINATES.size()) {
            place(name(row, columns.from()), new Point(coordinate(row, 0), coordinate(row, 1)), row);
            place(name(row, columns.to()), new Point(coordinate(row, 2), coordinate(row, 3)), row);
        } else if (given > 0) {
            throw file.error(row, "the row has " + given + " of the 4 coordinates" + unlessCoordinates());
        }
    }

    private double coordinate(Row row, int index) throws InvalidFileException {
        double value = numbers.read(row, columns.coordinates().get(index), COORDINATES.get(index));
        return value == 0 ? 0 : value; // -0 is the same place as 0, but would not equal it in a record.
    }

    private void place(String name, Point position, Row row) throws InvalidFileException {
        Point earlier = table.positionOf(name);
        if (earlier == null) {
            table.setPosition(name, position);
            positionLines.put(name, row.line());
        } else if (!earlier.equals(position)) {
            throw file.error(
                    row,
                    "vertex " + quote(name) + " has another position on line " + positionLines.get(name)
                            + unlessCoordinates());
        }
    }

    private String unlessCoordinates() {
        return rows.hasHeader() ? "" : "; if columns 4 to 7 are not x1,y1,x2,y2, name the weight, as in --weight 3";
    }

    private EdgeDirection direction(Row row) throws InvalidFileException {
        String value = row.field(columns.direction());
        if (settings.directed() != null || EdgeRows.isMissing(value)) {
            return rows.preamble().directed() ? EdgeDirection.FORWARD : EdgeDirection.BOTH;
        }
        EdgeDirection known = directions.get(value);
        if (known == null) {
            known = EdgeDirection.of(value, ColumnName.of(rows.heading(columns.direction())), directionValues())
                    .orElseThrow(() -> file.error(
                            row,
                            quote(value) + " in " + rows.label(columns.direction()) + " does not say whether the edge"
                                    + " runs one way; write yes or no, or give --directed or --undirected"));
            directions.put(value, known);
        }
        return known;
    }

    private List<String> directionValues() {
        return rows.rows().stream()
                .map(row -> row.field(columns.direction()))
                .filter(value -> !EdgeRows.isMissing(value))
                .distinct()
                .toList();
    }

    private double weight(Row row, String from, String to) throws InvalidFileException {
        String text = row.field(columns.weight());
        Double fallback = settings.defaultWeight();
        if (fallback != null && EdgeRows.isMissing(text)) {
            return fallback;
        }
        if (!text.isEmpty()) {
            if (!CsvNumbers.isNumber(text)) {
                throw file.error(row, "weight " + quote(text) + " is not a number; correct it, or " + remedy(text));
            }
            return numbers.readWeight(row, columns.weight());
        }
        Point start = table.positionOf(from);
        Point end = table.positionOf(to);
        if (start != null && end != null) {
            return StrictMath.hypot(end.x() - start.x(), end.y() - start.y());
        }
        if (hasWeights) {
            throw file.error(
                    row,
                    "the edge from " + quote(from) + " to " + quote(to) + " has no weight, though others have;"
                            + " fill it in, or " + remedy(text));
        }
        return 1;
    }

    /** One word among numbers is the row's fault. A column of words with no heading may be an end. */
    private String remedy(String weight) {
        if (EdgeRows.isMissing(weight)) {
            return "give --default-weight";
        }
        if (rows.isNumeric(columns.weight())) {
            return "remove the row if it is no edge";
        }
        return rows.hasHeader() || settings.choosesColumns()
                ? "give --weight COLUMN or --no-weight"
                : "give --from-column and --to-column, with --weight COLUMN or --no-weight";
    }

    private String interpretation() {
        List<String> parts = new ArrayList<>();
        parts.add("edges from " + rows.label(columns.from()) + " to " + rows.label(columns.to()) + ", " + weights()
                + ", " + ways());
        parts.addAll(rows.remarks());
        List<Integer> unused = new ArrayList<>(columns.unused());
        if (columns.direction() != NONE && settings.directed() != null) {
            unused.add(columns.direction());
        }
        if (!unused.isEmpty()) {
            parts.add("unused: " + rows.labels(unused, "and"));
        }
        return String.join("; ", parts);
    }

    private String weights() {
        if (hasWeights) {
            return "weighted by " + rows.label(columns.weight());
        }
        Double fallback = settings.weighted() ? settings.defaultWeight() : Double.valueOf(1);
        return fallback == null && !positionLines.isEmpty()
                ? "weighted by distance"
                : "each of weight " + Texts.rounded(Objects.requireNonNullElse(fallback, 1.0), 4);
    }

    private String ways() {
        Boolean directed = settings.directed();
        if (!columns.costs().isEmpty() && !Boolean.FALSE.equals(directed)) {
            return "and back as " + rows.label(columns.costs().get(1)) + " says";
        }
        if (directed != null) {
            return directed ? "one-way" : "two-way";
        }
        if (columns.direction() != NONE) {
            return !directions.containsValue(EdgeDirection.FORWARD)
                            && !directions.containsValue(EdgeDirection.BACKWARD)
                            && !rows.preamble().directed()
                    ? "two-way as " + rows.label(columns.direction()) + " says"
                    : "one-way where " + rows.label(columns.direction()) + " says so";
        }
        return rows.preamble().directed() ? "one-way as the comment at the top says" : "two-way";
    }
}
