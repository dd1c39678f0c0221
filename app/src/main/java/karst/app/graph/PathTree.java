package karst.app.graph;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Optional;
import karst.console.Table;
import karst.formats.EdgeList.Edge;
import karst.graph.ShortestPaths;
import karst.text.Texts;

/** The best paths from one vertex to every other. */
record PathTree(Network network, Algorithm algorithm, String root, ShortestPaths paths) implements Finding {

    @Override
    public Optional<String> summary() {
        return Optional.empty();
    }

    @Override
    public Table<String> table() {
        return new Table<>(network.names())
                .column("vertex", name -> name)
                .column("cost", this::costTo)
                .column("parent", name -> parentOf(name).orElse(null));
    }

    @Override
    public void writeJson(JsonGenerator json) throws IOException {
        json.writeStringField("root", root);
        table().writeJson(json, "vertices");
    }

    @Override
    public String title() {
        return algorithm.title() + " from " + Texts.asLabel(root);
    }

    @Override
    public String key() {
        return algorithm == Algorithm.BFS
                ? "Bold arrows are the paths with the fewest edges. Each vertex shows how many."
                : "Bold arrows are the shortest paths. Each vertex shows its cost.";
    }

    @Override
    public String briefKey() {
        return "Bold lines are the best paths from the black dot.";
    }

    @Override
    public Look lookOf(String vertex) {
        double cost = costTo(vertex);
        if (Double.isInfinite(cost)) {
            return Look.faint("no path");
        }
        return vertex.equals(root) ? Look.landmark(Look.noteOf(cost)) : Look.plain(Look.noteOf(cost));
    }

    @Override
    public Mark markOf(Edge edge) {
        return Finding.arrowAlong(
                edge,
                network.isDirected(),
                (parent, child) -> parentOf(child).filter(parent::equals).isPresent());
    }

    private double costTo(String name) {
        return paths.costTo(network.vertex(name));
    }

    private Optional<String> parentOf(String name) {
        return paths.parentOf(network.vertex(name)).map(network::nameOf);
    }
}
