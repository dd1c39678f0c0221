package karst.formats.edges;

import java.util.List;

/**
 * What each column of an edge list means. Columns are counted from 0, and one that the file lacks is {@link #NONE}.
 *
 * @param from the column of the first vertex
 * @param to the column of the second vertex
 * @param weight the column of the weight
 * @param direction the column that says which edges run one way
 * @param costs the columns of the cost there and the cost back, as pgRouting has them; or none
 * @param coordinates the columns of x1, y1, x2 and y2; or none
 * @param unused the other columns that hold anything
 * @param evident whether the ends and the weight are in their usual places, or under their usual headings
 */
record ColumnMapping(
        int from,
        int to,
        int weight,
        int direction,
        List<Integer> costs,
        List<Integer> coordinates,
        List<Integer> unused,
        boolean evident) {
    static final int NONE = -1;
    static final List<String> COORDINATES = List.of("x1", "y1", "x2", "y2");
}
