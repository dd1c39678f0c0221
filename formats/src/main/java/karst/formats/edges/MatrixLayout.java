package karst.formats.edges;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.formats.csv.CsvTable.Row;

/**
 * Where the names and cells of an adjacency matrix lie in a table.
 *
 * @param header the row with the names of the columns; or the first row, if they have none
 * @param columnNames empty if the columns have none
 * @param rows the rows of cells
 * @param namedRows whether each begins with its name
 */
record MatrixLayout(Row header, List<String> columnNames, List<Row> rows, boolean namedRows) {
    private static final Pattern ZERO_OR_ONE = Pattern.compile("[01](?:[.,]0*+)?(?:[eE][-+]?0++)?");

    /** Returns the field of a row in which its cells begin. */
    int firstField() {
        return namedRows ? 1 : 0;
    }

    /** Returns the cells of a row, without the empty ones at its end. */
    List<String> cells(int row) {
        List<String> fields = rows.get(row).fields();
        return fields.subList(firstField(), fields.size());
    }

    Stream<String> allCells() {
        return IntStream.range(0, rows.size()).mapToObj(this::cells).flatMap(List::stream);
    }

    /** Tells whether the cells are a full square of 0 and 1. */
    boolean isBinary() {
        return rows.stream().allMatch(row -> row.size() == firstField() + rows.size())
                && allCells().allMatch(ZERO_OR_ONE.asMatchPredicate());
    }

    List<String> rowNames() {
        return namedRows ? rows.stream().map(row -> row.field(0)).toList() : List.of();
    }

    /** Returns a cell as the table has it, counted from the left. */
    String cell(int row, int column) {
        return rows.get(row).field(firstField() + column);
    }

    /**
     * Tells whether the rows hold an upper triangle that is pushed to the left, as it is where spaces separate: each
     * is one cell shorter than the last, and begins at the diagonal or just after it.
     */
    boolean isPackedUpperTriangle(int size) {
        int first = cells(0).size();
        boolean hasDiagonal = first == size;
        for (int row = 0; row < rows.size(); row++) {
            if (cells(row).size() != first - row
                    || (hasDiagonal && MatrixCell.of(cell(row, 0)).isEdge())) {
                return false;
            }
        }
        return size > 2
                && (hasDiagonal
                        || (first == size - 1 && MatrixCell.of(cell(0, 0)).isEdge()));
    }
}
