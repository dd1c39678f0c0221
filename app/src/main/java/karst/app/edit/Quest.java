package karst.app.edit;

import java.util.Optional;
import java.util.function.Consumer;
import karst.maze.Cell;
import karst.memory.MemoryBudget;
import karst.path.Route;
import karst.path.Search;
import org.jspecify.annotations.Nullable;

/** A search, cut off at a size whose growth never stalls a frame, and let go of once it is over. */
final class Quest {
    /** A reached cell takes up to 128 bytes, and four searches may run at once in half of the heap. */
    private static final long MOST_REACHED = Math.min(2_000_000, MemoryBudget.heapBytes() / 8 / 128);

    private @Nullable Search search;
    private @Nullable Route route;
    private Track track = Track.NONE;
    private long expanded;
    private long reached;

    Quest(Search search) {
        this.search = search;
    }

    void advance(int steps, Consumer<Cell> watcher) {
        Search running = search;
        if (running == null) {
            return;
        }
        route = running.advance(steps, watcher).orElse(null);
        expanded = running.expandedCount();
        reached = running.reachedCount();
        if (route != null) {
            track = Track.of(route);
        }
        if (route != null || reached > MOST_REACHED) {
            search = null;
        }
    }

    boolean isOver() {
        return search == null;
    }

    /** Returns the route, whole or partial, once one is found. */
    Optional<Route> route() {
        return Optional.ofNullable(route).filter(found -> track.exists());
    }

    Track track() {
        return track;
    }

    boolean isUnreachable() {
        return route != null && route.status() == Route.Status.UNREACHABLE;
    }

    long expanded() {
        return expanded;
    }

    long reached() {
        return reached;
    }
}
