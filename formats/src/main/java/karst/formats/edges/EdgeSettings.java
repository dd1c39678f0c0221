package karst.formats.edges;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the caller says about an edge list. Null leaves a question to the file. A column is a heading, or a number
 * counted from 1.
 *
 * @param from the column of the first vertex
 * @param to the column of the second vertex
 * @param weight the column of the weight
 * @param oneWay the column that says which edges run one way
 * @param weighted false if every edge weighs 1
 * @param defaultWeight for a row that has none
 * @param matrix whether the file is an adjacency matrix
 * @param header whether its first row holds headings
 * @param directed whether all edges run one way, or all run both ways
 */
public record EdgeSettings(
        @Nullable String from,
        @Nullable String to,
        @Nullable String weight,
        @Nullable String oneWay,
        boolean weighted,
        @Nullable Double defaultWeight,
        @Nullable Boolean matrix,
        @Nullable Boolean header,
        @Nullable Boolean directed) {

    /** Returns the columns that the caller has chosen. */
    List<String> columns() {
        return Stream.of(from, to, weight, oneWay).filter(Objects::nonNull).toList();
    }

    boolean choosesColumns() {
        return !columns().isEmpty();
    }

    /** Tells whether the caller has named the weight, or said that there is none. */
    boolean settlesWeight() {
        return weight != null || !weighted;
    }
}
