package karst.app.graph;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import karst.console.Table;
import karst.formats.EdgeList.Edge;
import karst.graph.Vertex;
import karst.text.Texts;

/** The best path from one vertex to another, or that there is none. */
final class SinglePath implements Finding {
    private static final int OFF_THE_PATH = -2;

    private final Network network;
    private final Algorithm algorithm;
    private final String root;
    private final String goal;
    private final List<String> path;
    private final Map<String, Integer> steps = new HashMap<>();

    /** From the root to each vertex of the path. */
    private final double[] costs;

    SinglePath(Network network, Algorithm algorithm, String root, String goal, List<Vertex> vertices) {
        this.network = network;
        this.algorithm = algorithm;
        this.root = root;
        this.goal = goal;
        this.path = vertices.stream().map(network::nameOf).toList();
        path.forEach(name -> steps.put(name, steps.size()));
        this.costs = costsAlongPath();
    }

    private double[] costsAlongPath() {
        double[] weights = new double[path.size()];
        Arrays.setAll(weights, step -> step == 0 ? 0 : Double.POSITIVE_INFINITY);
        for (Edge edge : network.list().edges()) {
            if (markOf(edge) != Mark.NONE) {
                int step = Math.max(stepOf(edge.from()), stepOf(edge.to()));
                weights[step] = Math.min(weights[step], algorithm == Algorithm.BFS ? 1 : edge.weight());
            }
        }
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
                algorithm == Algorithm.BFS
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
    public String key() {
        return summary().orElseThrow();
    }

    @Override
    public Look lookOf(String vertex) {
        boolean onPath = steps.containsKey(vertex);
        String note = onPath ? Look.noteOf(costTo(vertex)) : "";
        if (vertex.equals(root) || vertex.equals(goal)) {
            return Look.landmark(note);
        }
        return onPath ? Look.plain(note) : Look.faint(note);
    }

    @Override
    public Mark markOf(Edge edge) {
        return Finding.arrowAlong(edge, network.isDirected(), (from, to) -> stepOf(from) + 1 == stepOf(to));
    }

    private String ends() {
        return "from " + Texts.asLabel(root) + " to " + Texts.asLabel(goal);
    }

    private int stepOf(String name) {
        return steps.getOrDefault(name, OFF_THE_PATH);
    }

    private double costTo(String name) {
        return costs[stepOf(name)];
    }
}
