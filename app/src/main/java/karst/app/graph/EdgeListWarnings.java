package karst.app.graph;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import karst.formats.EdgeList;
import karst.formats.EdgeList.Edge;
import karst.text.Texts;

/** Finds likely mistakes in an edge list. They may be meant, so the list is taken as it stands. */
final class EdgeListWarnings {
    /** A heading has a word in it, which names such as "A" and "v1" do not. */
    private static final Pattern WORD = Pattern.compile("\\p{L}{2}");

    private EdgeListWarnings() {}

    /** Returns a phrase for the first of each kind. */
    static List<String> in(EdgeList list) {
        return Stream.concat(headerTakenForEdge(list.edges()).stream(), lookAlikes(list.names()).stream())
                .toList();
    }

    /** Without a column of weights, a header in unknown words is just like an edge that touches no other. */
    private static Optional<String> headerTakenForEdge(List<Edge> edges) {
        if (edges.size() < 2) {
            return Optional.empty();
        }
        Edge first = edges.get(0);
        List<String> ends = List.of(first.from(), first.to());
        if (!ends.stream().allMatch(WORD.asPredicate())
                || edges.stream().anyMatch(edge -> edge.weight() != 1)
                || edges.stream().skip(1).anyMatch(edge -> ends.contains(edge.from()) || ends.contains(edge.to()))) {
            return Optional.empty();
        }
        return Optional.of("the first edge, " + Texts.quoted(first.from()) + " to " + Texts.quoted(first.to())
                + ", touches no other; if that row is a header, write it as from,to");
    }

    private static Optional<String> lookAlikes(List<String> names) {
        Map<String, String> byPlainForm = new HashMap<>();
        for (String name : names) {
            String plain = Normalizer.normalize(name, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
            String other =
                    byPlainForm.putIfAbsent(plain.endsWith(".") ? plain.substring(0, plain.length() - 1) : plain, name);
            if (other != null) {
                return Optional.of(
                        Texts.quoted(other) + " and " + Texts.quoted(name) + " look alike, but are two vertices");
            }
        }
        return Optional.empty();
    }
}
