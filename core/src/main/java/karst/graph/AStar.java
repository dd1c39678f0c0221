package karst.graph;

import static karst.graph.CompactGraph.NONE;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.ToDoubleFunction;
import karst.collect.Lists;
import karst.heap.IndexedHeap;
import karst.path.Route.Status;

/**
 * A*, on nodes that are known by their places in a list, which may grow meanwhile.
 *
 * <p>Nodes leave the queue in order of their cost plus the estimate of the rest. Where estimates are not consistent, a
 * cheaper way may turn up to a node that has left, so none is ever closed: it is queued again. If no estimate is too
 * high, the goal leaves at its lowest cost.
 *
 * <p>Ties are broken toward the goal: a node that ties with the one it was reached from, and has a lower estimate, goes
 * first. So a good estimate leads straight across open ground, where nearly everything ties.
 *
 * @param <N> what a node is to the caller
 */
final class AStar<N> {
    /** Totals within this share of each other are equal but for rounding. */
    private static final double ROUNDING = 1e-13;

    private final List<N> nodes;
    private final ToDoubleFunction<? super N> estimate;
    private final SearchTree tree = new SearchTree(0);
    private final IndexedHeap queue = new IndexedHeap();
    private long timesQueued;

    /** The estimate of each node that has been reached. */
    private double[] estimates = {};

    /** The nodes that have won a tie, the latest on top. They wait here and not in the queue. */
    private final Deque<Integer> ties = new ArrayDeque<>();

    /** The node with the lowest estimate so far, and of those the cheapest. */
    private int nearest;

    AStar(int start, List<N> nodes, ToDoubleFunction<? super N> estimate) {
        this.nodes = nodes;
        this.estimate = estimate;
        this.nearest = start;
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
        return GraphRoute.failed(Status.UNREACHABLE, nearestRoute());
    }

    /** Takes the most promising node from the queue, or returns NONE if that is empty. */
    int next() {
        Integer tie = ties.peek();
        if (tie != null && queue.lowestKey() >= IndexedHeap.keyOf(totalOf(tie) * (1 - ROUNDING))) {
            return ties.pop();
        }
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
        return GraphRoute.along(Status.FOUND, nodesTo(goal), tree.costTo(goal));
    }

    /** Returns the route to the node that seems nearest to the goal. */
    GraphRoute<N> nearestRoute() {
        return GraphRoute.along(Status.PARTIAL, nodesTo(nearest), tree.costTo(nearest));
    }

    private List<N> nodesTo(int node) {
        return Arrays.stream(tree.pathTo(node)).mapToObj(nodes::get).collect(Lists.unmodifiable());
    }

    private void reach(int node, int from, double cost) {
        if (node >= tree.size()) {
            tree.growTo(Math.max(node + 1, 2 * tree.size()));
            estimates = Arrays.copyOf(estimates, tree.size());
        }
        if (tree.improve(node, from, cost)) {
            double rest = estimate.applyAsDouble(nodes.get(node));
            if (rest < 0 || Double.isNaN(rest)) {
                throw new IllegalArgumentException(
                        "the estimate " + rest + " for " + nodes.get(node) + " is not 0 or more");
            }
            timesQueued++;
            estimates[node] = rest;
            if (from != NONE && winsTie(node, from)) {
                ties.push(node);
            } else {
                queue.offer(node, IndexedHeap.keyOf(cost + rest));
            }
            if (rest < estimates[nearest] || (rest == estimates[nearest] && cost < tree.costTo(nearest))) {
                nearest = node;
            }
        }
    }

    private double totalOf(int node) {
        return tree.costTo(node) + estimates[node];
    }

    private boolean winsTie(int node, int from) {
        double total = totalOf(from);
        return estimates[node] < estimates[from]
                && total < Double.POSITIVE_INFINITY
                && Math.abs(totalOf(node) - total) <= ROUNDING * total;
    }
}
