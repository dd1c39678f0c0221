package karst.formats.edges;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import karst.formats.EdgeList;
import karst.formats.EdgeList.Edge;
import karst.formats.EdgeListOptions;
import karst.formats.Saved;
import karst.text.Texts;

/** Edge lists as one line of a test's table. */
final class EdgeTexts {
    private EdgeTexts() {}

    /** Reads lines with {@code /} between them and {@code ~} for a tab, under options such as {@code weight=3}. */
    static EdgeList read(Path folder, String lines, String options) throws IOException {
        EdgeListOptions all = EdgeListOptions.DEFAULT;
        for (String option : options.split(" ", -1)) {
            String value = option.substring(option.indexOf('=') + 1);
            all = switch (option.replaceFirst("=.*", "")) {
                case "from" -> all.withFromColumn(value);
                case "to" -> all.withToColumn(value);
                case "weight" -> all.withWeightColumn(value);
                case "oneway" -> all.withOneWayColumn(value);
                case "unweighted" -> all.withoutWeights();
                case "default" -> all.withDefaultWeight(Double.parseDouble(value));
                case "matrix" -> all.withMatrix(Boolean.parseBoolean(value));
                case "header" -> all.withHeader(Boolean.parseBoolean(value));
                case "directed" -> all.withDirected(Boolean.parseBoolean(value));
                case "" -> all;
                default -> throw new IllegalArgumentException(option);
            };
        }
        return EdgeList.read(Saved.CLEAN.write(folder, lines.replace('~', '\t')), all);
    }

    /** Spells each edge as {@code A-B:5}, or as {@code A>B:5} if it runs one way. */
    static List<String> spelled(EdgeList list) {
        return IntStream.range(0, list.edges().size())
                .mapToObj(index -> spelled(list.edges().get(index), list.isOneWay(index)))
                .toList();
    }

    static String spelled(Edge edge, boolean oneWay) {
        return edge.from() + (oneWay ? ">" : "-") + edge.to() + ":" + Texts.rounded(edge.weight(), 4);
    }
}
