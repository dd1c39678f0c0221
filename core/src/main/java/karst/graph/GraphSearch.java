package karst.graph;

import static karst.graph.CompactGraph.NONE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A search for a cheapest route through a graph that a lambda defines, and that may be infinite.
 *
 * <pre>{@code
 * GraphRoute<Integer> route = GraphSearch.between(1, 100, (number, edge) -> {
 *     edge.accept(number + 1, 1);  // a neighbour, and the weight of the edge to it
 *     edge.accept(number * 2, 1);
 * }).finish();
 * }</pre>
 *
 * <p>Nodes are told apart by {@code equals} and {@code hashCode}, and must not change or be null. The search is A*, and
 * without an estimate that is Dijkstra's algorithm. It holds about 100 bytes for each node it has met, besides the
 * node, until it is dropped. Use it on one thread at a time. If one of its lambdas throws, the search is over: the
 * exception is passed on, and to go on is an {@link IllegalStateException}.
 *
 * @param <N> the type of the nodes
 */
public final class GraphSearch<N> {
    private static final int DEFAULT_BUDGET = 1_000_000;

    /**
     * A graph, as the edges that leave each node.
     *
     * @param <N> the type of the nodes
     */
    @FunctionalInterface
    public interface Successors<N> {
        /** Calls {@code edge} with each node that an edge leads to from this one, and its weight, 0 or more. */
        void forEach(N node, ObjDoubleConsumer<N> edge);
    }

    private final N start;
    private final Predicate<? super N> isGoal;
    private final Successors<N> graph;
    private final ToDoubleFunction<? super N> estimate;
    private final int budget;

    // The nodes met so far, numbered in that order.
    private final List<N> nodes = new ArrayList<>();
    private final Map<N, Integer> numbers = new HashMap<>();
    private final AStar<N> search;
    private boolean midStep;
    private @Nullable GraphRoute<N> answer;

    private GraphSearch(
            N start,
            Predicate<? super N> isGoal,
            Successors<N> graph,
            ToDoubleFunction<? super N> estimate,
            int budget) {
        this.start = start;
        this.isGoal = isGoal;
        this.graph = graph;
        this.estimate = estimate;
        this.budget = budget;
        this.search = new AStar<>(numberOf(start), nodes, estimate);
    }

    /** Returns a search from one node to another, which has not yet begun. */
    public static <N> GraphSearch<N> between(N start, N goal, Successors<N> graph) {
        return toNearest(start, goal::equals, graph);
    }

    /** Returns a search for whichever node that passes a test is the cheapest to reach, which has not yet begun. */
    public static <N> GraphSearch<N> toNearest(N start, Predicate<? super N> isGoal, Successors<N> graph) {
        return new GraphSearch<>(start, isGoal, graph, node -> 0, DEFAULT_BUDGET);
    }

    /**
     * Returns a new search that is guided by an estimate of the cost from a node to the goal. The route is a cheapest
     * one if no estimate is too high. Estimates need not be consistent with each other.
     */
    public GraphSearch<N> withEstimate(ToDoubleFunction<? super N> guide) {
        return new GraphSearch<>(start, isGoal, graph, guide, budget);
    }

    /**
     * Returns a new search that ends in {@code GAVE_UP} rather than go on once it has queued more than so many nodes. A
     * node counts again whenever a cheaper way to it turns up. The default is 1,000,000. Nothing else bounds its
     * memory.
     *
     * @throws IllegalArgumentException if the number is below 1
     */
    public GraphSearch<N> withBudget(int mostNodes) {
        if (mostNodes < 1) {
            throw new IllegalArgumentException("a budget of " + mostNodes + " nodes is not 1 or more");
        }
        return new GraphSearch<>(start, isGoal, graph, estimate, mostNodes);
    }

    /**
     * Runs the search to its end. Once it has ended, every call gives the same answer.
     *
     * @throws IllegalArgumentException if a weight or an estimate is negative or NaN
     */
    public GraphRoute<N> finish() {
        while (answer == null) {
            answer = step();
        }
        return answer;
    }

    /**
     * Expands at most so many more nodes, as a frame of a game has time for, and returns the answer if there is one by
     * then. The graph must stay the same between slices.
     *
     * @throws IllegalArgumentException if the number is negative, or a weight or an estimate is negative or NaN
     */
    public Optional<GraphRoute<N>> advance(int steps) {
        if (steps < 0) {
            throw new IllegalArgumentException("a search cannot advance by " + steps + " steps");
        }
        for (int step = 0; step < steps && answer == null; step++) {
            answer = step();
        }
        return Optional.ofNullable(answer);
    }

    private @Nullable GraphRoute<N> step() {
        if (midStep) {
            throw new IllegalStateException("this search was interrupted in the middle of a step; begin another");
        }
        midStep = true;
        GraphRoute<N> outcome = expand(search.next());
        midStep = false;
        return outcome;
    }

    private @Nullable GraphRoute<N> expand(int number) {
        if (number == NONE) {
            return GraphRoute.unreachable();
        }
        N node = nodes.get(number);
        if (isGoal.test(node)) {
            return search.routeTo(number);
        }
        if (search.timesQueued() > budget) {
            return GraphRoute.gaveUp();
        }
        graph.forEach(node, (neighbor, weight) -> {
            if (weight < 0 || Double.isNaN(weight)) {
                throw new IllegalArgumentException(
                        "the weight " + weight + " from " + node + " to " + neighbor + " is not 0 or more");
            }
            if (weight < Double.POSITIVE_INFINITY) {
                search.follow(number, numberOf(neighbor), weight);
            }
        });
        return null;
    }

    private int numberOf(N node) {
        Integer known = numbers.putIfAbsent(Objects.requireNonNull(node, "a node is null"), nodes.size());
        if (known != null) {
            return known;
        }
        nodes.add(node);
        return nodes.size() - 1;
    }
}
