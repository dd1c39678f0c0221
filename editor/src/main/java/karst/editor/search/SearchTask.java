package karst.editor.search;

import java.util.Optional;
import java.util.function.Consumer;
import karst.maze.Cell;
import karst.memory.MemoryBudget;
import karst.path.Route;
import karst.path.Search;
import karst.view.map.GridTopology;
import org.jspecify.annotations.Nullable;

/**
 * A search that advances in slices. It is cut off at a size whose growth never stalls a frame, and its memory is
 * released when it ends.
 */
public final class SearchTask {
    /** A reached cell takes up to 128 bytes, and four searches may run at once in half of the heap. */
    private static final long MOST_REACHED = Math.min(2_000_000, MemoryBudget.heapBytes() / 8 / 128);

    private final GridTopology topology;
    private @Nullable Search search;
    private @Nullable Route route;
    private RoutePolyline polyline = RoutePolyline.NONE;
    private long expanded;
    private long reached;

    public SearchTask(Search search, GridTopology topology) {
        this.topology = topology;
        this.search = search;
    }

    public void advance(int steps, Consumer<Cell> onExpanded) {
        Search running = search;
        if (running == null) {
            return;
        }
        route = running.advance(steps, onExpanded).orElse(null);
        expanded = running.expandedCount();
        reached = running.reachedCount();
        if (route != null) {
            polyline = RoutePolyline.of(route, topology);
        }
        if (route != null || reached > MOST_REACHED) {
            search = null;
        }
    }

    public boolean isOver() {
        return search == null;
    }

    /** Returns the route, whole or partial, once one is found. */
    public Optional<Route> route() {
        return Optional.ofNullable(route).filter(found -> polyline.exists());
    }

    public RoutePolyline polyline() {
        return polyline;
    }

    public boolean isUnreachable() {
        return route != null && route.status() == Route.Status.UNREACHABLE;
    }

    public long expanded() {
        return expanded;
    }

    public long reached() {
        return reached;
    }
}
