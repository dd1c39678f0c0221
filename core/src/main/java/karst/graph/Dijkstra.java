package karst.graph;

import static karst.graph.CompactGraph.NONE;

import java.util.Arrays;
import karst.heap.IndexedHeap;

/**
 * Dijkstra's algorithm: the cheapest paths from one root, in O((V + E) log V) time and O(V) memory.
 *
 * <p>Vertices leave the queue in order of cost. No weight is negative, so no later vertex can offer a cheaper way to
 * one that has left: its cost is final.
 */
final class Dijkstra {
    /** Infinite where no path leads. */
    private final double[] cost;

    /** The vertex before this one on a cheapest path; NONE for the root, and where no path leads. */
    private final int[] parent;

    Dijkstra(CompactGraph graph, int root) {
        cost = new double[graph.vertexCount()];
        parent = new int[graph.vertexCount()];
        Arrays.fill(cost, Double.POSITIVE_INFINITY);
        Arrays.fill(parent, NONE);

        IndexedHeap queue = new IndexedHeap();
        cost[root] = 0;
        queue.offer(root, keyOf(0));
        while (!queue.isEmpty()) {
            int nearest = queue.poll();
            for (int edge = graph.firstEdge(nearest); edge != NONE; edge = graph.nextEdge(edge)) {
                int neighbor = graph.target(edge);
                double throughNearest = cost[nearest] + graph.weight(edge);
                if (throughNearest < cost[neighbor]) {
                    cost[neighbor] = throughNearest;
                    parent[neighbor] = nearest;
                    queue.offer(neighbor, keyOf(throughNearest));
                }
            }
        }
    }

    /** Returns the number of vertices that the graph had when it was searched. */
    int vertexCount() {
        return cost.length;
    }

    double costTo(int vertex) {
        return cost[vertex];
    }

    int parentOf(int vertex) {
        return parent[vertex];
    }

    /** Doubles that are not negative sort exactly as their bits do. */
    private static long keyOf(double cost) {
        return Double.doubleToRawLongBits(cost);
    }
}
