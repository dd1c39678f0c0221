package karst.app.graph;

import java.awt.geom.Point2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import karst.formats.EdgeList;
import karst.formats.EdgeList.Position;
import karst.graph.Graph;
import karst.graph.Vertex;
import karst.memory.MemoryBudget;
import karst.text.Refusal;
import karst.view.layout.GraphLayout;
import org.jspecify.annotations.Nullable;

/** A {@link Graph} built from an edge list, with the mapping between names and vertices. */
final class NamedGraph {
    /** A vertex's position is whole numbers, so the file's are stretched to this before they are rounded. */
    private static final double FARTHEST = 1e9;

    // The least that the list and the graph take together, before any algorithm runs.
    private static final long BYTES_PER_VERTEX = 260;
    private static final long BYTES_PER_EDGE = 48;

    private final EdgeList list;
    private final Graph graph = new Graph();
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<Vertex> vertices;
    private final Map<Vertex, String> names = new HashMap<>();

    /** Made on first use, which a search that is not drawn never comes to. */
    private @Nullable Multigraph multigraph;

    NamedGraph(EdgeList list) {
        checkHeap(list);
        this.list = list;
        double farthest = farthestCoordinate(list);
        for (String name : list.names()) {
            // Positions only guide A*, which is right whatever they are.
            Position at = list.positionOf(name).orElse(new Position(0, 0));
            Vertex vertex = new Vertex((int) (at.x() / farthest * FARTHEST), (int) (at.y() / farthest * FARTHEST));
            numbers.put(name, numbers.size());
            names.put(vertex, name);
            graph.addVertex(vertex);
        }
        vertices = graph.getVertices();
        list.arcs().forEach(arc -> graph.addUniEdge(vertex(arc.from()), vertex(arc.to()), arc.weight()));
    }

    private static void checkHeap(EdgeList list) {
        long megabytes = (BYTES_PER_VERTEX * list.names().size()
                        + BYTES_PER_EDGE * list.edges().size())
                >> 20;
        long heap = MemoryBudget.heapBytes() >> 20;
        if (megabytes > heap / 8 * 7) {
            throw new Refusal("a graph of " + list.names().size() + " vertices needs over " + megabytes
                    + " MB, too much for Java's heap of " + heap + " MB; give it more, as in JDK_JAVA_OPTIONS=-Xmx"
                    + 3 * megabytes + "m");
        }
    }

    private static double farthestCoordinate(EdgeList list) {
        return list.names().stream()
                .flatMap(name -> list.positionOf(name).stream())
                .mapToDouble(at -> Math.max(Math.abs(at.x()), Math.abs(at.y())))
                .reduce(Double.MIN_NORMAL, Math::max);
    }

    EdgeList list() {
        return list;
    }

    List<String> names() {
        return list.names();
    }

    /** Tells whether any edge runs one way. */
    boolean hasOneWayEdges() {
        return list.isDirected() || IntStream.range(0, list.edges().size()).anyMatch(list::isOneWay);
    }

    Multigraph multigraph() {
        if (multigraph == null) {
            multigraph = new Multigraph(list, this::numberOf);
        }
        return multigraph;
    }

    Graph graph() {
        return graph;
    }

    /** Returns a vertex's place among the names. */
    int numberOf(String name) {
        return Objects.requireNonNull(numbers.get(name), name);
    }

    Vertex vertex(String name) {
        return vertices.get(numberOf(name));
    }

    String nameOf(Vertex vertex) {
        return Objects.requireNonNull(names.get(vertex));
    }

    /** Returns the layout for a picture, which keeps the file's positions if it can. */
    GraphLayout layout() {
        return new GraphLayout(
                vertices.size(),
                list.edges().stream()
                        .map(edge -> new int[] {numberOf(edge.from()), numberOf(edge.to())})
                        .toList(),
                list.names().stream()
                        .flatMap(name -> list.positionOf(name).stream())
                        .<Point2D>map(at -> new Point2D.Double(at.x(), at.y()))
                        .toList());
    }
}
