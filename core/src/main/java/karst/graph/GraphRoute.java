package karst.graph;

import java.util.List;
import karst.path.Route.Status;
import org.jspecify.annotations.Nullable;

/**
 * What {@link Graph#findPath} or a {@link GraphSearch} found. Immutable.
 *
 * <p>Any thread may use it. It holds a reference to each of its nodes, and gives each answer in constant time.
 *
 * @param <N> the type of the nodes
 */
public final class GraphRoute<N> {
    private final Status status;
    private final List<N> nodes;
    private final double cost;

    /** Of a search that failed. */
    private final @Nullable GraphRoute<N> bestSoFar;

    private GraphRoute(Status status, List<N> nodes, double cost, @Nullable GraphRoute<N> bestSoFar) {
        this.status = status;
        this.nodes = nodes;
        this.cost = cost;
        this.bestSoFar = bestSoFar;
    }

    static <N> GraphRoute<N> along(Status status, List<N> nodes, double cost) {
        return new GraphRoute<>(status, nodes, cost, null);
    }

    static <N> GraphRoute<N> failed(Status status, GraphRoute<N> bestSoFar) {
        return new GraphRoute<>(status, List.of(), Double.POSITIVE_INFINITY, bestSoFar);
    }

    /**
     * Returns {@code FOUND}, {@code UNREACHABLE}, or {@code GAVE_UP} if a {@link GraphSearch} used up its budget. Only
     * {@link #bestSoFar} is ever {@code PARTIAL}.
     */
    public Status status() {
        return status;
    }

    /**
     * Returns this route if it was found, and else a {@code PARTIAL} one to the node with the lowest estimate that the
     * search met. Without an estimate, that is the start.
     */
    public GraphRoute<N> bestSoFar() {
        return bestSoFar != null ? bestSoFar : this;
    }

    /** Returns the total weight of the edges, which is infinite if there is no route. */
    public double cost() {
        return cost;
    }

    /** Returns every node in order, both ends included, or an empty list if there is no route. */
    public List<N> nodes() {
        return nodes;
    }

    /** Returns text such as {@code FOUND, cost 6.0, via [A, B, C]}, or just the status if there is no route. */
    @Override
    public String toString() {
        return nodes.isEmpty() ? status.name() : status + ", cost " + cost + ", via " + nodes;
    }
}
