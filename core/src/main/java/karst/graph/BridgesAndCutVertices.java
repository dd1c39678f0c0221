package karst.graph;

import static karst.graph.CompactGraph.NONE;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * The bridges and cut vertices of an undirected graph, by one depth-first search (Hopcroft and Tarjan), in O(V + E)
 * time and O(V) memory.
 *
 * <p>Every edge outside the search's tree joins a vertex to one of its ancestors. If none climbs out of a subtree, the
 * tree edge above it is a bridge. If none climbs past the subtree's parent, that parent is a cut vertex. A root has
 * nothing to climb past, and is one if it has two children.
 */
final class BridgesAndCutVertices {
    private final CompactGraph graph;

    /** In the search's tree. The chain of parents is also the search's stack. */
    private final int[] parent;

    /** A root's is 1, and that of a vertex not yet reached 0. */
    private final int[] depth;

    /**
     * The low point: the least depth in a vertex's subtree, or at the end of an edge from there that is not in the
     * tree.
     */
    private final int[] low;

    /** Where each vertex goes on when the search comes back to it. */
    private final int[] nextEdge;

    private final BitSet cutVertices = new BitSet();

    BridgesAndCutVertices(CompactGraph undirected) {
        graph = undirected;
        parent = new int[graph.vertexCount()];
        depth = new int[graph.vertexCount()];
        low = new int[graph.vertexCount()];
        nextEdge = new int[graph.vertexCount()];
        Arrays.setAll(nextEdge, graph::firstEdge);
        for (int root = 0; root < graph.vertexCount(); root++) {
            if (depth[root] == 0) {
                searchFrom(root);
            }
        }
    }

    /** Returns the cut vertices in ascending order. */
    int[] vertices() {
        return cutVertices.stream().toArray();
    }

    /** Returns each vertex's parent if the edge to it is a bridge, or else NONE. */
    int[] parentsAcrossBridges() {
        return IntStream.range(0, parent.length)
                .map(vertex -> low[vertex] == depth[vertex] ? parent[vertex] : NONE)
                .toArray();
    }

    private void searchFrom(int root) {
        int childrenOfRoot = 0;
        int vertex = enter(root, NONE);
        while (vertex != NONE) {
            if (nextEdge[vertex] == graph.endOfEdges(vertex)) {
                vertex = leave(vertex);
                continue;
            }
            int neighbor = graph.target(nextEdge[vertex]++);
            if (depth[neighbor] == 0) {
                childrenOfRoot += vertex == root ? 1 : 0;
                vertex = enter(neighbor, vertex);
            } else if (neighbor != parent[vertex]) {
                low[vertex] = Math.min(low[vertex], depth[neighbor]);
            }
        }
        if (childrenOfRoot > 1) {
            cutVertices.set(root);
        }
    }

    private int enter(int vertex, int from) {
        parent[vertex] = from;
        depth[vertex] = from == NONE ? 1 : depth[from] + 1;
        low[vertex] = depth[vertex];
        return vertex;
    }

    /** Finishes a vertex, and returns its parent. */
    private int leave(int vertex) {
        int above = parent[vertex];
        if (above != NONE) {
            low[above] = Math.min(low[above], low[vertex]);
            if (parent[above] != NONE && low[vertex] >= depth[above]) {
                cutVertices.set(above);
            }
        }
        return above;
    }
}
