package karst.formats.edges;

import static karst.formats.edges.ColumnMapping.NONE;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import karst.formats.edges.ColumnName.EndsRank;
import karst.formats.file.InvalidFileException;

/** Finds the two columns that hold the ends of the edges: by their headings, or else by their values or places. */
final class EndFinder {
    private static final int COLUMNS_TO_COMPARE = 12;

    private final EdgeRows table;
    private final Columns columns;

    /** The columns that place both ends. Fewer than four, such as "x" and "y", may hold names. */
    private final List<Integer> coordinates;

    EndFinder(EdgeRows table, Columns columns) {
        this.table = table;
        this.columns = columns;
        List<Integer> axes = columns.free(column -> columns.name(column).mayBeACoordinate() && table.isNumeric(column));
        this.coordinates = axes.size() < ColumnMapping.COORDINATES.size() ? List.of() : axes;
    }

    /** Completes the caller's choice, in which either column may be NONE. */
    EndColumns find(int from, int to) throws InvalidFileException {
        if (from != NONE && to != NONE) {
            return new EndColumns(from, to, EndsRank.USUAL);
        }
        EndColumns found = (table.hasHeader() ? byHeadings().or(() -> byValues().filter(this::mayBeNames)) : byPlace())
                .orElseThrow(() -> table.error(
                        coordinates.isEmpty()
                                ? "it is not clear which columns are the ends of an edge;"
                                        + " give --from-column and --to-column, and any --weight"
                                : table.labels(coordinates, "and")
                                        + " are coordinates, and the ends of an edge need names;"
                                        + " add the columns 'from' and 'to'"));
        if (from != NONE) {
            return new EndColumns(from, from == found.to() ? found.from() : found.to(), EndsRank.NONE);
        }
        return to == NONE ? found : new EndColumns(to == found.from() ? found.to() : found.from(), to, EndsRank.NONE);
    }

    /** Beside coordinates there may be no names at all, but only an id and other data. */
    private boolean mayBeNames(EndColumns ends) {
        return coordinates.isEmpty()
                || table.overlap(ends.from(), ends.to())
                || (ends.to() == 1 && !columns.name(0).isLabel());
    }

    /** The first two columns are the ends, unless the names go on in a later one, as in 1,A,B or A,knows,B. */
    private Optional<EndColumns> byPlace() {
        return firstTwo(columns.free(column -> !table.holdsArrows(column)))
                .filter(ends -> table.overlap(ends.from(), ends.to())
                        || columns.free(column -> column > ends.to() && continuesNames(column, ends))
                                .isEmpty());
    }

    private boolean continuesNames(int column, EndColumns ends) {
        return column < COLUMNS_TO_COMPARE
                && table.isText(column)
                && (table.overlap(ends.from(), column) || table.overlap(ends.to(), column));
    }

    private Optional<EndColumns> byHeadings() {
        List<Integer> free = columns.free(column -> !coordinates.contains(column));
        List<String> headings = IntStream.range(0, columns.count())
                .mapToObj(column -> free.contains(column) ? table.heading(column) : "")
                .toList();
        return EndColumns.named(headings).filter(ends -> !areOtherData(ends));
    }

    /** Scores under "score1" and "score2", or dates under "start" and "end", stand after two columns of names. */
    private boolean areOtherData(EndColumns ends) {
        List<Integer> namesBefore = columns.free(
                column -> column < ends.from() && !columns.name(column).isLabel() && table.isText(column));
        return ends.rank().compareTo(EndsRank.POSSIBLE) >= 0
                && namesBefore.size() >= 2
                && table.sample(ends.from()).stream().allMatch(value -> Character.isDigit(value.charAt(0)));
    }

    /** Under unknown headings, the ends are the columns that share names; or else the only two that could hold any. */
    private Optional<EndColumns> byValues() {
        List<Integer> candidates = columns.free(this::mayBeAnEnd);
        if (candidates.size() <= 2) {
            return firstTwo(candidates);
        }
        int first = candidates.get(0);
        int second = candidates.get(1);
        boolean mayBeAnId = columns.name(first).isLabel() && table.countsUp(first);
        if (!mayBeAnId && table.overlap(first, second)) {
            return firstTwo(candidates);
        }
        List<Integer> text = candidates.stream().filter(table::isText).toList();
        List<Integer> sharing = text.stream()
                .filter(one -> text.stream().anyMatch(other -> !other.equals(one) && table.overlap(one, other)))
                .toList();
        if (sharing.size() == 2 || text.size() == 2) {
            return firstTwo(sharing.size() == 2 ? sharing : text);
        }
        boolean nothingElseFits = !mayBeAnId
                && !table.heading(first).isEmpty()
                && List.of(first, second).containsAll(text);
        return nothingElseFits ? firstTwo(candidates) : Optional.empty();
    }

    private boolean mayBeAnEnd(int column) {
        boolean isWeight = columns.name(column).isWeight() && columns.count() > 2 && !table.isText(column);
        return column < COLUMNS_TO_COMPARE && !columns.isIndex(column) && !isWeight && !coordinates.contains(column);
    }

    private static Optional<EndColumns> firstTwo(List<Integer> columns) {
        return columns.size() < 2
                ? Optional.empty()
                : Optional.of(new EndColumns(columns.get(0), columns.get(1), EndsRank.NONE));
    }
}
