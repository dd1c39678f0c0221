package karst.app.graph;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import karst.console.Table;
import karst.formats.EdgeList.Edge;
import karst.graph.Graph;
import karst.text.Texts;
import karst.view.graph.EdgeStyle;
import karst.view.graph.VertexStyle;
import org.jspecify.annotations.Nullable;

/** Reports a set of edges: a minimum spanning forest, or the bridges. */
final class EdgeSetReport implements GraphReport {
    private final NamedGraph named;
    private final List<Edge> edges;
    private final String title;
    private final String caption;

    /** Made on first use, since only a drawing needs it. */
    private @Nullable Set<Link> bold;

    private EdgeSetReport(NamedGraph named, List<Edge> edges, String title, String caption) {
        this.named = named;
        this.edges = edges;
        this.title = title;
        this.caption = caption;
    }

    static EdgeSetReport spanningForest(NamedGraph named) {
        List<Edge> forest = byName(named.graph().minimumSpanningForest(), named);
        int trees = named.names().size() - forest.size();
        String title = "Minimum spanning " + (trees == 1 ? "tree" : "forest of " + trees + " trees") + ": weight "
                + Texts.rounded(forest.stream().mapToDouble(Edge::weight).sum(), 4) + ", "
                + Texts.counted(forest.size(), "edge", "edges");
        return new EdgeSetReport(named, forest, title, "Bold edges join all that can be joined, at the least weight.");
    }

    static EdgeSetReport bridges(NamedGraph named) {
        List<Edge> bridges = byName(named.graph().bridges(), named).stream()
                .filter(edge -> !named.multigraph().areJoinedTwice(edge.from(), edge.to()))
                .toList();
        String title = Texts.counted(bridges.size(), "bridge", "bridges");
        return new EdgeSetReport(named, bridges, title, "A bold edge is the only connection between its two sides.");
    }

    private static List<Edge> byName(List<Graph.Edge> edges, NamedGraph named) {
        return edges.stream()
                .map(edge -> new Edge(named.nameOf(edge.from()), named.nameOf(edge.to()), edge.weight()))
                .toList();
    }

    @Override
    public Optional<String> summary() {
        return Optional.of(title + ".");
    }

    /** If only some edges of the graph run one way, a column says which, so that the table reads back the same. */
    @Override
    public Table<Edge> table() {
        Table<Edge> table = new Table<>(edges)
                .column("from", Edge::from)
                .column("to", Edge::to)
                .column("weight", Edge::weight);
        boolean mixed = named.hasOneWayEdges() && !named.list().isDirected();
        return mixed ? table.column("oneway", edge -> linkOf(edge).oneWay()) : table;
    }

    @Override
    public void writeJson(JsonGenerator json) throws IOException {
        json.writeNumberField("weight", edges.stream().mapToDouble(Edge::weight).sum());
        table().writeJson(json, "edges");
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public String caption() {
        return caption;
    }

    @Override
    public VertexStyle vertexStyle(String vertex) {
        return VertexStyle.plain("");
    }

    @Override
    public EdgeStyle edgeStyle(Link link) {
        if (bold == null) {
            bold = edges.stream().flatMap(this::roadOf).collect(Collectors.toSet());
        }
        return bold.contains(link) ? EdgeStyle.BOLD : EdgeStyle.PLAIN;
    }

    /** Returns an edge's link; and if that runs one way, the opposite one, which is part of the same road. */
    private Stream<Link> roadOf(Edge edge) {
        Link link = linkOf(edge);
        Optional<Link> back = named.multigraph().lightest(edge.to(), edge.from());
        return Stream.concat(Stream.of(link), back.filter(other -> link.oneWay() && other.oneWay()).stream());
    }

    private Link linkOf(Edge edge) {
        return named.multigraph().lightest(edge.from(), edge.to()).orElseThrow();
    }
}
