package karst.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import karst.graph.Graph.Edge;
import karst.maze.ChunkedMaze;
import karst.maze.MazeException;
import karst.path.Route.Status;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import org.jgrapht.alg.connectivity.BiconnectivityInspector;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.alg.shortestpath.BFSShortestPath;
import org.jgrapht.alg.shortestpath.DijkstraShortestPath;
import org.jgrapht.alg.spanning.KruskalMinimumSpanningTree;
import org.jgrapht.alg.util.UnionFind;
import org.jgrapht.graph.EdgeReversedGraph;

@PropertyDefaults(tries = 300)
class AlgorithmsTest {

    @Property(seed = "1")
    void breadthFirstCountsEdgesAsJGraphTDoes(@ForAll long seed) {
        RandomGraph both = new RandomGraph(seed);
        Vertex root = both.anyVertex();

        ShortestPaths paths = both.graph.breadthFirstFrom(root);

        var expected = new BFSShortestPath<>(both.directed).getPaths(root);
        for (Vertex vertex : both.vertices) {
            var path = expected.getPath(vertex);
            assertThat(paths.costTo(vertex)).isEqualTo(path == null ? Double.POSITIVE_INFINITY : path.getLength());
            assertThat(paths.pathTo(vertex)).hasSize(path == null ? 0 : path.getLength() + 1);
            assertThat(paths.parentOf(vertex).stream()).allMatch(parent -> both.directed.containsEdge(parent, vertex));
        }
    }

    @Property(seed = "2")
    void aStarIsOptimalWithItsOwnEstimateAndWithInconsistentOnes(@ForAll long seed) {
        RandomGraph both = new RandomGraph(seed);
        Vertex goal = both.anyVertex();
        var toGoal = new DijkstraShortestPath<>(new EdgeReversedGraph<>(both.directed)).getPaths(goal);
        Map<Vertex, Double> estimates = new HashMap<>();
        both.vertices.forEach(
                vertex -> estimates.put(vertex, both.random.nextBoolean() ? toGoal.getWeight(vertex) : 0));
        GraphSearch.Successors<Vertex> lambda = (vertex, edge) -> both.directed
                .outgoingEdgesOf(vertex)
                .forEach(out -> edge.accept(both.directed.getEdgeTarget(out), both.directed.getEdgeWeight(out)));

        for (Vertex start : both.vertices) {
            GraphSearch<Vertex> search = GraphSearch.between(start, goal, lambda);
            for (GraphRoute<Vertex> route : List.of(
                    both.graph.findPath(start, goal),
                    both.graph.findPath(start, goal, vertex -> estimates.getOrDefault(vertex, 0.0)),
                    search.finish(),
                    search.withEstimate(vertex -> estimates.getOrDefault(vertex, 0.0))
                            .finish())) {
                assertThat(route.cost()).isEqualTo(toGoal.getWeight(start));
                assertJoins(route, start, goal, both);
            }
        }
    }

    private static void assertJoins(GraphRoute<Vertex> route, Vertex start, Vertex goal, RandomGraph both) {
        List<Vertex> path = route.nodes();
        if (Double.isInfinite(route.cost())) {
            assertThat(route.status()).isEqualTo(Status.UNREACHABLE);
            assertThat(path).isEmpty();
            return;
        }
        assertThat(route.status()).isEqualTo(Status.FOUND);
        assertThat(path).startsWith(start).endsWith(goal);
        assertThat(IntStream.range(1, path.size())
                        .mapToDouble(step -> both.weight(path.get(step - 1), path.get(step)))
                        .sum())
                .isEqualTo(route.cost());
    }

    @Property(seed = "3")
    void componentsAreJGraphTsInTheOrderOfAdding(@ForAll long seed) {
        RandomGraph both = new RandomGraph(seed);
        Comparator<Vertex> byAge = Comparator.comparingInt(both.vertices::indexOf);

        assertThat(both.graph.components())
                .isEqualTo(new ConnectivityInspector<>(both.directed)
                        .connectedSets().stream()
                                .map(set -> set.stream().sorted(byAge).toList())
                                .sorted(Comparator.comparing(list -> list.get(0), byAge))
                                .toList());
    }

    @Property(seed = "4")
    void spanningForestIsMadeOfRealEdgesAndAsLightAsJGraphTs(@ForAll long seed) {
        RandomGraph both = new RandomGraph(seed);

        List<Edge> forest = both.graph.minimumSpanningForest();

        var expected = new KruskalMinimumSpanningTree<>(both.undirected).getSpanningTree();
        assertThat(forest).hasSameSizeAs(expected.getEdges());
        assertThat(forest.stream().mapToDouble(Edge::weight).sum()).isEqualTo(expected.getWeight());
        UnionFind<Vertex> trees = new UnionFind<>(Set.copyOf(both.vertices));
        for (Edge edge : forest) {
            assertThat(edge.weight()).isEqualTo(both.weight(edge.from(), edge.to()));
            assertThat(trees.inSameSet(edge.from(), edge.to())).isFalse();
            trees.union(edge.from(), edge.to());
        }
    }

    @Property(seed = "5")
    void bridgesAndCutVerticesAreJGraphTs(@ForAll long seed) {
        RandomGraph both = new RandomGraph(seed);

        var expected = new BiconnectivityInspector<>(both.undirected);
        assertThat(both.graph.cutVertices())
                .isEqualTo(both.vertices.stream()
                        .filter(expected.getCutpoints()::contains)
                        .toList());
        assertThat(both.graph.bridges())
                .allMatch(edge -> edge.weight() == both.weight(edge.from(), edge.to()))
                .map(edge -> both.undirected.getEdge(edge.from(), edge.to()))
                .containsExactlyInAnyOrderElementsOf(expected.getBridges());
    }

    @Example
    void pathOfAMillionVerticesOverflowsNoStack() {
        int size = 1_000_000;
        Graph graph = Graph.of(new ChunkedMaze(size, 1));
        List<Vertex> line = graph.getVertices();
        Vertex last = line.get(size - 1);

        assertThat(graph.breadthFirstFrom(last).pathTo(line.get(0))).hasSize(size);
        assertThat(graph.findPath(line.get(0), last).cost()).isEqualTo(size - 1);
        assertThat(graph.components()).hasSize(1);
        assertThat(graph.minimumSpanningForest()).hasSize(size - 1);
        assertThat(graph.cutVertices()).hasSize(size - 2);
    }

    @Example
    void hubKeepsOneEdgeToEachNeighbourInOrder() {
        Vertex hub = new Vertex(0, 0);
        List<Vertex> rim =
                IntStream.range(0, 300).mapToObj(x -> new Vertex(x, 1)).toList();
        Graph graph = new Graph();
        for (int added = 0; added < rim.size(); added++) {
            graph.addUniEdge(hub, rim.get(added), 9);
            graph.addUniEdge(hub, rim.get(added / 2), 9);
        }
        rim.forEach(vertex -> graph.addUniEdge(hub, vertex, vertex.getX() % 9));

        assertThat(hub.getNeighbors()).isEqualTo(rim);
        assertThat(graph.bridges())
                .isEqualTo(rim.stream()
                        .map(vertex -> new Edge(hub, vertex, vertex.getX() % 9))
                        .toList());
    }

    @Example
    void infiniteWeightJoinsButIsOnNoCheapestPath() {
        Vertex here = new Vertex(0, 0);
        Vertex there = new Vertex(9, 0);
        Graph graph = new Graph();
        graph.addBiEdge(here, there, Double.POSITIVE_INFINITY);

        assertThat(graph.findPath(here, there).status()).isEqualTo(Status.UNREACHABLE);
        assertThat(graph.shortestPathsFrom(here).hasPathTo(there)).isFalse();
        assertThat(graph.breadthFirstFrom(here).costTo(there)).isEqualTo(1);
        assertThat(graph.minimumSpanningForest()).containsExactly(new Edge(here, there, Double.POSITIVE_INFINITY));
    }

    @Example
    void chokePointsOfAMazeAreItsCorridorAndItsMouths() {
        String[] rows = {"..#..", ".....", "#####", ".#..#"};

        Graph graph = Graph.of(ChunkedMaze.of(5, 4, (row, col) -> rows[row].charAt(col) == '.'));

        assertThat(graph.cutVertices())
                .map(cut -> cut.getY() + "," + cut.getX())
                .containsExactly("1,1", "1,2", "1,3");
        assertThat(graph.components()).map(List::size).containsExactly(9, 1, 2);
    }

    @Example
    void giantMazeIsRefusedAtOnce() {
        assertThatThrownBy(() -> Graph.of(new ChunkedMaze(60_000_000, 60_000_000)))
                .isInstanceOf(MazeException.class)
                .hasMessageContaining("2^26 cells");
    }
}
