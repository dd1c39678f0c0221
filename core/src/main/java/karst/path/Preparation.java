package karst.path;

import karst.path.query.FinderPreparation;

/**
 * The work of {@link PathFinder#prepare}, advanced a slice at a time, so that no frame has to wait for all of it.
 *
 * <pre>{@code
 * Preparation renewal = finder.beginPrepare();
 * boolean ended = renewal.advance(20_000);  // once a frame
 * }</pre>
 *
 * <p>Ask for routes and edit the maze between slices as you like. What the finder had prepared before serves until this
 * ends, unless the {@linkplain PathOptions#withMemory budget} cannot hold both. The first slices copy the maze, and
 * later edits count as made after preparing, so they never hold it up.
 *
 * <p>It takes memory from the budget until it ends or is dropped. Use it on one thread at a time.
 */
public final class Preparation {
    private final FinderPreparation work;

    Preparation(FinderPreparation work) {
        this.work = work;
    }

    /**
     * Works for about as long as so many steps of a {@link Search} take, and tells whether it has ended. Steps are
     * counted and never timed, so the same calls always do the same.
     *
     * @throws IllegalArgumentException if the number is negative
     */
    public boolean advance(int steps) {
        work.schedule().advance(Search.checkedSteps(steps));
        return work.schedule().isDone();
    }

    /** Tells whether it has ended with the finder prepared, as {@link PathFinder#prepare} does. */
    public boolean succeeded() {
        return work.schedule().isDone() && work.succeeded();
    }
}
