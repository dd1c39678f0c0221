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
import karst.memory.MemoryBudget;
import karst.memory.ledger.Ledger;
import karst.path.Route.Status;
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
 * without an estimate that is Dijkstra's algorithm. Until it ends, it takes about 150 bytes for each node that
 * it has met from a {@linkplain #withMemory memory budget}. Use it on one thread at a time. If one of its lambdas
 * throws, the search is over: the exception is passed on, and to go on is an {@link IllegalStateException}.
 *
 * @param <N> the type of the nodes
 */
public final class GraphSearch<N> {
    private static final int DEFAULT_BUDGET = 1_000_000;

    /** With a small node, such as a record of a few numbers. */
    static final int BYTES_PER_NODE = 150;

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
    private final MemoryBudget memory;
    private final Ledger.Reservation reservation;

    /** The running search. It is begun again if the graph changes under it. */
    private @Nullable Attempt attempt;

    /** What an earlier attempt found, but an edge of which has since gone. It may come back. */
    private @Nullable GraphRoute<N> broken;

    private long queuedBefore;
    private boolean midStep;
    private @Nullable GraphRoute<N> answer;

    private GraphSearch(
            N start,
            Predicate<? super N> isGoal,
            Successors<N> graph,
            ToDoubleFunction<? super N> estimate,
            int budget,
            MemoryBudget memory) {
        this.start = Objects.requireNonNull(start, "a node is null");
        this.isGoal = isGoal;
        this.graph = graph;
        this.estimate = estimate;
        this.budget = budget;
        this.memory = memory;
        this.reservation = Ledger.reserve(memory);
    }

    /** Returns a search from one node to another, which has not yet begun. */
    public static <N> GraphSearch<N> between(N start, N goal, Successors<N> graph) {
        return toNearest(start, goal::equals, graph);
    }

    /** Returns a search for whichever node that passes a test is the cheapest to reach, which has not yet begun. */
    public static <N> GraphSearch<N> toNearest(N start, Predicate<? super N> isGoal, Successors<N> graph) {
        return new GraphSearch<>(start, isGoal, graph, node -> 0, DEFAULT_BUDGET, MemoryBudget.DEFAULT);
    }

    /**
     * Finds every node that can be reached for at most a budget, with the cost and route to each. Time and memory
     * follow those nodes and their edges, however large the graph is. A cost that exceeds the budget only by rounding
     * is within it.
     *
     * @throws IllegalArgumentException if the budget or a weight is negative or NaN
     * @throws IllegalStateException if more than 1,000,000 nodes are in range, or they outgrow {@link
     *     MemoryBudget#DEFAULT}
     */
    public static <N> GraphRange<N> reachableFrom(N start, double budget, Successors<N> graph) {
        return reachableFrom(start, budget, graph, DEFAULT_BUDGET);
    }

    /** Does the same with another limit on the number of nodes, of 1 or more. */
    public static <N> GraphRange<N> reachableFrom(N start, double budget, Successors<N> graph, int mostNodes) {
        if (budget < 0 || Double.isNaN(budget)) {
            throw new IllegalArgumentException("the budget " + budget + " is not 0 or more");
        }
        if (mostNodes < 1) {
            throw new IllegalArgumentException("a limit of " + mostNodes + " nodes is not 1 or more");
        }
        Successors<N> checked = (node, edge) -> forEachEdge(graph, node, edge);
        return new GraphRange<>(Objects.requireNonNull(start, "a node is null"), budget, checked, mostNodes);
    }

    /**
     * Returns a new search that is guided by an estimate of the cost from a node to the goal. The route is a cheapest
     * one if no estimate is too high. Estimates need not be consistent with each other.
     */
    public GraphSearch<N> withEstimate(ToDoubleFunction<? super N> guide) {
        return new GraphSearch<>(start, isGoal, graph, guide, budget, memory);
    }

    /**
     * Returns a new search that ends in {@code GAVE_UP} rather than go on once it has queued more than so many nodes. A
     * node counts again whenever a cheaper way to it turns up. The default is 1,000,000. It then offers its {@linkplain
     * GraphRoute#bestSoFar best route so far}.
     *
     * @throws IllegalArgumentException if the number is below 1
     */
    public GraphSearch<N> withBudget(int mostNodes) {
        if (mostNodes < 1) {
            throw new IllegalArgumentException("a budget of " + mostNodes + " nodes is not 1 or more");
        }
        return new GraphSearch<>(start, isGoal, graph, estimate, mostNodes, memory);
    }

    /** Returns a new search that gives up if it outgrows this budget, in place of {@link MemoryBudget#DEFAULT}. */
    public GraphSearch<N> withMemory(MemoryBudget bytes) {
        return new GraphSearch<>(start, isGoal, graph, estimate, budget, bytes);
    }

    /**
     * Runs the search to its end. Once it has ended, every call gives the same answer.
     *
     * @throws IllegalArgumentException if a weight or an estimate is negative or NaN
     */
    public GraphRoute<N> finish() {
        run(Long.MAX_VALUE);
        return Objects.requireNonNull(answer);
    }

    /**
     * Expands at most so many more nodes, as a frame of a game has time for, and returns the answer if there is one by
     * then.
     *
     * <p>The graph may change between slices. A route is then checked and priced edge by edge before it is returned,
     * and if an edge has gone, the search begins again on what is left of its budget. It may miss an edge that is new.
     *
     * @throws IllegalArgumentException if the number is negative, or a weight or an estimate is negative or NaN
     */
    public Optional<GraphRoute<N>> advance(int steps) {
        if (steps < 0) {
            throw new IllegalArgumentException("a search cannot advance by " + steps + " steps");
        }
        run(steps);
        return Optional.ofNullable(answer);
    }

    private void run(long steps) {
        if (midStep) {
            throw new IllegalStateException("this search was interrupted in the middle of a step; begin another");
        }
        midStep = true;
        boolean resumed = attempt != null;
        answer = answer == null && broken != null ? repriced(broken) : answer;
        for (long step = 0; step < steps && answer == null; step++) {
            attempt = attempt != null ? attempt : new Attempt();
            GraphRoute<N> found = attempt.expandNext();
            answer = found != null && resumed ? repriced(found) : found;
            if (found != null && answer == null) {
                broken = found;
                queuedBefore += attempt.search.timesQueued();
                attempt = null;
                resumed = false;
            }
        }
        if (answer != null) {
            attempt = null;
            reservation.release();
        }
        midStep = false;
    }

    /** Returns a route as the graph has it now, or null if an edge has gone. The best so far is cut short there. */
    private @Nullable GraphRoute<N> repriced(GraphRoute<N> route) {
        List<N> nodes = route.bestSoFar().nodes();
        double cost = 0;
        int intact = 1;
        for (; intact < nodes.size(); intact++) {
            double weight = weightBetween(nodes.get(intact - 1), nodes.get(intact));
            if (weight == Double.POSITIVE_INFINITY) {
                break;
            }
            cost += weight;
        }
        if (route.status() != Status.FOUND) {
            return GraphRoute.failed(route.status(), GraphRoute.along(Status.PARTIAL, nodes.subList(0, intact), cost));
        }
        return intact == nodes.size() ? GraphRoute.along(Status.FOUND, nodes, cost) : null;
    }

    private double weightBetween(N from, N to) {
        double[] lightest = {Double.POSITIVE_INFINITY};
        forEachEdge(graph, from, (neighbor, weight) -> {
            if (neighbor.equals(to)) {
                lightest[0] = Math.min(lightest[0], weight);
            }
        });
        return lightest[0];
    }

    private static <N> void forEachEdge(Successors<N> graph, N node, ObjDoubleConsumer<N> edge) {
        graph.forEach(node, (neighbor, weight) -> {
            if (weight < 0 || Double.isNaN(weight)) {
                throw new IllegalArgumentException(
                        "the weight " + weight + " from " + node + " to " + neighbor + " is not 0 or more");
            }
            if (weight < Double.POSITIVE_INFINITY) {
                edge.accept(Objects.requireNonNull(neighbor, "a node is null"), weight);
            }
        });
    }

    /** One run of A*, and the nodes that it has met, numbered in that order. */
    private final class Attempt {
        private final List<N> nodes = new ArrayList<>();
        private final Map<N, Integer> numbers = new HashMap<>();
        private final AStar<N> search = new AStar<>(numberOf(start), nodes, estimate);

        /** Returns the answer if that ends the search. */
        @Nullable
        GraphRoute<N> expandNext() {
            int number = search.next();
            if (number == NONE) {
                return GraphRoute.failed(Status.UNREACHABLE, search.nearestRoute());
            }
            N node = nodes.get(number);
            if (isGoal.test(node)) {
                return search.routeTo(number);
            }
            if (queuedBefore + search.timesQueued() > budget
                    || !reservation.growTo((long) nodes.size() * BYTES_PER_NODE)) {
                return GraphRoute.failed(Status.GAVE_UP, search.nearestRoute());
            }
            forEachEdge(graph, node, (neighbor, weight) -> search.follow(number, numberOf(neighbor), weight));
            return null;
        }

        private int numberOf(N node) {
            Integer known = numbers.putIfAbsent(node, nodes.size());
            if (known != null) {
                return known;
            }
            nodes.add(node);
            return nodes.size() - 1;
        }
    }
}
