package karst.graph;

import static karst.graph.CompactGraph.NONE;

import java.util.Arrays;
import karst.heap.IndexedHeap;

/**
 * Prim's algorithm: a minimum spanning tree of each component, in O((V + E) log V) time and O(V) memory.
 *
 * <p>A tree grows by the lightest edge that leaves it. Some edge must leave it, and swapping that one for the lightest
 * cannot make a spanning tree heavier.
 */
final class PrimSpanningForest {
    private final CompactGraph graph;
    private final boolean[] inTree;

    // The lightest edge known from the tree to a vertex comes from parent[vertex], and weighs lightest[vertex].
    private final int[] parent;
    private final double[] lightest;
    private final IndexedHeap queue = new IndexedHeap();

    private PrimSpanningForest(CompactGraph graph) {
        this.graph = graph;
        inTree = new boolean[graph.vertexCount()];
        parent = new int[graph.vertexCount()];
        lightest = new double[graph.vertexCount()];
        Arrays.fill(parent, NONE);
    }

    /** Returns each vertex's parent in the forest, which is NONE for the first vertex of a component. */
    static int[] parentsIn(CompactGraph undirected) {
        PrimSpanningForest forest = new PrimSpanningForest(undirected);
        for (int root = 0; root < undirected.vertexCount(); root++) {
            if (!forest.inTree[root]) {
                forest.growFrom(root);
            }
        }
        return forest.parent;
    }

    private void growFrom(int root) {
        queue.offer(root, 0);
        while (!queue.isEmpty()) {
            int vertex = queue.poll();
            inTree[vertex] = true;
            for (int edge = graph.firstEdge(vertex); edge < graph.endOfEdges(vertex); edge++) {
                int neighbor = graph.target(edge);
                double weight = graph.weight(edge);
                if (!inTree[neighbor] && (parent[neighbor] == NONE || weight < lightest[neighbor])) {
                    parent[neighbor] = vertex;
                    lightest[neighbor] = weight;
                    queue.offer(neighbor, IndexedHeap.keyOf(weight));
                }
            }
        }
    }
}
