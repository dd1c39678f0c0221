package karst.bench;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.graph.Graph;
import karst.graph.ShortestPaths;
import karst.graph.Vertex;
import org.jgrapht.alg.shortestpath.IntVertexDijkstraShortestPath;
import org.jgrapht.alg.util.Triple;
import org.jgrapht.opt.graph.sparse.IncomingEdgesSupport;
import org.jgrapht.opt.graph.sparse.SparseIntDirectedWeightedGraph;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Dijkstra's algorithm. One operation searches the whole graph from each root, and reads every vertex's cost. */
@State(Scope.Benchmark)
public class GraphBenchmark {
    /** Who searches. */
    public enum Library {
        KARST,
        JGRAPHT
    }

    @Param
    public Library library;

    /** What {@link RoadGraph#named} takes, which {@link GraphsReport} supplies. */
    @Param("")
    public String graph;

    private int[] roots;
    private double[] costs;

    /** Searches from a root, and gives the cost of each vertex. */
    private IntFunction<IntToDoubleFunction> search;

    @Setup
    public void load() throws IOException {
        RoadGraph roads = RoadGraph.named(graph);
        roots = roads.roots();
        costs = new double[roads.vertexCount()];
        search = searchOf(library, roads);
    }

    @Benchmark
    public double[] searchAll() {
        for (int root : roots) {
            Arrays.setAll(costs, search.apply(root));
        }
        return costs;
    }

    static IntFunction<IntToDoubleFunction> searchOf(Library library, RoadGraph roads) {
        return switch (library) {
            case KARST -> karst(roads);
            case JGRAPHT -> jgrapht(roads);
        };
    }

    private static IntFunction<IntToDoubleFunction> karst(RoadGraph roads) {
        Vertex[] vertices = Stream.generate(() -> new Vertex(0, 0))
                .limit(roads.vertexCount())
                .toArray(Vertex[]::new);
        Graph network = new Graph();
        Arrays.stream(vertices).forEach(network::addVertex);
        roads.arcs().forEach(arc -> network.addUniEdge(vertices[arc.from()], vertices[arc.to()], arc.weight()));
        return root -> {
            ShortestPaths paths = network.shortestPathsFrom(vertices[root]);
            return vertex -> paths.costTo(vertices[vertex]);
        };
    }

    /** Its fastest: the read-only sparse graph, and the search that is made for vertices that are numbers. */
    private static IntFunction<IntToDoubleFunction> jgrapht(RoadGraph roads) {
        Integer[] vertices = IntStream.range(0, roads.vertexCount()).boxed().toArray(Integer[]::new);
        List<Triple<Integer, Integer, Double>> arcs = roads.arcs().stream()
                .map(arc -> Triple.of(vertices[arc.from()], vertices[arc.to()], arc.weight()))
                .toList();
        var network = new SparseIntDirectedWeightedGraph(vertices.length, arcs, IncomingEdgesSupport.NO_INCOMING_EDGES);
        var dijkstra = new IntVertexDijkstraShortestPath<>(network);
        return root -> {
            var paths = dijkstra.getPaths(vertices[root]);
            return vertex -> paths.getWeight(vertices[vertex]);
        };
    }
}
