package karst.app.graph;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import karst.console.Table;
import karst.graph.Vertex;
import karst.text.Texts;
import karst.view.graph.EdgeStyle;
import karst.view.graph.VertexStyle;

/** Reports the best path from one vertex to another, or that there is none. */
final class SinglePathReport implements GraphReport {
    private static final int OFF_THE_PATH = -2;

    private final NamedGraph named;
    private final GraphAlgorithm algorithm;
    private final String root;
    private final String goal;
    private final List<String> path;
    private final Map<String, Integer> steps = new HashMap<>();

    /** From the root to each vertex of the path. */
    private final double[] costs;

    SinglePathReport(NamedGraph named, GraphAlgorithm algorithm, String root, String goal, List<Vertex> vertices) {
        this.named = named;
        this.algorithm = algorithm;
        this.root = root;
        this.goal = goal;
        this.path = vertices.stream().map(named::nameOf).toList();
        path.forEach(name -> steps.put(name, steps.size()));
        this.costs = costsAlongPath();
    }

    private double[] costsAlongPath() {
        double[] weights = new double[path.size()];
        Arrays.setAll(weights, step -> step == 0 ? 0 : Double.POSITIVE_INFINITY);
        named.list().arcs().filter(arc -> isStep(arc.from(), arc.to())).forEach(arc -> {
            int step = stepOf(arc.to());
            weights[step] = Math.min(weights[step], algorithm == GraphAlgorithm.BFS ? 1 : arc.weight());
        });
        for (int step = 1; step < weights.length; step++) {
            weights[step] += weights[step - 1];
        }
        return weights;
    }

    @Override
    public boolean exists() {
        return !path.isEmpty();
    }

    @Override
    public Optional<String> summary() {
        if (!exists()) {
            return Optional.of("No path leads " + ends() + ".");
        }
        String edges = Texts.counted(path.size() - 1L, "edge", "edges");
        return Optional.of(
                algorithm == GraphAlgorithm.BFS
                        ? "Fewest edges " + ends() + ": " + edges + "."
                        : "Shortest path " + ends() + ": cost " + Texts.rounded(costTo(goal), 4) + ", " + edges + ".");
    }

    @Override
    public Table<String> table() {
        return new Table<>(path)
                .column("vertex", name -> name)
                .column("cost", this::costTo)
                .column("parent", name -> name.equals(root) ? null : path.get(stepOf(name) - 1));
    }

    @Override
    public void writeJson(JsonGenerator json) throws IOException {
        json.writeStringField("root", root);
        json.writeStringField("to", goal);
        json.writeStringField("status", exists() ? "found" : "unreachable");
        if (exists()) {
            json.writeNumberField("cost", costTo(goal));
        }
        table().writeJson(json, "vertices");
    }

    @Override
    public String title() {
        return algorithm.title() + " " + ends();
    }

    @Override
    public String caption() {
        return summary().orElseThrow();
    }

    @Override
    public VertexStyle vertexStyle(String vertex) {
        boolean onPath = steps.containsKey(vertex);
        String note = onPath ? VertexStyle.noteOf(costTo(vertex)) : "";
        if (vertex.equals(root) || vertex.equals(goal)) {
            return VertexStyle.endpoint(note);
        }
        return onPath ? VertexStyle.plain(note) : VertexStyle.faint(note);
    }

    @Override
    public EdgeStyle edgeStyle(Link link) {
        return GraphReport.arrowAlong(link, named.multigraph(), this::isStep);
    }

    private String ends() {
        return "from " + Texts.asLabel(root) + " to " + Texts.asLabel(goal);
    }

    private boolean isStep(String from, String to) {
        return stepOf(from) + 1 == stepOf(to);
    }

    private int stepOf(String name) {
        return steps.getOrDefault(name, OFF_THE_PATH);
    }

    private double costTo(String name) {
        return costs[stepOf(name)];
    }
}
