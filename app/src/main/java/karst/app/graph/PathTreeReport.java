package karst.app.graph;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Optional;
import karst.console.Table;
import karst.graph.ShortestPaths;
import karst.text.Texts;
import karst.view.graph.EdgeStyle;
import karst.view.graph.VertexStyle;

/** Reports a shortest-path tree: the best paths from one vertex to every other. */
record PathTreeReport(NamedGraph named, GraphAlgorithm algorithm, String root, ShortestPaths paths)
        implements GraphReport {

    @Override
    public Optional<String> summary() {
        return Optional.empty();
    }

    @Override
    public Table<String> table() {
        return new Table<>(named.names())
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
    public String caption() {
        return algorithm == GraphAlgorithm.BFS
                ? "Bold arrows are the paths with the fewest edges. Each vertex shows how many."
                : "Bold arrows are the shortest paths. Each vertex shows its cost.";
    }

    @Override
    public String briefCaption() {
        return "Bold lines are the best paths from the black dot.";
    }

    @Override
    public VertexStyle vertexStyle(String vertex) {
        double cost = costTo(vertex);
        if (Double.isInfinite(cost)) {
            return VertexStyle.faint("no path");
        }
        return vertex.equals(root)
                ? VertexStyle.endpoint(VertexStyle.noteOf(cost))
                : VertexStyle.plain(VertexStyle.noteOf(cost));
    }

    @Override
    public EdgeStyle edgeStyle(Link link) {
        return GraphReport.arrowAlong(
                link,
                named.multigraph(),
                (parent, child) -> parentOf(child).filter(parent::equals).isPresent());
    }

    private double costTo(String name) {
        return paths.costTo(named.vertex(name));
    }

    private Optional<String> parentOf(String name) {
        return paths.parentOf(named.vertex(name)).map(named::nameOf);
    }
}
