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

/** Some of the edges: a minimum spanning forest, or the bridges. */
final class EdgeSet implements Finding {
    private final Network network;
    private final List<Edge> edges;
    private final Set<Long> pairs;
    private final String title;
    private final String key;

    private EdgeSet(Network network, List<Graph.Edge> found, String title, String key) {
        this.network = network;
        this.edges = found.stream()
                .map(edge -> new Edge(network.nameOf(edge.from()), network.nameOf(edge.to()), edge.weight()))
                .toList();
        this.pairs = edges.stream().map(network::pairOf).collect(Collectors.toSet());
        this.title = title;
        this.key = key;
    }

    static EdgeSet spanningForest(Network network) {
        List<Graph.Edge> forest = network.graph().minimumSpanningForest();
        int trees = network.names().size() - forest.size();
        String title = "Minimum spanning " + (trees == 1 ? "tree" : "forest of " + trees + " trees") + ": weight "
                + Texts.rounded(forest.stream().mapToDouble(Graph.Edge::weight).sum(), 4) + ", "
                + Texts.counted(forest.size(), "edge", "edges");
        return new EdgeSet(network, forest, title, "Bold edges join all that can be joined, at the least weight.");
    }

    static EdgeSet bridges(Network network) {
        List<Graph.Edge> bridges = network.graph().bridges();
        String title = Texts.counted(bridges.size(), "bridge", "bridges");
        return new EdgeSet(network, bridges, title, "A bold edge is the only connection between its two sides.");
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
    public String key() {
        return key;
    }

    @Override
    public Look lookOf(String vertex) {
        return Look.plain("");
    }

    @Override
    public Mark markOf(Edge edge) {
        return pairs.contains(network.pairOf(edge)) ? Mark.BOLD : Mark.NONE;
    }
}
