package karst.app.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A graph to be written in Graphviz's DOT language. Names and attributes are plain text: whatever they hold, Graphviz
 * shows it and obeys none of it.
 *
 * @param directed whether it is a {@code digraph}, in which a two-way edge has an arrowhead at each end
 * @param edgeAttributes each edge is labelled with its weight, unless these have a {@code label}
 */
record DotFile(
        List<String> names,
        List<Link> edges,
        boolean directed,
        Function<String, Map<String, String>> vertexAttributes,
        Function<Link, Map<String, String>> edgeAttributes) {
    /** What would end a string, begin an escape or an entity, or steer a terminal. */
    private static final Pattern ACTIVE =
            Pattern.compile("[\"\\\\\\p{Cc}\\x{2028}-\\x{202E}\\x{2066}-\\x{2069}\\x{FFFE}\\x{FFFF}]|&(?=#?\\w+;)");

    private static final Pattern PLAIN_KEY = Pattern.compile("(?!node$|edge$|(di|sub)?graph$|strict$)[a-z]+");

    /** Writes it in UTF-8, and leaves the stream open. */
    void writeTo(OutputStream bytes) throws IOException {
        Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
        out.write(directed ? "digraph {\n" : "graph {\n");
        for (String name : names) {
            SortedMap<String, String> attributes = new TreeMap<>(vertexAttributes.apply(name));
            if (name.startsWith("%")) {
                attributes.putIfAbsent("label", name); // Graphviz takes such a name for one it made up itself.
            }
            out.write(statement(quoted(name), attributes));
        }
        for (Link edge : edges) {
            SortedMap<String, String> attributes = new TreeMap<>(edgeAttributes.apply(edge));
            attributes.putIfAbsent("label", digitsOf(edge.weight()));
            if (directed && !edge.oneWay()) {
                attributes.put("dir", "both");
            }
            out.write(statement(quoted(edge.from()) + (directed ? " -> " : " -- ") + quoted(edge.to()), attributes));
        }
        out.write("}\n");
        out.flush();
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
