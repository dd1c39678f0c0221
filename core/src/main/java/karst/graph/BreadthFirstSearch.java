package karst.graph;

import static karst.graph.CompactGraph.NONE;

import java.util.Arrays;

/** Breadth-first search: the paths with the fewest edges from one root, in O(V + E) time and O(V) memory. */
final class BreadthFirstSearch {
    private final CompactGraph graph;
    private final SearchTree tree;

    /** Each vertex enters once, so the queue never wraps. */
    private final int[] queue;

    BreadthFirstSearch(CompactGraph graph) {
        this.graph = graph;
        this.tree = new SearchTree(graph.vertexCount());
        this.queue = new int[graph.vertexCount()];
    }

    static SearchTree from(int root, CompactGraph graph) {
        BreadthFirstSearch search = new BreadthFirstSearch(graph);
        search.searchFrom(root);
        return search.tree;
    }

    boolean hasReached(int vertex) {
        return tree.costTo(vertex) < Double.POSITIVE_INFINITY;
    }

    /** Searches from a root, and returns the vertices that it reached, nearest first. */
    int[] searchFrom(int root) {
        tree.improve(root, NONE, 0);
        queue[0] = root;
        int tail = 1;
        for (int head = 0; head < tail; head++) {
            int vertex = queue[head];
            for (int edge = graph.firstEdge(vertex); edge < graph.endOfEdges(vertex); edge++) {
                if (tree.improve(graph.target(edge), vertex, tree.costTo(vertex) + 1)) {
                    queue[tail++] = graph.target(edge);
                }
            }
        }
        return Arrays.copyOf(queue, tail);
    }
}
