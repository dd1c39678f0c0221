package karst.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.jgrapht.Graphs;
import org.jgrapht.alg.shortestpath.DijkstraShortestPath;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.DirectedWeightedPseudograph;

class DijkstraTest {

    /** The graphs have loops, repeated edges, zero weights, hubs and parts that cannot be reached. */
    @Property(tries = 300, seed = "2")
    void agreesWithJGraphT(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 60) int size,
            @ForAll @IntRange(max = 25) int edgesPerVertex) {
        Random random = new Random(seed);
        List<Vertex> vertices =
                IntStream.range(0, size).mapToObj(x -> new Vertex(x, 0)).toList();
        Graph graph = new Graph();
        var oracle = new DirectedWeightedPseudograph<Vertex, DefaultWeightedEdge>(DefaultWeightedEdge.class);
        vertices.forEach(graph::addVertex);
        vertices.forEach(oracle::addVertex);
        for (int edge = 0; edge < size * edgesPerVertex; edge++) {
            Vertex from = vertices.get(random.nextInt(size));
            Vertex to = vertices.get(random.nextInt(size));
            double weight = random.nextInt(40) / 8.0;
            graph.addUniEdge(from, to, weight);
            oracle.setEdgeWeight(oracle.addEdge(from, to), weight);
        }
        Vertex root = vertices.get(random.nextInt(size));

        graph.shortestPath(root);

        var expected = new DijkstraShortestPath<>(oracle).getPaths(root);
        for (Vertex vertex : vertices) {
            assertThat(vertex.getCost()).isEqualTo(expected.getWeight(vertex));
            assertThat(vertex.isVisited()).isEqualTo(expected.getPath(vertex) != null);
            assertThat(vertex.getNeighbors()).hasSameElementsAs(Graphs.successorListOf(oracle, vertex));
            Vertex parent = vertex.getParent();
            assertThat(parent == null).isEqualTo(vertex == root || !vertex.isVisited());
            if (parent != null) {
                assertThat(oracle.getAllEdges(parent, vertex))
                        .anyMatch(edge -> parent.getCost() + oracle.getEdgeWeight(edge) == vertex.getCost());
            }
        }
    }
}
