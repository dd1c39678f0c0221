package karst.app.graph;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import karst.formats.EdgeList;
import karst.formats.EdgeList.Edge;
import karst.graph.Graph;
import karst.graph.ShortestPaths;
import karst.graph.Vertex;

/** The shortest paths from one vertex of an edge list, by name. */
final class PathTree {
    private final EdgeList list;
    private final boolean directed;
    private final String root;
    private final Map<String, Vertex> vertices = new HashMap<>();
    private final Map<Vertex, String> names = new HashMap<>();
    private final ShortestPaths paths;

    PathTree(EdgeList list, boolean directed, String root) {
        this.list = list;
        this.directed = directed;
        this.root = root;
        for (String name : list.names()) {
            Vertex vertex = new Vertex(0, 0); // Every edge comes with its weight, so positions play no part.
            vertices.put(name, vertex);
            names.put(vertex, name);
        }
        Graph graph = new Graph();
        for (Edge edge : list.edges()) {
            if (directed) {
                graph.addUniEdge(vertex(edge.from()), vertex(edge.to()), edge.weight());
            } else {
                graph.addBiEdge(vertex(edge.from()), vertex(edge.to()), edge.weight());
            }
        }
        paths = graph.shortestPathsFrom(vertex(root));
    }

    EdgeList list() {
        return list;
    }

    boolean isDirected() {
        return directed;
    }

    String root() {
        return root;
    }

    double costTo(String name) {
        return paths.costTo(vertex(name));
    }

    Optional<String> parentOf(String name) {
        return paths.parentOf(vertex(name)).map(names::get);
    }

    boolean leads(String parent, String child) {
        return parentOf(child).filter(parent::equals).isPresent();
    }

    /** Returns the edges that count, by their ends: of several between the same two vertices, the lightest. */
    Collection<Edge> distinctEdges() {
        Map<List<String>, Edge> lightest = new LinkedHashMap<>();
        for (Edge edge : list.edges()) {
            boolean swap = !directed && edge.from().compareTo(edge.to()) > 0;
            List<String> ends = swap ? List.of(edge.to(), edge.from()) : List.of(edge.from(), edge.to());
            lightest.merge(ends, edge, (old, next) -> next.weight() < old.weight() ? next : old);
        }
        return lightest.values();
    }

    private Vertex vertex(String name) {
        return Objects.requireNonNull(vertices.get(name), name);
    }
}
