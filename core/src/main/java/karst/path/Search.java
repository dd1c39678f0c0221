package karst.path;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import karst.maze.Cell;

/**
 * A search for a shortest route that is advanced a slice at a time, so that no frame has to wait for all of it.
 *
 * <pre>{@code
 * Search search = finder.begin(start, goal);
 * search.advance(500).ifPresent(unit::follow);  // once a frame
 * }</pre>
 *
 * <p>The maze and a {@link CostMap} may be edited between slices: the search then starts again, and its counts with it,
 * so an answer is always for the maze as it is now. It has the budget that {@link PathFinder} describes, and holds its
 * memory until it is dropped. Use it on one thread at a time.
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

    private final Query query;
    private final Cell start;
    private final boolean mayUsePreparation;
    private final LongSupplier versions;
    private long version;
    private boolean begun;

    /** The query holds the goals. The versions are a number that changes with every edit. */
    Search(Query query, Cell start, boolean mayUsePreparation, LongSupplier versions) {
        this.query = query;
        this.start = start;
        this.mayUsePreparation = mayUsePreparation;
        this.versions = versions;
    }

    /**
     * Expands at most so many more cells, and returns the answer if there is one by then.
     *
     * @throws IllegalArgumentException if the number is negative
     */
    public Optional<Route> advance(int steps) {
        catchUp(steps);
        for (int left = steps; left > 0 && query.answer() == null; query.review()) {
            left -= query.advance(left);
        }
        return Optional.ofNullable(query.answer());
    }

    /**
     * Advances, and tells a watcher of each cell that is expanded, in order. The watcher must not edit the maze.
     *
     * @throws IllegalArgumentException if the number is negative
     */
    public Optional<Route> advance(int steps, Consumer<? super Cell> watcher) {
        catchUp(steps);
        for (int left = steps; left > 0 && query.answer() == null; query.review()) {
            if (query.advance(1) == 1) {
                watcher.accept(query.explorer().current());
                left--;
            }
        }
        return Optional.ofNullable(query.answer());
    }

    /** Returns how many cells have been taken from the queue, the goal among them. */
    public long getExpandedCount() {
        return query.expanded();
    }

    /** Returns how many cells have been queued, expanded since or not. Memory is proportional to this. */
    public long getReachedCount() {
        return query.expanded() == 0 ? 0 : query.explorer().reached();
    }

    private void catchUp(int steps) {
        if (steps < 0) {
            throw new IllegalArgumentException("a search cannot advance by " + steps + " steps");
        }
        if (!begun || version != versions.getAsLong()) {
            version = versions.getAsLong();
            query.begin(start, mayUsePreparation);
            begun = true;
        }
    }
}
