package karst.graph;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A point of a {@link Graph}, with what the latest {@link Graph#shortestPath} found out about it.
 *
 * <p>A vertex equals only itself, so two may share a position. Its edges are kept by its graph. It may be in several
 * graphs: each searches only its own edges, and the vertex's neighbours are those of them all.
 */
public final class Vertex {
    private final int x;
    private final int y;
    private double cost = Double.POSITIVE_INFINITY;
    private @Nullable Vertex parent;
    private boolean visited;
    private @Nullable Membership memberships;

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
        Set<Vertex> neighbors = new LinkedHashSet<>();
        for (Membership member = memberships; member != null; member = member.next()) {
            neighbors.addAll(member.graph().neighborsOf(member.index()));
        }
        return new ArrayList<>(neighbors);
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

    void join(Graph graph, int index) {
        memberships = new Membership(graph, index, memberships);
    }

    /** Returns this vertex's number in a graph, or NONE. */
    int indexIn(Graph graph) {
        for (Membership member = memberships; member != null; member = member.next()) {
            if (member.graph() == graph) {
                return member.index();
            }
        }
        return CompactGraph.NONE;
    }

    /** A list of the graphs that a vertex is in, nearly always one, which spares each graph a hash table. */
    private record Membership(
            Graph graph, int index, @Nullable Membership next) {}
}
