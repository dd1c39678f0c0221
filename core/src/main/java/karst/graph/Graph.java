package karst.graph;

import static karst.graph.CompactGraph.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import karst.collect.Lists;
import karst.maze.Maze;
import karst.maze.MazeException;

/**
 * Vertices joined by weighted edges, one-way or two-way.
 *
 * <p>Adding a vertex or an edge takes amortised constant time. Adding an edge adds its ends if they are new. Adding it
 * again is harmless: there is still one edge, with the lower of the weights.
 *
 * <p>Searches follow edges in their direction. Components, spanning forests, bridges and cut vertices ignore direction
 * and loops: two vertices are joined once if an edge runs either way, at the lower weight if one runs each way. An edge
 * of infinite weight is on no cheapest path, and otherwise counts like any other. No algorithm recurses.
 *
 * <p>While nobody changes the graph, many threads may run its algorithms. Only {@link #shortestPath} writes to the
 * vertices, and so counts as a change.
 */
public final class Graph {
    /** Keeps an estimate from being rounded up past the cost that it must stay below. */
    private static final double ROUNDING_MARGIN = 1 - 1e-9;

    private final CompactGraph edges = new CompactGraph();

    /** Each vertex at its number in {@link #edges}. */
    private final List<Vertex> vertices = new ArrayList<>();

    /** The numbers of the vertices that were in another graph first. */
    private final Map<Vertex, Integer> sharedIndices = new HashMap<>();

    /** No edge weighs less than this times the distance between its ends. */
    private double leastWeightPerDistance = Double.MAX_VALUE;

    /**
     * An edge of a graph.
     *
     * @param from where it begins; if it runs both ways at this weight, the end that was added to the graph first
     * @param to where it leads
     * @param weight what it costs
     */
    public record Edge(Vertex from, Vertex to, double weight) {}

    /** Makes an empty graph. */
    public Graph() {}

    /**
     * Returns the graph of a maze as it is now: a vertex at (col, row) for each open cell, row by row, and a two-way
     * edge of weight 1 wherever two share a side. Its {@link #cutVertices} are the maze's choke points. Diagonal moves
     * would not change those, since they need both cells beside them open.
     *
     * @throws MazeException if the maze has more than 2^26 cells, or its graph would take over half of the heap
     */
    public static Graph of(Maze maze) {
        return MazeGraph.of(maze);
    }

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
                sharedIndices.put(vertex, index);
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
        double distance = from.distance(to);
        if (distance > 0) {
            leastWeightPerDistance = Math.min(leastWeightPerDistance, weight / distance);
        }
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
        return new ShortestPaths(this, Dijkstra.from(require(root, "root"), edges));
    }

    /**
     * Runs a breadth-first search, in O(V + E) time: the paths have the fewest edges, and their costs count them.
     *
     * @throws IllegalArgumentException if the root is not in the graph
     */
    public ShortestPaths breadthFirstFrom(Vertex root) {
        return new ShortestPaths(this, BreadthFirstSearch.from(require(root, "root"), edges));
    }

    /**
     * Finds a cheapest path by A*. The estimate is the straight-line distance times the least that any edge weighs for
     * its length, so the answer is right whatever the positions, and comes sooner the better they match the weights.
     *
     * @throws IllegalArgumentException if the start or the goal is not in the graph
     */
    public GraphRoute<Vertex> findPath(Vertex start, Vertex goal) {
        double rate = leastWeightPerDistance * ROUNDING_MARGIN;
        return findPath(start, goal, vertex -> rate * vertex.distance(goal));
    }

    /**
     * Finds a path by A*, with the caller's estimate of the cost from a vertex to the goal. The path is a cheapest one
     * if no estimate is too high. Estimates need not be consistent with each other, though the search is then slower.
     *
     * @throws IllegalArgumentException if the start or the goal is not in the graph, or an estimate is negative or NaN
     */
    public GraphRoute<Vertex> findPath(Vertex start, Vertex goal, ToDoubleFunction<? super Vertex> estimate) {
        AStar<Vertex> search = new AStar<>(require(start, "start"), vertices, estimate);
        return search.runTo(require(goal, "goal"), edges);
    }

    /** Returns the connected components, in O(V + E) time. They and their vertices are in the order of adding. */
    public List<List<Vertex>> components() {
        return Arrays.stream(ConnectedComponents.of(edges.undirected()))
                .map(this::verticesAt)
                .collect(Lists.unmodifiable());
    }

    /** Returns the edges of a minimum spanning tree of each component, in O((V + E) log V) time. */
    public List<Edge> minimumSpanningForest() {
        return edgesToParents(PrimSpanningForest.parentsIn(edges.undirected()));
    }

    /** Returns each edge without which its two ends would no longer be connected, in O(V + E) time. */
    public List<Edge> bridges() {
        return edgesToParents(new BridgesAndCutVertices(edges.undirected()).parentsAcrossBridges());
    }

    /** Returns each vertex without which its component would fall apart, in the order of adding and O(V + E) time. */
    public List<Vertex> cutVertices() {
        return verticesAt(new BridgesAndCutVertices(edges.undirected()).vertices());
    }

    /** Returns the lightest edge, either way, between each vertex and its parent if it has one. */
    private List<Edge> edgesToParents(int[] parent) {
        return IntStream.range(0, parent.length)
                .filter(child -> parent[child] != NONE)
                .mapToObj(child -> edgeBetween(Math.min(child, parent[child]), Math.max(child, parent[child])))
                .collect(Lists.unmodifiable());
    }

    private Edge edgeBetween(int older, int newer) {
        int there = edges.find(older, newer);
        int back = edges.find(newer, older);
        return back == NONE || (there != NONE && edges.weight(there) <= edges.weight(back))
                ? new Edge(vertexAt(older), vertexAt(newer), edges.weight(there))
                : new Edge(vertexAt(newer), vertexAt(older), edges.weight(back));
    }

    private int require(Vertex vertex, String role) {
        if (!inGraph(vertex)) {
            throw new IllegalArgumentException("the " + role + " " + vertex + " is not in the graph; add it first");
        }
        return indexOf(vertex);
    }

    /** Returns a vertex's number, or NONE. */
    int indexOf(Vertex vertex) {
        int remembered = vertex.rememberedIndexIn(this);
        return remembered != NONE || sharedIndices.isEmpty() ? remembered : sharedIndices.getOrDefault(vertex, NONE);
    }

    Vertex vertexAt(int index) {
        return vertices.get(index);
    }

    List<Vertex> verticesAt(int[] indices) {
        return Arrays.stream(indices).mapToObj(vertices::get).collect(Lists.unmodifiable());
    }

    /** Returns where a vertex's edges lead, oldest first. */
    List<Vertex> neighborsOf(Vertex vertex) {
        int index = indexOf(vertex);
        List<Vertex> neighbors = new ArrayList<>();
        for (int edge = edges.firstEdge(index); edge < edges.endOfEdges(index); edge++) {
            neighbors.add(vertexAt(edges.target(edge)));
        }
        return neighbors;
    }
}
