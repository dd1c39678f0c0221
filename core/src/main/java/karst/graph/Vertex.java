package karst.graph;

import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/**
 * A point of a {@link Graph}, with what the latest {@link Graph#shortestPath} found out about it.
 *
 * <p>A vertex equals only itself, so two may share a position. Its edges are kept by its graph. It may be in several
 * graphs: each searches only its own edges, and the vertex's neighbours are those in the graph that it joined last.
 *
 * <p>Listing, counting or finding neighbours takes time linear in their number, and all else constant time. Many
 * threads may read while nobody changes one of its graphs or runs {@link Graph#shortestPath}.
 */
public final class Vertex {
    private final int x;
    private final int y;
    private double cost = Double.POSITIVE_INFINITY;
    private @Nullable Vertex parent;
    private boolean visited;
    private @Nullable Graph latestGraph;

    // Nearly every vertex is in one graph only, and noting its number here spares that graph a hash table.
    private @Nullable Graph firstGraph;
    private int indexInFirst;

    /** Makes a vertex that has not been visited. */
    public Vertex(int x, int y) {
        this(x, y, false);
    }

    /** Makes a vertex. */
    public Vertex(int x, int y, boolean visited) {
        this.x = x;
        this.y = y;
        this.visited = visited;
    }

    /** Returns the position across; in a grid, the column. */
    public int getX() {
        return x;
    }

    /** Returns the position down; in a grid, the row. */
    public int getY() {
        return y;
    }

    /** Returns a new list of the vertices that an edge leads to from here, in the order they were linked. */
    @SuppressWarnings("NonApiType") // Course tests assign the result to an ArrayList.
    public ArrayList<Vertex> getNeighbors() {
        return latestGraph == null ? new ArrayList<>() : new ArrayList<>(latestGraph.neighborsOf(this));
    }

    /** Returns the number of vertices that an edge leads to from here. */
    public int numNeighbors() {
        return getNeighbors().size();
    }

    /** Returns the neighbour at a position, or null if there is none. */
    public @Nullable Vertex getNeighbor(int x, int y) {
        for (Vertex neighbor : getNeighbors()) {
            if (neighbor.x == x && neighbor.y == y) {
                return neighbor;
            }
        }
        return null;
    }

    /** Returns the straight-line distance to another vertex. */
    public double distance(Vertex other) {
        double across = (double) x - other.x;
        double down = (double) y - other.y;
        return Math.sqrt(across * across + down * down);
    }

    /** Returns the cost from the latest search's root; infinite if it did not get here, or before any search. */
    public double getCost() {
        return cost;
    }

    /** Returns the vertex before this one on the cheapest path; null for the root and for one not reached. */
    public @Nullable Vertex getParent() {
        return parent;
    }

    /** Tells whether the latest search got here. Before any search, it is the value given to the constructor. */
    public boolean isVisited() {
        return visited;
    }

    /** Returns text such as {@code (2, 4): cost 6.0, 2 neighbors}. */
    @Override
    public String toString() {
        int count = numNeighbors();
        return "(" + x + ", " + y + "): cost " + cost + ", " + count + (count == 1 ? " neighbor" : " neighbors");
    }

    void label(double newCost, @Nullable Vertex newParent, boolean reached) {
        cost = newCost;
        parent = newParent;
        visited = reached;
    }

    /** Joins a graph, and tells whether the vertex will remember its number there. */
    boolean join(Graph graph, int index) {
        latestGraph = graph;
        if (firstGraph == null) {
            firstGraph = graph;
            indexInFirst = index;
        }
        return firstGraph == graph;
    }

    /** Returns this vertex's number in a graph if it remembers that, or else NONE. */
    int rememberedIndexIn(Graph graph) {
        return firstGraph == graph ? indexInFirst : CompactGraph.NONE;
    }
}
