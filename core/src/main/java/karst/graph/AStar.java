package karst.graph;

import static karst.graph.CompactGraph.NONE;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import karst.heap.IndexedHeap;

/**
 * A*, on nodes that are known by their places in a list, which may grow meanwhile.
 *
 * <p>Nodes leave the queue in order of their cost plus the estimate of the rest. Where estimates are not consistent, a
 * cheaper way may turn up to a node that has left, so none is ever closed: it is queued again. If no estimate is too
 * high, the goal leaves at its lowest cost.
 *
 * @param <N> what a node is to the caller
 */
final class AStar<N> {
    private final List<N> nodes;
    private final ToDoubleFunction<? super N> estimate;
    private final SearchTree tree = new SearchTree(0);
    private final IndexedHeap queue = new IndexedHeap();
    private long timesQueued;

    AStar(int start, List<N> nodes, ToDoubleFunction<? super N> estimate) {
        this.nodes = nodes;
        this.estimate = estimate;
        reach(start, NONE, 0);
    }

    /** Runs the whole search, on a graph whose vertices are the nodes. */
    GraphRoute<N> runTo(int goal, CompactGraph graph) {
        for (int vertex = next(); vertex != NONE; vertex = next()) {
            if (vertex == goal) {
                return routeTo(goal);
            }
            for (int edge = graph.firstEdge(vertex); edge < graph.endOfEdges(vertex); edge++) {
                follow(vertex, graph.target(edge), graph.weight(edge));
            }
        }
        return GraphRoute.unreachable();
    }

    /** Takes the most promising node from the queue, or returns NONE if that is empty. */
    int next() {
        return queue.isEmpty() ? NONE : queue.poll();
    }

    /** Tries an edge from the node that was taken last. */
    void follow(int from, int to, double weight) {
        reach(to, from, tree.costTo(from) + weight);
    }

    long timesQueued() {
        return timesQueued;
    }

    GraphRoute<N> routeTo(int goal) {
        return GraphRoute.along(
                Arrays.stream(tree.pathTo(goal)).mapToObj(nodes::get).toList(), tree.costTo(goal));
    }

    private void reach(int node, int from, double cost) {
        if (node >= tree.size()) {
            tree.growTo(Math.max(node + 1, 2 * tree.size()));
        }
        if (tree.improve(node, from, cost)) {
            double rest = estimate.applyAsDouble(nodes.get(node));
            if (rest < 0 || Double.isNaN(rest)) {
                throw new IllegalArgumentException(
                        "the estimate " + rest + " for " + nodes.get(node) + " is not 0 or more");
            }
            timesQueued++;
            queue.offer(node, IndexedHeap.keyOf(cost + rest));
        }
    }
}
