package karst.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import karst.formats.EdgeList;
import karst.formats.EdgeListOptions;
import karst.text.Refusal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** The options that say how an edge list is read, which mean the same in every command. */
public final class EdgeOptions {
    @Option(
            names = "--from-column",
            paramLabel = "COLUMN",
            description = "Where an edge begins: a heading, or a number from 1.")
    private @Nullable String from;

    @Option(names = "--to-column", paramLabel = "COLUMN", description = "Where it ends.")
    private @Nullable String to;

    @Option(names = "--weight", paramLabel = "COLUMN", description = "What it weighs.")
    private @Nullable String weight;

    @Option(names = "--no-weight", description = "Every edge weighs 1.")
    private boolean noWeight;

    @Option(
            names = "--default-weight",
            paramLabel = "N",
            converter = WeightConverter.class,
            description = "For an edge whose weight is empty.")
    private @Nullable Double defaultWeight;

    @Option(names = "--oneway-column", paramLabel = "COLUMN", description = "Says which edges run one way.")
    private @Nullable String oneWay;

    @Option(names = "--directed", description = "Every edge runs one way, from its first vertex to its second.")
    private boolean directed;

    @Option(names = "--undirected", description = "Every edge runs both ways.")
    private boolean undirected;

    @Option(names = "--header", description = "The first row of the edge list is a header.")
    private boolean header;

    @Option(names = "--no-header", description = "It is an edge.")
    private boolean noHeader;

    @Option(names = "--matrix", description = "The file is an adjacency matrix.")
    private boolean matrix;

    @Option(names = "--no-matrix", description = "It has a row for each edge.")
    private boolean noMatrix;

    /** Tells whether any of these options is given. */
    public boolean areGiven() {
        return Stream.of(from, to, weight, defaultWeight, oneWay).anyMatch(Objects::nonNull)
                || Stream.of(noWeight, directed, undirected, header, noHeader, matrix, noMatrix)
                        .anyMatch(given -> given);
    }

    /** Reads an edge list, and passes on a note of how, if there was a choice. */
    public EdgeList read(Path file, Consumer<String> notes) throws IOException {
        EdgeList list = EdgeList.read(file, withShape(columns()));
        list.interpretation().ifPresent(how -> notes.accept(file + ": " + how));
        EdgeListWarnings.lookAlikes(list.names()).ifPresent(warning -> notes.accept(file + ": " + warning));
        return list;
    }

    private EdgeListOptions columns() {
        EdgeListOptions options = EdgeListOptions.DEFAULT;
        options = from == null ? options : options.withFromColumn(from);
        options = to == null ? options : options.withToColumn(to);
        options = oneWay == null ? options : options.withOneWayColumn(oneWay);
        options = defaultWeight == null ? options : options.withDefaultWeight(defaultWeight);
        if (either("--weight", weight != null, "--no-weight", noWeight)) {
            options = weight == null ? options.withoutWeights() : options.withWeightColumn(weight);
        }
        return options;
    }

    private EdgeListOptions withShape(EdgeListOptions columns) {
        EdgeListOptions options = columns;
        if (either("--directed", directed, "--undirected", undirected)) {
            options = options.withDirected(directed);
        }
        if (either("--header", header, "--no-header", noHeader)) {
            options = options.withHeader(header);
        }
        return either("--matrix", matrix, "--no-matrix", noMatrix) ? options.withMatrix(matrix) : options;
    }

    /** Tells whether one of two opposite options is given, and refuses both. */
    private static boolean either(String yes, boolean yesGiven, String no, boolean noGiven) {
        if (yesGiven && noGiven) {
            throw new Refusal(yes + " does not go with " + no);
        }
        return yesGiven || noGiven;
    }

    private static final class WeightConverter implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            if (!text.matches("[0-9]{1,100}(\\.[0-9]*)?|\\.[0-9]+")) {
                throw Values.isNot(text, "a weight such as 1 or 2.5");
            }
            return Double.valueOf(text);
        }
    }
}
