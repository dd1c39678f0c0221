package karst.graph;

import static karst.graph.CompactGraph.NONE;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import karst.graph.GraphSearch.Successors;
import karst.heap.IndexedHeap;
import karst.memory.MemoryBudget;
import karst.memory.ledger.Ledger;
import karst.path.Route.Status;

/**
 * A movement range in a graph: the nodes that {@link GraphSearch#reachableFrom} found within a budget, with a cheapest
 * route to each. Immutable, so any thread may use it.
 *
 * <p>{@link #routeTo} takes time linear in the route, and all else constant time.
 *
 * @param <N> the type of the nodes
 */
public final class GraphRange<N> {
    /** A cost that is over the budget by this share of it, as 0.1 + 0.2 is over 0.3, is so only by rounding. */
    private static final double ROUNDING = 1e-12;

    /** The nodes are numbered in the order in which they were met. */
    private final List<N> byNumber = new ArrayList<>();

    private final Map<N, Integer> numbers = new HashMap<>();
    private final SearchTree tree = new SearchTree(0);
    private final List<N> byCost = new ArrayList<>();

    /** Runs Dijkstra's algorithm, which never notes a node that costs more than the budget. */
    GraphRange(N start, double budget, Successors<N> graph, int mostNodes) {
        IndexedHeap queue = new IndexedHeap();
        Ledger.Reservation memory = Ledger.reserve(MemoryBudget.DEFAULT);
        try {
            reach(start, NONE, 0, queue);
            while (!queue.isEmpty()) {
                int from = queue.poll();
                byCost.add(byNumber.get(from));
                graph.forEach(byNumber.get(from), (neighbor, weight) -> {
                    double cost = tree.costTo(from) + weight;
                    if (cost - budget <= budget * ROUNDING) {
                        reach(neighbor, from, cost, queue);
                        checkSize(budget, mostNodes, memory);
                    }
                });
            }
        } finally {
            memory.release();
        }
    }

    private void reach(N node, int from, double cost, IndexedHeap queue) {
        Integer known = numbers.putIfAbsent(node, byNumber.size());
        int number = known != null ? known : byNumber.size();
        if (known == null) {
            byNumber.add(node);
        }
        if (number == tree.size()) {
            tree.growTo(2 * number + 1);
        }
        if (tree.improve(number, from, cost)) {
            queue.offer(number, IndexedHeap.keyOf(cost));
        }
    }

    private void checkSize(double budget, int mostNodes, Ledger.Reservation memory) {
        if (byNumber.size() > mostNodes) {
            throw new IllegalStateException("more than " + mostNodes + " nodes cost at most " + budget
                    + "; lower the budget, or give reachableFrom a higher limit of nodes");
        }
        if (!memory.growTo((long) byNumber.size() * GraphSearch.BYTES_PER_NODE)) {
            throw new IllegalStateException("the nodes that cost at most " + budget + " need more than "
                    + MemoryBudget.DEFAULT + "; lower the budget, or raise java -Xmx");
        }
    }

    /** Returns every node in range, the cheapest first. The very first is the start. */
    public List<N> nodes() {
        return Collections.unmodifiableList(byCost);
    }

    /** Tells whether a node is in range. */
    public boolean contains(N node) {
        return numbers.containsKey(node);
    }

    /** Returns the cost of a cheapest route to a node, which is infinite if the node is out of range. */
    public double costTo(N node) {
        Integer number = numbers.get(node);
        return number == null ? Double.POSITIVE_INFINITY : tree.costTo(number);
    }

    /** Returns a cheapest route from the start to a node, which is {@code UNREACHABLE} if that is out of range. */
    public GraphRoute<N> routeTo(N node) {
        Integer number = numbers.get(node);
        return number == null
                ? GraphRoute.failed(Status.UNREACHABLE, route(Status.PARTIAL, 0))
                : route(Status.FOUND, number);
    }

    private GraphRoute<N> route(Status status, int last) {
        List<N> nodes = new ArrayList<>();
        for (int number : tree.pathTo(last)) {
            nodes.add(byNumber.get(number));
        }
        return GraphRoute.along(status, Collections.unmodifiableList(nodes), tree.costTo(last));
    }

    /** Returns text such as {@code 12 nodes in range of A}. */
    @Override
    public String toString() {
        return byCost.size() + (byCost.size() == 1 ? " node" : " nodes") + " in range of " + byCost.get(0);
    }
}
