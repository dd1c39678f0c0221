package karst.graph;

import java.util.List;
import java.util.Optional;

/**
 * The cheapest paths from one root to every vertex of a graph, as {@link Graph#shortestPathsFrom} found them; or
 * as {@link Graph#breadthFirstFrom} did, to which every edge weighs 1.
 *
 * <p>The answers never change: to them, a vertex added to the graph later is as foreign as one of another graph, and
 * every method refuses it with an {@link IllegalArgumentException}. Many threads may ask while nobody changes the
 * graph.
 *
 * <p>It takes 12 bytes for each vertex. {@link #pathTo} takes time linear in the path, and all else constant time.
 */
public final class ShortestPaths {
    private final Graph graph;
    private final SearchTree search;

    ShortestPaths(Graph graph, SearchTree search) {
        this.graph = graph;
        this.search = search;
    }

    /** Tells whether any path leads from the root to a vertex. */
    public boolean hasPathTo(Vertex vertex) {
        return costTo(vertex) < Double.POSITIVE_INFINITY;
    }

    /** Returns the total weight of a cheapest path to a vertex, which is infinite if there is none. */
    public double costTo(Vertex vertex) {
        return search.costTo(indexOf(vertex));
    }

    /** Returns the vertex before this one on a cheapest path. The root has none, nor has an unreachable vertex. */
    public Optional<Vertex> parentOf(Vertex vertex) {
        int parent = search.parentOf(indexOf(vertex));
        return parent == CompactGraph.NONE ? Optional.empty() : Optional.of(graph.vertexAt(parent));
    }

    /** Returns a cheapest path from the root to a vertex, both included; it is empty if there is none. */
    public List<Vertex> pathTo(Vertex vertex) {
        return hasPathTo(vertex) ? graph.verticesAt(search.pathTo(indexOf(vertex))) : List.of();
    }

    private int indexOf(Vertex vertex) {
        int index = graph.indexOf(vertex);
        if (index == CompactGraph.NONE || index >= search.size()) {
            throw new IllegalArgumentException(vertex + " was not in the graph when it was searched");
        }
        return index;
    }
}
