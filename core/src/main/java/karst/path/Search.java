package karst.path;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import karst.maze.Cell;
import org.jspecify.annotations.Nullable;

/**
 * A search for a shortest route that is advanced a slice at a time, so that no frame has to wait for all of it.
 *
 * <pre>{@code
 * Search search = finder.begin(start, goal);
 * search.advance(500).ifPresent(unit::follow);  // once a frame
 * }</pre>
 *
 * <p>The maze and a {@link CostMap} may be edited between slices: the search then starts again, and its counts with it,
 * so an answer is always for the maze as it is now. A search that meets an edit before every slice may thus never end.
 * Costs that a lambda computes must stay the same until it has.
 *
 * <p>Two things are not sliced: smoothing, and working out which cells are joined, which a search may do when it fails,
 * drags on or has to settle for the nearest cell. It has the budget that {@link PathFinder} describes, and holds its
 * memory until it ends. Use it on one thread at a time.
 */
public final class Search {

    /** The ways of searching that can be compared. All find equally short routes. */
    public enum Algorithm {
        /** Expands every cell that is nearer to the start than the goal is. */
        DIJKSTRA,

        /** Expands only cells that could lie on a shortest route if the rest of the way were open. */
        A_STAR,

        /** Is A*, but expands only the cells where a route may have to turn. It knows nothing of terrain costs. */
        JUMP_POINT
    }

    private final Supplier<Query> beginning;
    private final LongSupplier versions;
    private long version;

    // A search has a query while it runs, and an answer once it has ended.
    private @Nullable Query query;
    private @Nullable Route answer;

    private long expanded;
    private long reached;

    /** Takes what begins the query afresh, and a number that changes with every edit. */
    Search(Supplier<Query> beginning, LongSupplier versions) {
        this.beginning = beginning;
        this.versions = versions;
    }

    /**
     * Expands at most so many more cells, and returns the answer if there is one by then.
     *
     * @throws IllegalArgumentException if the number is negative
     */
    public Optional<Route> advance(int steps) {
        return advanceWatched(steps, null);
    }

    /**
     * Advances, and tells a watcher of each cell that is expanded, in order. The watcher must not edit the maze.
     *
     * @throws IllegalArgumentException if the number is negative
     */
    public Optional<Route> advance(int steps, Consumer<? super Cell> watcher) {
        return advanceWatched(steps, Objects.requireNonNull(watcher));
    }

    /** Returns how many cells have been taken from the queue, the goal among them. */
    public long expandedCount() {
        return expanded;
    }

    /** Returns how many cells have been queued, expanded since or not. A cell by cell search may queue one twice. */
    public long reachedCount() {
        return reached;
    }

    private Optional<Route> advanceWatched(int steps, @Nullable Consumer<? super Cell> watcher) {
        if (steps < 0) {
            throw new IllegalArgumentException("a search cannot advance by " + steps + " steps");
        }
        if ((query == null && answer == null) || version != versions.getAsLong()) {
            version = versions.getAsLong();
            query = beginning.get();
        }
        if (query != null) {
            run(query, steps, watcher);
            answer = query.answer();
            expanded = query.expanded();
            reached = expanded == 0 ? 0 : query.explorer().reached();
            query = answer == null ? query : null;
        }
        return Optional.ofNullable(answer);
    }

    private static void run(Query query, int steps, @Nullable Consumer<? super Cell> watcher) {
        for (int left = steps; left > 0 && query.answer() == null; query.review()) {
            int taken = query.advance(watcher == null ? left : 1);
            if (watcher != null && taken > 0) {
                watcher.accept(query.explorer().current());
            }
            left -= taken;
        }
    }
}
