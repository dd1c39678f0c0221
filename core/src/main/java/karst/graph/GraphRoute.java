package karst.graph;

import java.util.List;
import karst.path.Route.Status;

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

    private GraphRoute(Status status, List<N> nodes, double cost) {
        this.status = status;
        this.nodes = nodes;
        this.cost = cost;
    }

    static <N> GraphRoute<N> along(List<N> nodes, double cost) {
        return new GraphRoute<>(Status.FOUND, nodes, cost);
    }

    static <N> GraphRoute<N> unreachable() {
        return new GraphRoute<>(Status.UNREACHABLE, List.of(), Double.POSITIVE_INFINITY);
    }

    static <N> GraphRoute<N> gaveUp() {
        return new GraphRoute<>(Status.GAVE_UP, List.of(), Double.POSITIVE_INFINITY);
    }

    /** Returns {@code FOUND}, {@code UNREACHABLE}, or {@code GAVE_UP} if a {@link GraphSearch} used up its budget. */
    public Status status() {
        return status;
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
