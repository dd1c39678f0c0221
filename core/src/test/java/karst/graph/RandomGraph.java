package karst.graph;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.DirectedWeightedPseudograph;
import org.jgrapht.graph.SimpleWeightedGraph;

/**
 * The same seeded graph in Karst and in JGraphT. Most are sparse enough to have bridges and several components. They
 * have loops, repeats, one-way edges, shared positions, and weights that add up exactly and ignore the distance.
 */
final class RandomGraph {
    final Random random;
    final List<Vertex> vertices;
    final Graph graph = new Graph();
    final DirectedWeightedPseudograph<Vertex, DefaultWeightedEdge> directed =
            new DirectedWeightedPseudograph<>(DefaultWeightedEdge.class);
    final SimpleWeightedGraph<Vertex, DefaultWeightedEdge> undirected =
            new SimpleWeightedGraph<>(DefaultWeightedEdge.class);

    RandomGraph(long seed) {
        random = new Random(seed);
        vertices = Stream.generate(() -> new Vertex(random.nextInt(12), random.nextInt(12)))
                .limit(1 + random.nextInt(40))
                .toList();
        vertices.forEach(graph::addVertex);
        vertices.forEach(directed::addVertex);
        vertices.forEach(undirected::addVertex);
        int lightest = random.nextBoolean() ? 0 : 20;
        for (int left = random.nextInt(3 * vertices.size()); left > 0; left--) {
            Vertex from = anyVertex();
            Vertex to = anyVertex();
            add(from, to, (lightest + random.nextInt(40)) / 8.0);
            if (random.nextBoolean()) {
                add(to, from, (lightest + random.nextInt(40)) / 8.0);
            }
        }
    }

    Vertex anyVertex() {
        return vertices.get(random.nextInt(vertices.size()));
    }

    /** Returns the weight of the lightest edge from one vertex to another, which must exist. */
    double weight(Vertex from, Vertex to) {
        return directed.getAllEdges(from, to).stream()
                .mapToDouble(directed::getEdgeWeight)
                .min()
                .orElseThrow();
    }

    private void add(Vertex from, Vertex to, double weight) {
        graph.addUniEdge(from, to, weight);
        directed.setEdgeWeight(directed.addEdge(from, to), weight);
        DefaultWeightedEdge known = undirected.getEdge(from, to);
        if (known != null) {
            undirected.setEdgeWeight(known, Math.min(weight, undirected.getEdgeWeight(known)));
        } else if (!from.equals(to)) {
            undirected.setEdgeWeight(undirected.addEdge(from, to), weight);
        }
    }
}
