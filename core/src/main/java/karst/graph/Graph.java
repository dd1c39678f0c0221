package karst.graph;

import static karst.graph.CompactGraph.NONE;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Vertices joined by weighted edges, one-way or two-way.
 *
 * <p>Adding a vertex or an edge takes amortised constant time. Adding an edge adds its ends if they are new. Adding it
 * again is harmless: there is still one edge, with the lower of the weights.
 *
 * <p>While nobody changes the graph, many threads may call {@link #shortestPathsFrom}. {@link #shortestPath} writes to
 * the vertices, and so counts as a change.
 */
public final class Graph {
    private final CompactGraph edges = new CompactGraph();

    /** Each vertex at its number in {@link #edges}. */
    private final List<Vertex> vertices = new ArrayList<>();

    /** The numbers of the vertices that were in another graph first. */
    private final Map<Vertex, Integer> guests = new HashMap<>();

    /** Makes an empty graph. */
    public Graph() {}

    /** Returns the number of vertices. */
    public int vertexCount() {
        return vertices.size();
    }

    /** Tells whether this very vertex is in the graph. */
    public boolean inGraph(Vertex vertex) {
        return indexOf(vertex) != NONE;
    }

    /** Returns a new list of the vertices themselves, in the order they were added. */
    @SuppressWarnings("NonApiType") // Course tests assign the result to an ArrayList.
    public ArrayList<Vertex> getVertices() {
        return new ArrayList<>(vertices);
    }

    /** Adds a vertex, unless it is in the graph already. */
    public void addVertex(Vertex vertex) {
        if (!inGraph(vertex)) {
            int index = edges.addVertex();
            if (!vertex.join(this, index)) {
                guests.put(vertex, index);
            }
            vertices.add(vertex);
        }
    }

    /** Adds a one-way edge whose weight is the distance between its ends. */
    public void addUniEdge(Vertex from, Vertex to) {
        addUniEdge(from, to, from.distance(to));
    }

    /**
     * Adds a one-way edge.
     *
     * @throws IllegalArgumentException if the weight is negative or NaN; nothing has changed then
     */
    public void addUniEdge(Vertex from, Vertex to, double weight) {
        Objects.requireNonNull(to, "to");
        if (weight < 0 || Double.isNaN(weight)) {
            throw new IllegalArgumentException("weight " + weight + " is not 0 or more");
        }
        addVertex(from);
        addVertex(to);
        edges.addEdge(indexOf(from), indexOf(to), weight);
    }

    /** Adds an edge each way, whose weight is the distance between its ends. */
    public void addBiEdge(Vertex a, Vertex b) {
        addBiEdge(a, b, a.distance(b));
    }

    /**
     * Adds an edge each way.
     *
     * @throws IllegalArgumentException if the weight is negative or NaN; nothing has changed then
     */
    public void addBiEdge(Vertex a, Vertex b, double weight) {
        addUniEdge(a, b, weight);
        addUniEdge(b, a, weight);
    }

    /**
     * Runs Dijkstra's algorithm and leaves cost, parent and visited on every vertex, in place of the last run's. A
     * vertex that cannot be reached gets an infinite cost and no parent, and is not visited.
     *
     * @throws IllegalArgumentException if the root is not in the graph
     */
    public void shortestPath(Vertex root) {
        ShortestPaths paths = shortestPathsFrom(root);
        for (Vertex vertex : vertices) {
            vertex.label(paths.costTo(vertex), paths.parentOf(vertex).orElse(null), paths.hasPathTo(vertex));
        }
    }

    /**
     * Runs Dijkstra's algorithm, in O((V + E) log V) time, and returns the result as a value. No vertex changes.
     *
     * @throws IllegalArgumentException if the root is not in the graph
     */
    public ShortestPaths shortestPathsFrom(Vertex root) {
        if (!inGraph(root)) {
            throw new IllegalArgumentException("the root " + root + " is not in the graph; add it first");
        }
        return new ShortestPaths(this, new Dijkstra(edges, indexOf(root)));
    }

    /** Returns a vertex's number, or NONE. */
    int indexOf(Vertex vertex) {
        int remembered = vertex.rememberedIndexIn(this);
        return remembered != NONE || guests.isEmpty() ? remembered : guests.getOrDefault(vertex, NONE);
    }

    Vertex vertexAt(int index) {
        return vertices.get(index);
    }

    /** Returns where a vertex's edges lead, oldest first. */
    List<Vertex> neighborsOf(Vertex vertex) {
        List<Vertex> neighbors = new ArrayList<>();
        for (int edge = edges.firstEdge(indexOf(vertex)); edge != NONE; edge = edges.nextEdge(edge)) {
            neighbors.add(vertexAt(edges.target(edge)));
        }
        Collections.reverse(neighbors);
        return neighbors;
    }
}
