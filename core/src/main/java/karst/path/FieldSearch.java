package karst.path;

import java.util.Optional;
import karst.path.field.LiveField;

/**
 * The building of a {@link FlowField}, advanced a slice at a time, so that no frame has to wait for all of it.
 *
 * <pre>{@code
 * FieldSearch search = finder.beginFlowTo(List.of(hero));
 * search.advance(10_000).ifPresent(field -> chase = field);  // once a frame
 * }</pre>
 *
 * <p>Edit the maze between slices as you like. The last slice takes those edits in, as {@link FlowField#update()} does.
 * Seeking the {@linkplain PathOptions#withNearest nearest} cells is not sliced, and nor is a field to flee by. Use it
 * on one thread at a time.
 */
public final class FieldSearch {
    private final LiveField work;
    private final FlowField field;

    FieldSearch(LiveField work, FlowField field) {
        this.work = work;
        this.field = field;
    }

    /**
     * Works for about as long as so many steps of a {@link Search} take, and returns the field if it is built by then.
     * A field takes up to a step for each cell.
     *
     * @throws IllegalArgumentException if the number is negative
     * @throws karst.maze.MazeException if the field spreads wider than 8,192 x 8,192 cells do, or outgrows the budget
     */
    public Optional<FlowField> advance(int steps) {
        return work.advance(Search.checkedSteps(steps)) ? Optional.of(field) : Optional.empty();
    }
}
