package karst.graph;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * The adjacency arrays that the algorithms run on, in a growable form of compressed sparse rows. Vertices and one-way
 * edges are numbers, counted from 0. A vertex's edges lie side by side, oldest first, so a search reads them from one
 * place in memory.
 *
 * <pre>{@code
 * for (int edge = graph.firstEdge(vertex); edge < graph.endOfEdges(vertex); edge++) { ... }
 * }</pre>
 *
 * <p>Memory is 56 bytes for a vertex with up to four edges, and at most 48 an edge beyond that. Adding either takes
 * amortised constant time. Adding an edge may renumber the others of its vertex.
 */
final class CompactGraph {
    static final int NONE = -1;

    /** A power of two, as every later capacity is. */
    private static final int FIRST_CAPACITY = 4;

    /** A vertex with more edges than this is a hub, whose edges are found by hashing and not by reading them all. */
    private static final int HUB_DEGREE = 64;

    // Vertex v has the edges from bounds[2v] up to bounds[2v + 1], and capacity for more up to the next power of two.
    // When that is full, they move to twice the capacity at the end of the arrays.
    private int[] bounds = new int[16];
    private int[] target = new int[32];
    private double[] weight = new double[32];
    private int vertexCount;
    private int allocated;
    private double heaviest;

    /** For each hub and target, how far the edge is from the hub's first. */
    private final Map<Integer, Map<Integer, Integer>> hubs = new HashMap<>();

    int vertexCount() {
        return vertexCount;
    }

    int firstEdge(int vertex) {
        return bounds[2 * vertex];
    }

    /** Returns the number after that of a vertex's last edge. */
    int endOfEdges(int vertex) {
        return bounds[2 * vertex + 1];
    }

    int target(int edge) {
        return target[edge];
    }

    double weight(int edge) {
        return weight[edge];
    }

    /** Returns a finite number that no finite weight exceeds. */
    double heaviest() {
        return heaviest;
    }

    /** Adds a vertex and returns its number. */
    int addVertex() {
        if (2 * vertexCount == bounds.length) {
            bounds = Arrays.copyOf(bounds, 2 * bounds.length);
        }
        int first = allocate(FIRST_CAPACITY);
        bounds[2 * vertexCount] = first;
        bounds[2 * vertexCount + 1] = first;
        return vertexCount++;
    }

    /** Adds an edge. If there is one already, the lower weight stays, since no shortest path would take the other. */
    void addEdge(int from, int to, double edgeWeight) {
        int edge = find(from, to);
        if (edge == NONE) {
            edge = append(from, to);
        } else if (weight[edge] <= edgeWeight) {
            return;
        }
        weight[edge] = Math.abs(edgeWeight); // The bits of -0.0 would not sort as a zero's.
        if (Double.isFinite(edgeWeight)) {
            heaviest = Math.max(heaviest, edgeWeight);
        }
    }

    /** Returns the edge from one vertex to another, or NONE. */
    int find(int from, int to) {
        if (degree(from) > HUB_DEGREE) {
            Integer offset = hubs.getOrDefault(from, Map.of()).get(to);
            return offset == null ? NONE : firstEdge(from) + offset;
        }
        for (int edge = firstEdge(from); edge < endOfEdges(from); edge++) {
            if (target[edge] == to) {
                return edge;
            }
        }
        return NONE;
    }

    /** Returns a copy without loops, in which each edge runs both ways at the lower weight of the two directions. */
    CompactGraph undirected() {
        CompactGraph copy = new CompactGraph();
        while (copy.vertexCount < vertexCount) {
            copy.addVertex();
        }
        for (int vertex = 0; vertex < vertexCount; vertex++) {
            for (int edge = firstEdge(vertex); edge < endOfEdges(vertex); edge++) {
                if (target[edge] != vertex) {
                    copy.addEdge(vertex, target[edge], weight[edge]);
                    copy.addEdge(target[edge], vertex, weight[edge]);
                }
            }
        }
        return copy;
    }

    private int degree(int vertex) {
        return endOfEdges(vertex) - firstEdge(vertex);
    }

    private int append(int from, int to) {
        int degree = degree(from);
        if (degree >= FIRST_CAPACITY && Integer.bitCount(degree) == 1) {
            int first = allocate(2 * degree);
            System.arraycopy(target, firstEdge(from), target, first, degree);
            System.arraycopy(weight, firstEdge(from), weight, first, degree);
            bounds[2 * from] = first;
        }
        int edge = firstEdge(from) + degree;
        bounds[2 * from + 1] = edge + 1;
        target[edge] = to;
        if (degree >= HUB_DEGREE) {
            Map<Integer, Integer> offsets = hubs.computeIfAbsent(from, hub -> new HashMap<>());
            for (int offset = offsets.size(); offset <= degree; offset++) {
                offsets.put(target[firstEdge(from) + offset], offset);
            }
        }
        return edge;
    }

    private int allocate(int edges) {
        int first = allocated;
        allocated = Math.addExact(first, edges);
        if (allocated > target.length) {
            int length = Math.max(allocated, target.length + target.length / 2);
            target = Arrays.copyOf(target, length);
            weight = Arrays.copyOf(weight, length);
        }
        return first;
    }
}
