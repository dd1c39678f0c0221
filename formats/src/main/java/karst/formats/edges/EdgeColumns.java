package karst.formats.edges;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import karst.formats.csv.CsvTable;
import karst.formats.csv.CsvTable.Row;
import karst.formats.file.InvalidFileException;

/**
 * Where an edge list's rows begin, and which column holds what. A column that the file lacks is -1.
 *
 * @param firstRow the index of the first row after any titles and header
 * @param width the most fields that a row may have
 * @param from the column of the first vertex
 * @param to the column of the second vertex
 * @param weight the column of the weight
 * @param coordinates the columns of x1, y1, x2 and y2
 */
record EdgeColumns(int firstRow, int width, int from, int to, int weight, List<Integer> coordinates) {
    static final List<String> COORDINATES = List.of("x1", "y1", "x2", "y2");

    private static final Set<String> FROM = Set.of("from", "source", "src", "origin", "node1", "vertex1");
    private static final Set<String> TO = Set.of("to", "target", "dst", "dest", "destination", "node2", "vertex2");
    private static final Set<String> WEIGHT = Set.of("weight", "cost", "distance", "length", "km", "miles");
    private static final Pattern NUMBER = Pattern.compile("[-+]?[.,]?[0-9][-+0-9.,eE ]*");
    private static final Pattern MISTYPED_EDGE = Pattern.compile("([^ \\t;,|]+[ \\t;,|]+){2}[0-9][0-9.,]*");
    private static final int ROWS_TO_SEARCH = 10;

    static EdgeColumns of(CsvTable file) throws InvalidFileException {
        List<Row> rows = file.rows();
        for (int index = 0; index < Math.min(rows.size(), ROWS_TO_SEARCH); index++) {
            if (hasWeight(rows.get(index))) {
                break;
            }
            if (isKnownHeader(rows, index)) {
                return named(file, rows.get(index), index + 1);
            }
        }
        int first = 0;
        while (first < ROWS_TO_SEARCH && isHeading(rows, first)) {
            first++;
        }
        return new EdgeColumns(first, 7, 0, 1, 2, List.of(3, 4, 5, 6));
    }

    private static boolean hasWeight(Row row) {
        return NUMBER.matcher(row.field(2)).matches()
                && !row.field(0).isEmpty()
                && !row.field(1).isEmpty();
    }

    /** Vertices may be called "source" and "target" too. With no third column to tell by, the other rows decide. */
    private static boolean isKnownHeader(List<Row> rows, int index) {
        Row row = rows.get(index);
        if (find(row, FROM) < 0 || find(row, TO) < 0) {
            return false;
        }
        return row.fields().size() > 2
                || (rows.stream().limit(index).allMatch(above -> above.fields().size() == 1)
                        && !isMentionedBelow(rows, index, row.fields()));
    }

    /** Columns go by their names. One whose name is unknown, such as "minutes", has the usual meaning of its place. */
    private static EdgeColumns named(CsvTable file, Row header, int firstRow) throws InvalidFileException {
        int from = find(header, FROM);
        int to = find(header, TO);
        int next = Math.max(from, to) + 1;
        List<Integer> coordinates =
                COORDINATES.stream().map(name -> find(header, Set.of(name))).toList();
        int weight = find(header, WEIGHT);
        if (weight < 0 && !coordinates.contains(next)) {
            long unknown = header.fields().size()
                    - next
                    - coordinates.stream().filter(column -> column >= 0).count();
            if (unknown > 1 && header.fields().size() != 7) {
                throw file.error(header, "more than one column could be the weight; call one of them 'weight'");
            }
            weight = next;
        }
        boolean usualOrder = from == 0 && to == 1 && weight == 2;
        int width = header.fields().size();
        if (usualOrder && coordinates.equals(List.of(-1, -1, -1, -1)) && (width <= 3 || width == 7)) {
            return new EdgeColumns(firstRow, 7, from, to, weight, List.of(3, 4, 5, 6));
        }
        return new EdgeColumns(firstRow, width, from, to, weight, coordinates);
    }

    private static int find(Row row, Set<String> names) {
        return IntStream.range(0, row.fields().size())
                .filter(column -> names.contains(plain(row.field(column))))
                .findFirst()
                .orElse(-1);
    }

    /** Reduces a heading such as "Distance (km)" or "X_1" to its name. */
    private static String plain(String heading) {
        int unit = heading.indexOf('(');
        String name = unit < 0 ? heading : heading.substring(0, unit);
        return name.toLowerCase(Locale.ROOT).replaceAll("[ _#-]", "");
    }

    /**
     * Tells a title, or a header in words that we don't know, from an edge with a mistake in it: it has no second
     * vertex, or three words above a row that has a number, and no later row mentions its "vertices".
     */
    private static boolean isHeading(List<Row> rows, int index) {
        if (index + 1 >= rows.size()) {
            return false;
        }
        Row row = rows.get(index);
        boolean title =
                row.fields().size() == 1 && !MISTYPED_EDGE.matcher(row.field(0)).matches();
        boolean namesEnds = (isWord(row.field(0)) && isWord(row.field(1))) || isNumberedPair(row);
        boolean header =
                namesEnds && isWord(row.field(2)) && !isWord(rows.get(index + 1).field(2));
        return (title || header) && !isMentionedBelow(rows, index, row.fields().subList(0, title ? 1 : 2));
    }

    /** Such as "city1" and "city2". */
    private static boolean isNumberedPair(Row row) {
        String stem = row.field(0).replaceFirst("1$", "");
        return isWord(stem) && row.field(1).equals(stem + "2");
    }

    private static boolean isMentionedBelow(List<Row> rows, int index, List<String> names) {
        return rows.stream()
                .skip(index + 1L)
                .anyMatch(later -> names.contains(later.field(0)) || names.contains(later.field(1)));
    }

    /** A single letter is more likely a vertex, and letters with digits a vertex or a mistyped number. */
    private static boolean isWord(String field) {
        return field.length() > 1
                && Character.isLetter(field.codePointAt(0))
                && field.chars().noneMatch(Character::isDigit);
    }
}
