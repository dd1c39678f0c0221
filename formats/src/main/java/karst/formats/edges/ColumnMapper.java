package karst.formats.edges;

import static karst.formats.edges.ColumnMapping.COORDINATES;
import static karst.formats.edges.ColumnMapping.NONE;
import static karst.text.Texts.counted;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import karst.formats.csv.CsvTable;
import karst.formats.csv.CsvTable.Row;
import karst.formats.edges.ColumnName.WeightRank;
import karst.formats.file.InvalidFileException;

/**
 * Decides the {@link ColumnMapping} of an edge list. Each role goes to the column that the caller chose, else to the
 * one whose heading says so, else to the only one whose place and values fit. If two fit, the file is refused.
 */
final class ColumnMapper {
    /** Of from,to,weight,x1,y1,x2,y2. */
    private static final List<Integer> USUAL_COORDINATES = List.of(3, 4, 5, 6);

    private final EdgeRows table;
    private final EdgeSettings settings;
    private final Columns columns;

    ColumnMapper(EdgeRows table, EdgeSettings settings) {
        this.table = table;
        this.settings = settings;
        this.columns = new Columns(table);
    }

    ColumnMapping map() throws InvalidFileException {
        int from = columns.chosenBy("--from-column", settings.from());
        int to = columns.chosenBy("--to-column", settings.to());
        int weight = columns.chosenBy("--weight", settings.weight());
        int direction = columns.chosenBy("--oneway-column", settings.oneWay());
        if (Stream.of(from, to, weight, direction)
                        .filter(column -> column != NONE)
                        .distinct()
                        .count()
                < settings.columns().size()) {
            throw table.error("two options choose the same column");
        }
        columns.take(List.of(weight, direction));

        EndColumns ends = new EndFinder(table, columns).find(from, to);
        columns.take(List.of(ends.from(), ends.to()));
        if (direction == NONE) {
            direction = direction();
        }
        List<Integer> coordinates = coordinates(ends);
        columns.take(coordinates);
        if (!settings.settlesWeight()) {
            weight = table.hasHeader() ? weightByHeading(ends) : weightByPlace(ends);
            columns.take(List.of(weight));
        }
        List<Integer> costs = costsBothWays(weight);
        columns.take(costs);

        List<Integer> unused = columns.free(column -> !table.sample(column).isEmpty());
        refuseFieldsBeyondTheHeader(unused);
        boolean usualWeight = weight == NONE || rankOf(weight).compareTo(WeightRank.SYNONYM) <= 0;
        boolean evident = !table.hasHeader() || (ends.areUsual() && usualWeight && costs.isEmpty());
        return new ColumnMapping(ends.from(), ends.to(), weight, direction, costs, coordinates, unused, evident);
    }

    /** Finds it even if the caller has said which way all edges run, so that it is not taken for the weight. */
    private int direction() throws InvalidFileException {
        List<Integer> found = columns.free(column ->
                EdgeDirection.isColumn(columns.name(column), table.sample(column)) || table.holdsArrows(column));
        if (found.size() > 1 && settings.directed() == null) {
            throw table.error(
                    table.labels(found, "or") + " may say which edges run one way; choose with --oneway-column");
        }
        List<Integer> coded =
                columns.free(column -> EdgeDirection.mayBeColumn(columns.name(column), table.sample(column)));
        if (found.isEmpty() && !coded.isEmpty() && settings.directed() == null) {
            throw table.error(table.label(coded.get(0)) + " may say which edges run one way; give --oneway-column "
                    + (coded.get(0) + 1) + " if 1 or yes means one-way, or else --directed or --undirected");
        }
        columns.take(found);
        return found.isEmpty() ? NONE : found.get(0);
    }

    /** Returns a column and its reverse: the weight's if it has one, or else any other measure's. */
    private List<Integer> costsBothWays(int weight) {
        List<Integer> measures = columns.free(column -> columns.name(column).isWeight());
        for (int there : Stream.concat(Stream.of(weight).filter(column -> column != NONE), measures.stream())
                .toList()) {
            List<Integer> back = columns.free(
                    column -> columns.name(column).isReverseOf(columns.name(there)) && table.isNumeric(column));
            if (!back.isEmpty()) {
                return List.of(there, back.get(0));
            }
        }
        return List.of();
    }

    private List<Integer> coordinates(EndColumns ends) {
        List<Integer> named = COORDINATES.stream()
                .flatMap(name -> columns
                        .free(column -> columns.name(column).joined().equals(name))
                        .stream()
                        .limit(1))
                .toList();
        if (named.size() == COORDINATES.size()) {
            return named;
        }
        List<Integer> axes = columns.free(column -> !columns.name(column).axis().isEmpty());
        if (axes.stream().map(column -> columns.name(column).axis()).toList().equals(List.of("x", "y", "x", "y"))) {
            return axes;
        }
        boolean inUsualPlace = columns.count() == 7
                && ends.from() + ends.to() == 1
                && (table.hasHeader() || !settings.choosesColumns())
                && columns.free(this::mayBeACoordinate).containsAll(USUAL_COORDINATES);
        return inUsualPlace ? USUAL_COORDINATES : List.of();
    }

    private boolean mayBeACoordinate(int column) {
        return table.isNumeric(column)
                && (table.heading(column).isEmpty()
                        || !columns.name(column).axis().isEmpty()
                        || (rankOf(column) == WeightRank.UNKNOWN && table.repeatsPositions()));
    }

    private int weightByHeading(EndColumns ends) throws InvalidFileException {
        List<Integer> candidates = columns.free(column -> mayBeTheWeight(column, ends));
        WeightRank best = candidates.stream()
                .map(this::rankOf)
                .min(Comparator.naturalOrder())
                .orElse(WeightRank.NEVER);
        List<Integer> surest =
                candidates.stream().filter(column -> rankOf(column) == best).toList();
        if (best.compareTo(WeightRank.UNKNOWN) >= 0
                && !columns.free(column -> rankOf(column) == WeightRank.WEIGHT).isEmpty()) {
            return NONE; // The file has a column for weights, and has left it empty.
        }
        if (surest.size() > 1) {
            throw table.error("more than one column could be the weight: " + table.labels(surest, "or")
                    + "; choose with --weight, or give --no-weight");
        }
        List<Integer> doubtful = columns.free(
                column -> column > ends.to() && rankOf(column) == WeightRank.UNKNOWN && table.isNumeric(column));
        if (surest.isEmpty() && !doubtful.isEmpty()) {
            throw mayBeNoWeight(doubtful.get(0));
        }
        return surest.isEmpty() ? NONE : surest.get(0);
    }

    private InvalidFileException mayBeNoWeight(int column) {
        return table.error(table.label(column) + " may be the weight, or only mark or number the rows; give --weight "
                + (column + 1) + " or --no-weight");
    }

    /** Under a heading for a weight, "5 km" is a mistake to be refused, and does not make the column text. */
    private boolean mayBeTheWeight(int column, EndColumns ends) {
        return switch (rankOf(column)) {
            case WEIGHT -> !table.sample(column).isEmpty();
            case SYNONYM, MEASURE -> table.hasDigits(column);
            case UNKNOWN ->
                table.isNumeric(column)
                        && (columns.name(column).isAmount() || !(isFlag(column) || numbersTheRows(column, ends)));
            case NEVER -> false;
        };
    }

    private boolean isFlag(int column) {
        return new HashSet<>(table.sample(column)).equals(Set.of("0", "1"));
    }

    /** Weights may well be 1, 2 and 3; so a count is an id only if it begins at 0, or stands before the ends. */
    private boolean numbersTheRows(int column, EndColumns ends) {
        List<Row> rows = table.rows();
        int highest = column < ends.from() ? rows.size() : rows.size() - 1;
        return columns.isIndex(column)
                || (rows.size() > 2
                        && table.countsUp(column)
                        && Long.parseLong(rows.get(rows.size() - 1).field(column)) <= highest);
    }

    /** Without a header, one more column is the weight, unless it is plainly a label. */
    private int weightByPlace(EndColumns ends) throws InvalidFileException {
        List<Integer> rest = columns.free(column -> true);
        if (rest.size() > 1) {
            throw table.file()
                    .error(
                            firstRowWith(columns.count() - 1),
                            "the row has " + counted(columns.count(), "field") + ", and no header says what they are;"
                                    + " give the weight's column, as in --weight " + (rest.get(0) + 1)
                                    + ", or --no-weight"
                                    + (table.rows().size() == columns.count() ? ", or --matrix" : ""));
        }
        if (!rest.isEmpty() && rest.get(0) < ends.from() && table.countsUp(rest.get(0))) {
            throw mayBeNoWeight(rest.get(0));
        }
        return rest.isEmpty() || isLabel(rest.get(0), ends) ? NONE : rest.get(0);
    }

    /** Tells whether every row has a word there, and the ends share names with each other but not with it. */
    private boolean isLabel(int column, EndColumns ends) {
        return table.file().separator() != CsvTable.SPACES
                && table.rows().stream().noneMatch(row -> EdgeRows.isMissing(row.field(column)))
                && !table.hasDigits(column)
                && table.overlap(ends.from(), ends.to())
                && !table.overlap(ends.from(), column)
                && !table.overlap(ends.to(), column);
    }

    /** Such a field mostly comes from a separator in a name or a number, which has shifted the others. */
    private void refuseFieldsBeyondTheHeader(List<Integer> unused) throws InvalidFileException {
        int last = unused.isEmpty() ? NONE : unused.get(unused.size() - 1);
        if (table.hasHeader() && last >= table.headings().size()) {
            Row row = firstRowWith(last);
            throw table.file()
                    .error(
                            row,
                            "the row has " + counted(row.size(), "field") + ", and the header "
                                    + table.headings().size()
                                    + "; put quotes around a field with a separator in it, or add a heading");
        }
    }

    private Row firstRowWith(int column) {
        return table.rows().stream()
                .filter(row -> row.size() > column)
                .findFirst()
                .orElse(table.rows().get(0));
    }

    private WeightRank rankOf(int column) {
        return columns.name(column).asWeight();
    }
}
