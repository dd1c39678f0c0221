package karst.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import karst.formats.EdgeList.Edge;

/**
 * A graph to be written in Graphviz's DOT language, with each edge's weight as its label. Immutable.
 *
 * <pre>{@code
 * DotFile.of(list.names(), list.edges(), list.isDirected())
 *         .withVertexAttributes(name -> name.equals("Lair") ? Map.of("color", "red") : Map.of())
 *         .write(Path.of("caves.dot"));
 * }</pre>
 *
 * <p>Names and attributes are plain text: whatever they hold, Graphviz shows it and obeys none of it.
 */
public final class DotFile {
    /** What would end a string, begin an escape or an entity, or steer a terminal. */
    private static final Pattern ACTIVE = Pattern.compile("[\"\\\\\\p{Cc}]|&(?=#?\\w+;)");

    private static final Pattern PLAIN_KEY = Pattern.compile("(?!node$|edge$|(di|sub)?graph$|strict$)[a-z]+");

    private final List<String> names;
    private final List<Edge> edges;
    private final boolean directed;
    private final Function<String, Map<String, String>> vertexAttributes;
    private final Function<Edge, Map<String, String>> edgeAttributes;

    private DotFile(
            List<String> names,
            List<Edge> edges,
            boolean directed,
            Function<String, Map<String, String>> vertexAttributes,
            Function<Edge, Map<String, String>> edgeAttributes) {
        this.names = List.copyOf(names);
        this.edges = List.copyOf(edges);
        this.directed = directed;
        this.vertexAttributes = vertexAttributes;
        this.edgeAttributes = edgeAttributes;
    }

    /** Returns a {@code digraph} if the edges are directed, or else a {@code graph}. */
    public static DotFile of(List<String> names, List<Edge> edges, boolean directed) {
        return new DotFile(names, edges, directed, name -> Map.of(), edge -> Map.of());
    }

    /** Returns the same graph with attributes for each vertex, such as {@code color}. */
    public DotFile withVertexAttributes(Function<String, Map<String, String>> attributes) {
        return new DotFile(names, edges, directed, attributes, edgeAttributes);
    }

    /** Returns the same graph with attributes for each edge. A {@code label} among them replaces the weight. */
    public DotFile withEdgeAttributes(Function<Edge, Map<String, String>> attributes) {
        return new DotFile(names, edges, directed, vertexAttributes, attributes);
    }

    /**
     * Writes the file in UTF-8, whole or not at all.
     *
     * @throws IOException if it cannot be written, or would be over 1 GiB
     */
    public void write(Path path) throws IOException {
        WholeFile.write(path, bytes -> {
            Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
            out.write(directed ? "digraph {\n" : "graph {\n");
            for (String name : names) {
                SortedMap<String, String> attributes = new TreeMap<>(vertexAttributes.apply(name));
                if (name.startsWith("%")) {
                    attributes.putIfAbsent("label", name); // Graphviz takes such a name for one it made up itself.
                }
                out.write(statement(quoted(name), attributes));
            }
            for (Edge edge : edges) {
                SortedMap<String, String> attributes = new TreeMap<>(edgeAttributes.apply(edge));
                attributes.putIfAbsent("label", digitsOf(edge.weight()));
                out.write(
                        statement(quoted(edge.from()) + (directed ? " -> " : " -- ") + quoted(edge.to()), attributes));
            }
            out.write("}\n");
            out.flush();
        });
    }

    private static String statement(String subject, SortedMap<String, String> attributes) {
        String list = attributes.entrySet().stream()
                .map(entry -> key(entry.getKey()) + "=" + quoted(entry.getValue()))
                .collect(Collectors.joining(", "));
        return "  " + subject + (list.isEmpty() ? "" : " [" + list + "]") + ";\n";
    }

    private static String key(String key) {
        return PLAIN_KEY.matcher(key).matches() ? key : quoted(key);
    }

    /** The shortest digits that give the number back, and the same on every JDK. */
    private static String digitsOf(double number) {
        String digits = NumberOutput.toString(number, true);
        return digits.endsWith(".0") ? digits.substring(0, digits.length() - 2) : digits;
    }

    private static String quoted(String text) {
        return '"'
                + ACTIVE.matcher(text)
                        .replaceAll(found ->
                                Matcher.quoteReplacement(escape(found.group().charAt(0))))
                + '"';
    }

    /** Graphviz drops a backslash before a letter that means nothing to it, and no two texts get the same escapes. */
    private static String escape(char active) {
        return switch (active) {
            case '"', '\\' -> "\\" + active;
            case '&' -> "&amp;";
            case '\n' -> "\\n";
            default -> "\\u" + HexFormat.of().toHexDigits(active);
        };
    }
}
