package karst.graph;

import static karst.graph.CompactGraph.NONE;

import karst.heap.BucketQueue;

/**
 * Dijkstra's algorithm: the cheapest paths from one root, in O((V + E) log V) time at worst.
 *
 * <p>Vertices leave the queue in order of cost. No weight is negative, so no later vertex can offer a cheaper way to
 * one that has left: its cost is final.
 */
final class Dijkstra {
    private Dijkstra() {}

    static SearchTree from(int root, CompactGraph graph) {
        SearchTree tree = new SearchTree(graph.vertexCount());
        BucketQueue queue = new BucketQueue(graph.heaviest(), graph.vertexCount());
        tree.improve(root, NONE, 0);
        queue.offer(root, 0);
        while (!queue.isEmpty()) {
            int nearest = queue.poll();
            double cost = queue.polledKey();
            if (cost > tree.costTo(nearest)) {
                continue; // It was queued again at a lower cost, and has had its turn.
            }
            for (int edge = graph.firstEdge(nearest), end = graph.endOfEdges(nearest); edge < end; edge++) {
                int neighbor = graph.target(edge);
                double throughNearest = cost + graph.weight(edge);
                if (tree.improve(neighbor, nearest, throughNearest)) {
                    queue.offer(neighbor, throughNearest);
                }
            }
        }
        return tree;
    }
}
