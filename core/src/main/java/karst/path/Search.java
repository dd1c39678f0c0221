package karst.path;

import java.util.Optional;
import java.util.function.Consumer;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import org.jspecify.annotations.Nullable;

/**
 * A search for a shortest route that is advanced a slice at a time, so that no frame has to wait for all of it.
 *
 * <pre>{@code
 * Search search = finder.begin(start, goal);
 * search.advance(500).ifPresent(unit::follow);  // once a frame
 * }</pre>
 *
 * <p>The maze may be edited between slices: the search then starts again, and its counts with it, so an answer is
 * always for the maze as it is now. It has the budget that {@link PathFinder} describes, and holds its memory until it
 * is dropped. Use it on one thread at a time.
 */
public final class Search {
    /** A search that has taken this many steps may be outside a locked room, which is quicker to see from within. */
    private static final int STEPS_BEFORE_SCOUTING = 1 << 10;

    private static final int MOST_SCOUTED_NODES = 1 << 16;

    /** The ways of searching that can be compared. All find equally short routes. */
    public enum Algorithm {
        /** Expands every cell that is nearer to the start than the goal is. */
        DIJKSTRA,

        /** Expands only cells that could lie on a shortest route if the rest of the way were open. */
        A_STAR,

        /** Is A*, but expands only the cells where a route may have to turn. */
        JUMP_POINT
    }

    private final ChunkedMaze maze;
    private final Terrain terrain;
    private final JumpSearch forward;
    private final @Nullable JumpSearch scout;
    private final Cell start;
    private final Cell goal;
    private final int budget;

    private long version;
    private long expanded;
    private boolean scouting;
    private @Nullable Route answer;

    /** The scout, if there is one, searches from the goal, only to notice that it is shut in. */
    Search(
            ChunkedMaze maze,
            Terrain terrain,
            JumpSearch forward,
            @Nullable JumpSearch scout,
            Cell start,
            Cell goal,
            int budget) {
        this.maze = maze;
        this.terrain = terrain;
        this.forward = forward;
        this.scout = scout;
        this.start = start;
        this.goal = goal;
        this.budget = budget;
        restart();
    }

    /**
     * Expands at most so many more cells, and returns the answer if there is one by then.
     *
     * @throws IllegalArgumentException if the number is negative
     */
    public Optional<Route> advance(int steps) {
        return advance(steps, cell -> {});
    }

    /**
     * Advances, and tells a watcher of each cell that is expanded, in order. The watcher must not edit the maze.
     *
     * @throws IllegalArgumentException if the number is negative
     */
    public Optional<Route> advance(int steps, Consumer<? super Cell> watcher) {
        if (steps < 0) {
            throw new IllegalArgumentException("a search cannot advance by " + steps + " steps");
        }
        if (version != maze.getVersion()) {
            restart();
        }
        for (int step = 0; step < steps && answer == null; step++) {
            answer = step(watcher);
        }
        return Optional.ofNullable(answer);
    }

    /** Returns how many cells have been taken from the queue, the goal among them. */
    public long getExpandedCount() {
        return expanded;
    }

    /** Returns how many cells have been queued, expanded since or not. Memory is proportional to this. */
    public long getReachedCount() {
        return forward.nodeCount();
    }

    private void restart() {
        boolean startIsOpen = maze.isOpen(start.row(), start.col());
        boolean goalIsOpen = maze.isOpen(goal.row(), goal.col());
        answer = startIsOpen && goalIsOpen ? null : Route.UNREACHABLE;
        version = maze.getVersion();
        expanded = 0;
        scouting = true;
        terrain.catchUp();
        forward.begin(start, goal);
        if (scout != null) {
            scout.begin(goal, start);
        }
    }

    private @Nullable Route step(Consumer<? super Cell> watcher) {
        if (forward.nodeCount() > budget) {
            return Route.GAVE_UP;
        }
        boolean arrived = forward.step();
        expanded++;
        watcher.accept(forward.currentCell());
        if (arrived) {
            return forward.route();
        }
        return forward.isExhausted() || scoutIsShutIn() ? Route.UNREACHABLE : null;
    }

    private boolean scoutIsShutIn() {
        if (scout == null || !scouting || expanded < STEPS_BEFORE_SCOUTING) {
            return false;
        }
        boolean arrived = scout.step();
        scouting = !arrived && scout.nodeCount() < Math.min(budget / 16, MOST_SCOUTED_NODES);
        return !arrived && scout.isExhausted();
    }
}
