package karst.app.graph;

import java.awt.geom.Point2D;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import karst.formats.EdgeList;
import karst.formats.EdgeList.Edge;
import karst.formats.EdgeList.Position;
import karst.graph.Graph;
import karst.graph.Vertex;
import karst.view.layout.GraphLayout;

/** A {@link Graph} built from an edge list, with the mapping between names and vertices. */
final class NamedGraph {
    /** A vertex's position is whole numbers, so the file's are stretched to this before they are rounded. */
    private static final double FARTHEST = 1e9;

    private final EdgeList list;
    private final boolean directed;
    private final Graph graph = new Graph();
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<Vertex> vertices;
    private final Map<Vertex, String> names = new HashMap<>();

    NamedGraph(EdgeList list, boolean directed) {
        this.list = list;
        this.directed = directed;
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
        for (Edge edge : list.edges()) {
            if (directed) {
                graph.addUniEdge(vertex(edge.from()), vertex(edge.to()), edge.weight());
            } else {
                graph.addBiEdge(vertex(edge.from()), vertex(edge.to()), edge.weight());
            }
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

    boolean isDirected() {
        return directed;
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

    /** Returns a number that two edges share just if they join the same vertices, whichever way. */
    long pairOf(Edge edge) {
        int from = numberOf(edge.from());
        int to = numberOf(edge.to());
        return keyOf(Math.min(from, to), Math.max(from, to));
    }

    /** Returns the edges that count, by their ends: of several between the same two vertices, the lightest. */
    List<Edge> distinctEdges() {
        Map<Long, Edge> lightest = new LinkedHashMap<>();
        for (Edge edge : list.edges()) {
            long ends = directed ? keyOf(numberOf(edge.from()), numberOf(edge.to())) : pairOf(edge);
            lightest.merge(ends, edge, (old, next) -> next.weight() < old.weight() ? next : old);
        }
        return List.copyOf(lightest.values());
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

    private long keyOf(int from, int to) {
        return (long) from * vertices.size() + to;
    }
}
