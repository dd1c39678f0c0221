package karst.graph;

import static karst.graph.CompactGraph.NONE;

import java.util.Arrays;

/** A shortest-path tree: the best known cost of each vertex, and its parent on that path. */
final class SearchTree {
    /** Infinite where no path is known. */
    private double[] cost = {};

    /** NONE for the root, and where no path is known. */
    private int[] parent = {};

    /** Makes a tree that reaches none of so many vertices. */
    SearchTree(int size) {
        growTo(size);
    }

    int size() {
        return cost.length;
    }

    void growTo(int size) {
        int old = cost.length;
        cost = Arrays.copyOf(cost, size);
        parent = Arrays.copyOf(parent, size);
        Arrays.fill(cost, old, size, Double.POSITIVE_INFINITY);
        Arrays.fill(parent, old, size, NONE);
    }

    double costTo(int vertex) {
        return cost[vertex];
    }

    int parentOf(int vertex) {
        return parent[vertex];
    }

    /** Notes a way to a vertex if it is cheaper than the one known, and tells whether it was. */
    boolean improve(int vertex, int from, double total) {
        if (total < cost[vertex]) {
            cost[vertex] = total;
            parent[vertex] = from;
            return true;
        }
        return false;
    }

    /** Returns the vertices from the root to one that was reached, both included. */
    int[] pathTo(int vertex) {
        int length = 0;
        for (int step = vertex; step != NONE; step = parent[step]) {
            length++;
        }
        int[] path = new int[length];
        for (int step = vertex; step != NONE; step = parent[step]) {
            path[--length] = step;
        }
        return path;
    }
}
