package karst.formats;

import java.util.function.Consumer;
import karst.formats.csv.CsvNumbers;
import karst.formats.edges.EdgeSettings;
import org.jspecify.annotations.Nullable;

/**
 * Answers to what an edge list leaves open, which also override what it says. A column is named by its heading, in any
 * letter case, or by its number from 1. Immutable, so threads may share it.
 */
public final class EdgeListOptions {
    /** Leaves everything to the file. */
    public static final EdgeListOptions DEFAULT = new EdgeListOptions(new Draft());

    /** Never changed once it is here. */
    private final Draft values;

    private EdgeListOptions(Draft values) {
        this.values = values;
    }

    /** Names the column of the vertex at which an edge begins. */
    public EdgeListOptions withFromColumn(String column) {
        return with(draft -> draft.from = column.strip());
    }

    /** Does the same by the column's number, counted from 1. */
    public EdgeListOptions withFromColumn(int number) {
        return withFromColumn(numbered(number));
    }

    /** Names the column of the vertex at which an edge ends. */
    public EdgeListOptions withToColumn(String column) {
        return with(draft -> draft.to = column.strip());
    }

    /** Does the same by the column's number, counted from 1. */
    public EdgeListOptions withToColumn(int number) {
        return withToColumn(numbered(number));
    }

    /** Names the column of the weights. This undoes {@link #withoutWeights}. */
    public EdgeListOptions withWeightColumn(String column) {
        return with(draft -> {
            draft.weight = column.strip();
            draft.weighted = true;
        });
    }

    /** Does the same by the column's number, counted from 1. */
    public EdgeListOptions withWeightColumn(int number) {
        return withWeightColumn(numbered(number));
    }

    /** Names the column that says which edges run one way, with values such as yes and no. */
    public EdgeListOptions withOneWayColumn(String column) {
        return with(draft -> draft.oneWay = column.strip());
    }

    /** Does the same by the column's number, counted from 1. */
    public EdgeListOptions withOneWayColumn(int number) {
        return withOneWayColumn(numbered(number));
    }

    /** Gives every edge the weight 1, whatever the file has. */
    public EdgeListOptions withoutWeights() {
        return with(draft -> {
            draft.weight = null;
            draft.weighted = false;
        });
    }

    /**
     * Gives a weight to each row whose own is empty, or a mark such as {@code NA}.
     *
     * @throws IllegalArgumentException if it is not from 0 to 1e100
     */
    public EdgeListOptions withDefaultWeight(double weight) {
        if (!(weight >= 0 && weight <= CsvNumbers.LARGEST)) {
            throw new IllegalArgumentException("weight " + weight + " is not from 0 to 1e100");
        }
        return with(draft -> draft.defaultWeight = Math.abs(weight));
    }

    /** Says whether the file is an adjacency matrix, or has a row for each edge. */
    public EdgeListOptions withMatrix(boolean matrix) {
        return with(draft -> draft.matrix = matrix);
    }

    /** Says whether the first row below any titles is a header. */
    public EdgeListOptions withHeader(boolean header) {
        return with(draft -> draft.header = header);
    }

    /** Says that every edge runs one way, from its first vertex to its second; or else that every edge runs both. */
    public EdgeListOptions withDirected(boolean directed) {
        return with(draft -> draft.directed = directed);
    }

    EdgeSettings settings() {
        return new EdgeSettings(
                values.from,
                values.to,
                values.weight,
                values.oneWay,
                values.weighted,
                values.defaultWeight,
                values.matrix,
                values.header,
                values.directed);
    }

    private EdgeListOptions with(Consumer<Draft> change) {
        Draft draft = new Draft();
        draft.from = values.from;
        draft.to = values.to;
        draft.weight = values.weight;
        draft.oneWay = values.oneWay;
        draft.weighted = values.weighted;
        draft.defaultWeight = values.defaultWeight;
        draft.matrix = values.matrix;
        draft.header = values.header;
        draft.directed = values.directed;
        change.accept(draft);
        return new EdgeListOptions(draft);
    }

    private static String numbered(int number) {
        if (number < 1) {
            throw new IllegalArgumentException("column " + number + " is not 1 or more");
        }
        return Integer.toString(number);
    }

    /** The components of {@link EdgeSettings}, while one of them is being changed. */
    private static final class Draft {
        private @Nullable String from;
        private @Nullable String to;
        private @Nullable String weight;
        private @Nullable String oneWay;
        private boolean weighted = true;
        private @Nullable Double defaultWeight;
        private @Nullable Boolean matrix;
        private @Nullable Boolean header;
        private @Nullable Boolean directed;
    }
}
