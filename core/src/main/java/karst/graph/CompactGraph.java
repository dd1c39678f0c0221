package karst.graph;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * The graph that the algorithms run on: vertices and one-way edges are numbers, counted from 0, and all else is arrays.
 *
 * <pre>{@code
 * for (int edge = graph.firstEdge(vertex); edge != NONE; edge = graph.nextEdge(edge)) { ... }
 * }</pre>
 *
 * <p>Memory is 8 bytes for a vertex and 16 for an edge. Adding either takes amortised constant time.
 */
final class CompactGraph {
    static final int NONE = -1;

    /** A vertex with more edges than this is a hub, whose edges are found by hashing and not by walking its list. */
    private static final int HUB_DEGREE = 16;

    // Each vertex's edges form a linked list, newest first: firstEdge[vertex], then nextEdge[edge] until NONE.
    private int[] firstEdge = new int[16];
    private int[] degree = new int[16];
    private int[] nextEdge = new int[16];
    private int[] target = new int[16];
    private double[] weight = new double[16];
    private int vertexCount;
    private int edgeCount;

    /** For each hub, its edges by target. */
    private final Map<Integer, Map<Integer, Integer>> hubs = new HashMap<>();

    int vertexCount() {
        return vertexCount;
    }

    int firstEdge(int vertex) {
        return firstEdge[vertex];
    }

    int nextEdge(int edge) {
        return nextEdge[edge];
    }

    int target(int edge) {
        return target[edge];
    }

    double weight(int edge) {
        return weight[edge];
    }

    /** Adds a vertex and returns its number. */
    int addVertex() {
        if (vertexCount == firstEdge.length) {
            firstEdge = Arrays.copyOf(firstEdge, 2 * vertexCount);
            degree = Arrays.copyOf(degree, 2 * vertexCount);
        }
        firstEdge[vertexCount] = NONE;
        return vertexCount++;
    }

    /** Adds an edge. If there is one already, the lower weight stays, since no shortest path would take the other. */
    void addEdge(int from, int to, double edgeWeight) {
        int known = find(from, to);
        if (known != NONE) {
            weight[known] = Math.min(weight[known], edgeWeight);
            return;
        }
        if (edgeCount == target.length) {
            nextEdge = Arrays.copyOf(nextEdge, 2 * edgeCount);
            target = Arrays.copyOf(target, 2 * edgeCount);
            weight = Arrays.copyOf(weight, 2 * edgeCount);
        }
        int edge = edgeCount++;
        target[edge] = to;
        weight[edge] = edgeWeight;
        nextEdge[edge] = firstEdge[from];
        firstEdge[from] = edge;
        degree[from]++;
        if (degree[from] > HUB_DEGREE) {
            hubEdges(from).put(to, edge);
        }
    }

    private int find(int from, int to) {
        if (degree[from] > HUB_DEGREE) {
            return hubEdges(from).getOrDefault(to, NONE);
        }
        int edge = firstEdge[from];
        while (edge != NONE && target[edge] != to) {
            edge = nextEdge[edge];
        }
        return edge;
    }

    private Map<Integer, Integer> hubEdges(int hub) {
        return hubs.computeIfAbsent(hub, vertex -> {
            Map<Integer, Integer> edges = new HashMap<>();
            for (int edge = firstEdge[vertex]; edge != NONE; edge = nextEdge[edge]) {
                edges.put(target[edge], edge);
            }
            return edges;
        });
    }
}
