package karst.formats.edges;

import static karst.formats.file.InvalidFileException.quote;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import karst.formats.csv.CsvTable;
import karst.formats.csv.CsvTable.Row;
import karst.formats.file.InvalidFileException;

/** The vertices of an adjacency matrix, each with its row and its column, which are matched by name. */
final class MatrixAxes {
    static final int ABSENT = -1;

    /** A vertex, and its places in the layout. A triangle without its diagonal lacks one row and one column. */
    record Line(String name, int row, int column) {}

    private MatrixAxes() {}

    /** Returns the vertices in order. Unless names may differ, one that is on only one side is refused as mistyped. */
    static List<Line> of(CsvTable file, MatrixLayout layout, boolean namesMayDiffer) throws InvalidFileException {
        List<String> top = layout.columnNames();
        List<String> side = layout.rowNames();
        if (top.isEmpty() && side.isEmpty()) {
            top = IntStream.range(0, layout.rows().size())
                    .mapToObj(Integer::toString)
                    .toList();
        }
        return matched(file, layout, top.isEmpty() ? side : top, side.isEmpty() ? top : side, namesMayDiffer);
    }

    private static List<Line> matched(
            CsvTable file, MatrixLayout layout, List<String> top, List<String> side, boolean namesMayDiffer)
            throws InvalidFileException {
        UnaryOperator<String> key = staysDistinct(top) && staysDistinct(side) ? MatrixFinder::keyOf : name -> name;
        Map<String, Line> lines = new LinkedHashMap<>();
        for (int column = 0; column < top.size(); column++) {
            String name = nameIn(layout.header(), top.get(column), file);
            if (lines.put(key.apply(name), new Line(name, ABSENT, column)) != null) {
                throw file.error(layout.header(), "the matrix has the name " + quote(name) + " twice");
            }
        }
        for (int index = 0; index < side.size(); index++) {
            Row row = layout.rows().get(index);
            String name = nameIn(row, side.get(index), file);
            Line known = lines.getOrDefault(key.apply(name), new Line(name, ABSENT, ABSENT));
            if (known.row() != ABSENT) {
                throw file.error(row, "the matrix has the name " + quote(name) + " twice");
            }
            lines.put(key.apply(name), new Line(name, index, known.column()));
        }
        List<Line> all = new ArrayList<>(lines.values());
        if (isShifted(side, top)) {
            all.add(0, all.remove(all.size() - 1)); // The first row of an upper triangle has no column.
        } else if (!isShifted(top, side) && !namesMayDiffer) {
            refuseUnmatched(all, file, layout);
        }
        return all;
    }

    private static void refuseUnmatched(List<Line> lines, CsvTable file, MatrixLayout layout)
            throws InvalidFileException {
        for (int index = lines.size() - 1; index >= 0; index--) {
            Line line = lines.get(index);
            if (line.row() == ABSENT || line.column() == ABSENT) {
                throw file.error(
                        line.row() == ABSENT ? layout.header() : layout.rows().get(line.row()),
                        "the matrix has no " + (line.row() == ABSENT ? "row" : "column") + " for " + quote(line.name())
                                + "; correct the name, or give --matrix to take it as it is");
            }
        }
    }

    /** Tells whether two lists are the same but for the first name of one and the last of the other. */
    private static boolean isShifted(List<String> early, List<String> late) {
        int size = early.size();
        return size > 1 && size == late.size() && early.subList(1, size).equals(late.subList(0, size - 1));
    }

    private static boolean staysDistinct(List<String> names) {
        return new HashSet<>(names.stream().map(MatrixFinder::keyOf).toList()).size() == names.size();
    }

    private static String nameIn(Row row, String field, CsvTable file) throws InvalidFileException {
        if (field.isEmpty()) {
            throw file.error(row, "a row or column of the matrix has no name");
        }
        return VertexNames.of(field, row, file);
    }
}
