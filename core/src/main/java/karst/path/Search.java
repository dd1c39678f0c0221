package karst.path;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import karst.maze.Cell;
import karst.path.query.SlicedQuery;
import org.jspecify.annotations.Nullable;

/**
 * A search for a shortest route that is advanced a slice at a time, so that no frame has to wait for all of it.
 *
 * <pre>{@code
 * Search search = finder.begin(start, goal);
 * search.advance(500).ifPresent(unit::follow);  // once a frame
 * }</pre>
 *
 * <p>The maze, its costs and its links may change between slices, in every frame if need be. A route can always be
 * walked, and costs what it says, at the moment when it is returned. It is a cheapest one too, unless changes that
 * could matter came both during the search and during a second one that checks it; or a lambda's cost fell off the
 * route, which nothing announces. If changes all over its way spoil a dozen searches in turn, it gives up.
 *
 * <p>Working out which cells are joined, and smoothing, are sliced like the search itself. Only listing the route and
 * checking it are done at once, in time linear in its length. It takes memory from the {@linkplain
 * PathOptions#withMemory budget} until it ends or is dropped. Use it on one thread at a time.
 */
public final class Search {

    /** The ways of searching that can be compared. All find equally short routes. */
    public enum Algorithm {
        /** Expands every cell that is nearer to the start than the goal is. */
        DIJKSTRA,

        /** Expands only cells that could lie on a shortest route if the rest of the way were open. */
        A_STAR,

        /** Is A*, but expands only the cells where a route may have to turn. It needs squares without costs. */
        JUMP_POINT
    }

    private final SlicedQuery query;
    private SlicedQuery.@Nullable Answer answer;
    private @Nullable Route route;

    Search(SlicedQuery query) {
        this.query = query;
    }

    /**
     * Expands at most so many more cells, or does other work that takes as long, and returns the answer if there is one
     * by then. After that, it returns the same until a change may have outdated it, and then searches again.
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

    /** Returns how many cells have been taken from the queue, the goal among them, in all its searches. */
    public long expandedCount() {
        return query.expanded();
    }

    /** Returns how many cells have been queued, expanded since or not. A cell by cell search may queue one twice. */
    public long reachedCount() {
        return query.reached();
    }

    static int checkedSteps(int steps) {
        if (steps < 0) {
            throw new IllegalArgumentException("a search cannot advance by " + steps + " steps");
        }
        return steps;
    }

    private Optional<Route> advanceWatched(int steps, @Nullable Consumer<? super Cell> watcher) {
        SlicedQuery.Answer latest = query.advance(checkedSteps(steps), watcher);
        if (!Objects.equals(latest, answer)) {
            answer = latest;
            route = latest == null ? null : new Route(latest.outcome(), latest.path());
        }
        return Optional.ofNullable(route);
    }
}
