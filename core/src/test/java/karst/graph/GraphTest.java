package karst.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GraphTest {
    private final Graph graph = new Graph();
    private final Vertex a = new Vertex(0, 0);
    private final Vertex b = new Vertex(3, 4);
    private final Vertex c = new Vertex(3, 0);

    @Test
    void ringHasTheCostsOfTheCourseExample() {
        int[][] places = {{0, 0}, {0, 2}, {0, 4}, {2, 4}, {3, 4}, {4, 4}, {2, 2}};
        List<Vertex> ring = new ArrayList<>();
        for (int[] place : places) {
            ring.add(new Vertex(place[0], place[1]));
        }
        for (int at = 0; at < ring.size(); at++) {
            graph.addBiEdge(ring.get(at), ring.get((at + 1) % ring.size()));
        }

        graph.shortestPath(ring.get(0));

        assertThat(ring.stream().mapToDouble(Vertex::getCost).toArray())
                .containsExactly(new double[] {0, 2, 4, 6, 6.66, 5.66, 2.83}, within(0.005));
        assertThat(ring.get(4).getParent()).isSameAs(ring.get(5));
    }

    @Test
    void edgesAddTheirEndsInOrderAndOnlyOnce() {
        graph.addUniEdge(b, a);
        graph.addBiEdge(b, c);
        graph.addBiEdge(c, b);
        graph.addVertex(a);

        ArrayList<Vertex> vertices = graph.getVertices();
        assertThat(vertices).containsExactly(b, a, c);
        assertThat(b.getNeighbors()).containsExactly(a, c);
        assertThat(a.numNeighbors()).isZero();
        assertThat(b.getNeighbor(3, 0)).isSameAs(c);
        assertThat(a.getNeighbor(3, 4)).isNull();
        assertThat(graph.inGraph(new Vertex(0, 0))).isFalse();

        vertices.clear();
        assertThat(graph.vertexCount()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1, -Double.MIN_VALUE, Double.NaN, Double.NEGATIVE_INFINITY})
    void badWeightIsRefusedAndAddsNothing(double weight) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> graph.addBiEdge(a, b, weight))
                .withMessageContaining(String.valueOf(weight));
        assertThat(graph.vertexCount()).isZero();
    }

    @Test
    void eachRunReplacesTheLast() {
        graph.addUniEdge(a, b);
        graph.addUniEdge(b, c);
        graph.shortestPath(a);
        assertThat(c).hasToString("(3, 0): cost 9.0, 0 neighbors");

        graph.shortestPath(c);

        assertThat(c.getCost()).isZero();
        assertThat(c.getParent()).isNull();
        assertThat(c.isVisited()).isTrue();
        assertThat(b.getCost()).isInfinite();
        assertThat(b.getParent()).isNull();
        assertThat(b.isVisited()).isFalse();
    }

    @Test
    void searchAsAValueChangesNoVertexAndIgnoresLaterEdges() {
        Vertex seen = new Vertex(9, 9, true);
        graph.addUniEdge(a, b);
        graph.addVertex(seen);

        ShortestPaths paths = graph.shortestPathsFrom(a);
        graph.addUniEdge(a, seen);
        graph.addVertex(c);

        assertThat(paths.pathTo(b)).containsExactly(a, b);
        assertThat(paths.pathTo(seen)).isEmpty();
        assertThat(b.getCost()).isInfinite();
        assertThat(seen.isVisited()).isTrue();
        assertThatIllegalArgumentException().isThrownBy(() -> paths.costTo(c));
    }

    @Test
    void rootMustBeInTheGraph() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> graph.shortestPath(b))
                .withMessageContaining("(3, 4)");
    }

    @Test
    void twoGraphsShareAVertexButNotItsEdges() {
        Graph other = new Graph();
        graph.addBiEdge(a, b);
        other.addBiEdge(c, a);
        other.addVertex(b);

        assertThat(graph.shortestPathsFrom(a).costTo(b)).isEqualTo(5);
        assertThat(other.shortestPathsFrom(a).hasPathTo(b)).isFalse();
        assertThat(a.getNeighbors()).containsExactly(c);
    }

    @Test
    void distanceDoesNotOverflow() {
        assertThat(new Vertex(Integer.MIN_VALUE, 0).distance(new Vertex(Integer.MAX_VALUE, 0)))
                .isEqualTo(4_294_967_295.0);
    }
}
