package karst.app.graph;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import karst.console.Table;
import karst.formats.EdgeList.Edge;
import karst.graph.Graph;
import karst.text.Texts;
import karst.view.graph.EdgeStyle;
import karst.view.graph.VertexStyle;

/** Reports a set of edges: a minimum spanning forest, or the bridges. */
final class EdgeSetReport implements GraphReport {
    private final NamedGraph named;
    private final List<Edge> edges;
    private final Set<Long> pairs;
    private final String title;
    private final String caption;

    private EdgeSetReport(NamedGraph named, List<Graph.Edge> found, String title, String caption) {
        this.named = named;
        this.edges = found.stream()
                .map(edge -> new Edge(named.nameOf(edge.from()), named.nameOf(edge.to()), edge.weight()))
                .toList();
        this.pairs = edges.stream().map(named::pairOf).collect(Collectors.toSet());
        this.title = title;
        this.caption = caption;
    }

    static EdgeSetReport spanningForest(NamedGraph named) {
        List<Graph.Edge> forest = named.graph().minimumSpanningForest();
        int trees = named.names().size() - forest.size();
        String title = "Minimum spanning " + (trees == 1 ? "tree" : "forest of " + trees + " trees") + ": weight "
                + Texts.rounded(forest.stream().mapToDouble(Graph.Edge::weight).sum(), 4) + ", "
                + Texts.counted(forest.size(), "edge", "edges");
        return new EdgeSetReport(named, forest, title, "Bold edges join all that can be joined, at the least weight.");
    }

    static EdgeSetReport bridges(NamedGraph named) {
        List<Graph.Edge> bridges = named.graph().bridges();
        String title = Texts.counted(bridges.size(), "bridge", "bridges");
        return new EdgeSetReport(named, bridges, title, "A bold edge is the only connection between its two sides.");
    }

    @Override
    public Optional<String> summary() {
        return Optional.of(title + ".");
    }

    @Override
    public Table<Edge> table() {
        return new Table<>(edges)
                .column("from", Edge::from)
                .column("to", Edge::to)
                .column("weight", Edge::weight);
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
    public EdgeStyle edgeStyle(Edge edge) {
        return pairs.contains(named.pairOf(edge)) ? EdgeStyle.BOLD : EdgeStyle.PLAIN;
    }
}
