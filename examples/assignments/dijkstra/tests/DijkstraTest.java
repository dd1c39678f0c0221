import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import javax.management.JMException;
import javax.management.ObjectName;
import karst.graph.Graph;
import karst.graph.Vertex;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class DijkstraTest {
    private static final double CLOSE = 0.005;
    private static final Pattern KARSTS_SEARCHES = Pattern.compile("karst\\.graph\\.(Dijkstra|AStar|GraphSearch)\\b");

    private final Graph graph = new Graph();

    /** Java loads a class when it is first used, and these tests use none of Karst's searches themselves. */
    @AfterEach
    void usesNoSearchOfKarsts() throws JMException {
        Object loadedClasses = ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        "vmClassHierarchy",
                        new Object[] {new String[0]},
                        new String[] {String[].class.getName()});
        assertFalse(
                KARSTS_SEARCHES.matcher(loadedClasses.toString()).find(), "write the search yourself, without Karst's");
    }

    @Test
    @Tag("points:3")
    @DisplayName("The ring of the handout has its costs")
    void ring() {
        List<Vertex> ring = vertices(0, 0, 0, 2, 0, 4, 2, 4, 3, 4, 4, 4, 2, 2);
        for (int at = 0; at < ring.size(); at++) {
            graph.addBiEdge(ring.get(at), ring.get((at + 1) % ring.size()));
        }
        assertCosts(ring, 0, 2, 4, 6, 6.66, 5.66, 2.83);
    }

    @Test
    @Tag("points:2")
    @DisplayName("An edge is followed only in its direction")
    void oneWay() {
        List<Vertex> triangle = vertices(0, 0, 3, 0, 3, 4);
        link(triangle, 0, 1, 2, 0);
        assertCosts(triangle, 0, 3, 7);
    }

    @Test
    @Tag("points:3")
    @DisplayName("A cheaper way that is found later wins")
    void laterIsCheaper() {
        List<Vertex> points = vertices(0, 0, -1, 0, 2, 0, 5, 0, 6, 0);
        link(points, 0, 1, 3, 4);
        link(points, 0, 2, 3);
        assertCosts(points, 0, 1, 2, 5, 6);
    }

    @Test
    @Tag("points:2")
    @DisplayName("A vertex that cannot be reached has no cost and no path")
    void unreachable() {
        List<Vertex> points = vertices(0, 0, 1, 0, 5, 5);
        link(points, 0, 1);
        Dijkstra search = new Dijkstra(graph, points.get(0));
        assertEquals(Double.POSITIVE_INFINITY, search.costTo(points.get(2)), "its cost");
        assertEquals(List.of(), search.pathTo(points.get(2)), "its path");
    }

    @Test
    @Tag("points:3")
    @DisplayName("A path runs from the start to its end")
    void paths() {
        List<Vertex> points = vertices(0, 0, 1, 0, 2, 0, 3, 0, 0, 1);
        link(points, 0, 4, 3);
        link(points, 0, 1, 2, 3);
        Dijkstra search = new Dijkstra(graph, points.get(0));
        assertEquals(places(points.subList(0, 4)), places(search.pathTo(points.get(3))), "the path to (3, 0)");
        assertEquals(places(points.subList(0, 1)), places(search.pathTo(points.get(0))), "the path to the start");
    }

    @Test
    @Tag("points:1")
    @DisplayName("A start outside the graph is refused")
    void strangeStart() {
        assertCosts(vertices(0, 0), 0);
        assertThrows(IllegalArgumentException.class, () -> new Dijkstra(graph, new Vertex(0, 0)));
    }

    /** The expected costs come from relaxing every edge again and again, as Bellman and Ford do. */
    @Test
    @Tag("points:4")
    @DisplayName("Random graphs have the right costs")
    void randomGraphs() {
        Random random = new Random(1);
        for (int trial = 0; trial < 20; trial++) {
            List<Vertex> points = vertices(random.ints(60, 0, 50).toArray());
            for (int to = 1; to < points.size(); to++) {
                link(points, random.nextInt(to), to, random.nextInt(points.size()));
            }
            double[] costs = new double[points.size()];
            Arrays.fill(costs, 1, costs.length, Double.POSITIVE_INFINITY);
            for (int turn = 0; turn < costs.length * costs.length; turn++) {
                Vertex from = points.get(turn % costs.length);
                for (Vertex to : from.getNeighbors()) {
                    int index = points.indexOf(to);
                    costs[index] = Math.min(costs[index], costs[turn % costs.length] + from.distance(to));
                }
            }
            assertCosts(points, costs);
        }
    }

    /** A long road is too deep for recursion, and a hub's many spokes are too slow to scan for the cheapest. */
    @Test
    @Tag("points:2")
    @DisplayName("A graph of 200,000 vertices is searched in time")
    void large() {
        Vertex hub = new Vertex(0, 0);
        Vertex end = hub;
        for (int step = 1; step <= 100_000; step++) {
            Vertex next = new Vertex(step, 0);
            graph.addUniEdge(end, next);
            graph.addUniEdge(hub, new Vertex(0, 100_000 + step));
            end = next;
        }
        Dijkstra search = new Dijkstra(graph, hub);
        assertEquals(100_000, search.costTo(end), CLOSE, "the cost of the road's end");
    }

    /** Adds a vertex for each pair of an x and a y. */
    private List<Vertex> vertices(int... coordinates) {
        List<Vertex> added = new ArrayList<>();
        for (int at = 0; at < coordinates.length; at += 2) {
            added.add(new Vertex(coordinates[at], coordinates[at + 1]));
        }
        added.forEach(graph::addVertex);
        return added;
    }

    /** Adds one-way edges along a walk. */
    private void link(List<Vertex> points, int... walk) {
        for (int at = 1; at < walk.length; at++) {
            graph.addUniEdge(points.get(walk[at - 1]), points.get(walk[at]));
        }
    }

    /** Searches from the first of the points. */
    private void assertCosts(List<Vertex> points, double... costs) {
        Dijkstra search = new Dijkstra(graph, points.get(0));
        for (int at = 0; at < costs.length; at++) {
            assertEquals(
                    costs[at],
                    search.costTo(points.get(at)),
                    CLOSE,
                    "the cost of " + places(points).get(at));
        }
    }

    private static List<String> places(List<Vertex> path) {
        return path.stream()
                .map(vertex -> "(" + vertex.getX() + ", " + vertex.getY() + ")")
                .toList();
    }
}
