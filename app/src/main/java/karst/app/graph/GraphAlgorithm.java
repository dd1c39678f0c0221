package karst.app.graph;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import karst.app.cli.Values;
import karst.text.Texts;
import picocli.CommandLine.ITypeConverter;

/** The values of {@code --algorithm}. */
enum GraphAlgorithm {
    DIJKSTRA,
    BFS,
    ASTAR,
    COMPONENTS,
    MST,
    BRIDGES,
    CUT_VERTICES;

    /** Reads the option's value. */
    static final class Converter implements ITypeConverter<GraphAlgorithm> {
        @Override
        public GraphAlgorithm convert(String text) {
            return Arrays.stream(values())
                    .filter(algorithm -> algorithm.toString().equalsIgnoreCase(text.strip()))
                    .findFirst()
                    .orElseThrow(() -> Values.isNot(text, Texts.listed(List.of(values()), "or")));
        }
    }

    /** Tells whether it starts from a root, rather than looking at the whole graph. */
    boolean isSearch() {
        return this == DIJKSTRA || this == BFS || this == ASTAR;
    }

    /** Returns a search's name in a heading. */
    String title() {
        return switch (this) {
            case DIJKSTRA -> "Dijkstra";
            case BFS -> "Breadth-first search";
            case ASTAR -> "A*";
            default -> toString();
        };
    }

    /** Returns the word that the user types. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
