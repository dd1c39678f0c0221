package karst.editor.document;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import karst.maze.Area;
import karst.maze.ChunkedMaze;
import karst.memory.MemoryBudget;
import karst.text.Refusal;
import karst.view.map.Areas;

/**
 * The undo and redo stacks, through which every change to a document is made. An edit is all the changes up to a
 * {@link #commit}, such as those of one stroke. The oldest edits are dropped beyond a count and a size in bytes, but
 * never the latest.
 */
public final class UndoHistory {
    static final int MOST_EDITS = 1_000;

    /** Over a background each filled cell is computed, kept and stored, and more than these would stall the window. */
    private static final long MOST_CELLS_OVER_BACKGROUND = 1 << 24;

    private static final int CHUNK = 64;
    private static final int BYTES_PER_STEP = 160;
    private static final long MOST_BYTES = 64 << 20;

    private final ChunkedMaze maze;
    private final long mostBytes;
    private final Deque<Edit> done = new ArrayDeque<>();
    private final Deque<Edit> undone = new ArrayDeque<>();
    private final List<Step> pending = new ArrayList<>();

    /** The size of the edits that are done. Those undone were once among them, so the two never pass the limit. */
    private long bytes;

    private long state;
    private long statesSeen;

    private record Step(Runnable redo, Runnable undo, long bytes) {}

    private record Edit(List<Step> steps, long stateBefore, long stateAfter) {
        long bytes() {
            return steps.stream().mapToLong(Step::bytes).sum();
        }
    }

    UndoHistory(ChunkedMaze maze) {
        this(maze, Math.min(MOST_BYTES, MemoryBudget.heapBytes() / 8));
    }

    UndoHistory(ChunkedMaze maze, long mostBytes) {
        this.maze = maze;
        this.mostBytes = mostBytes;
    }

    /**
     * Opens or blocks a rectangle, as part of the edit under way.
     *
     * @throws Refusal if it is too large for an endless maze; nothing has changed then
     */
    public void fill(Area area, boolean open) {
        // A thin fill stores a chunk for every 64 of its cells, so it counts as that wide.
        long rows = Math.max(CHUNK, area.bottom() - area.top() + 1L);
        long columns = Math.max(CHUNK, area.right() - area.left() + 1L);
        if (maze.getBackground().isPresent() && rows * columns > MOST_CELLS_OVER_BACKGROUND) {
            throw new Refusal("an endless maze stores every cell of a fill, so fill at most "
                    + String.format(Locale.ROOT, "%,d", MOST_CELLS_OVER_BACKGROUND)
                    + " cells at a time, and less of a thin line");
        }
        AreaSnapshot before = new AreaSnapshot(maze, area);
        Runnable fill = () -> maze.fill(Areas.first(area), Areas.last(area), open);
        long version = maze.getVersion();
        fill.run();
        if (maze.getVersion() != version) {
            pending.add(new Step(fill, before::restore, before.bytes()));
        }
    }

    /**
     * Sets the cost of a rectangle, as part of the edit under way.
     *
     * @throws Refusal if it is too large; nothing has changed then
     */
    public void fill(EditableCosts terrain, Area area, double cost) {
        terrain.replace(area, cost)
                .map(before -> new Step(
                        () -> terrain.replace(area, cost),
                        () -> terrain.restore(area, before),
                        BYTES_PER_STEP
                                + before.stream()
                                        .mapToLong(EditableCosts.Patch::bytes)
                                        .sum()))
                .ifPresent(pending::add);
    }

    /** Opens or blocks a region that has just been found, as part of the edit under way. */
    public void flood(FloodRegion region, boolean open) {
        flood(region, region.isOpen(), open, (area, value) -> maze.fill(Areas.first(area), Areas.last(area), value));
    }

    /** Sets the cost of a region of open cells, likewise. */
    public void flood(EditableCosts terrain, FloodRegion region, double cost) {
        flood(region, region.cost(), cost, terrain::fill);
    }

    private <T> void flood(FloodRegion region, T before, T after, BiConsumer<Area, T> fill) {
        if (!before.equals(after)) {
            Step step = new Step(
                    () -> region.forEachArea(area -> fill.accept(area, after)),
                    () -> region.forEachArea(area -> fill.accept(area, before)),
                    BYTES_PER_STEP + region.bytes());
            // Noted first, so that a flood which the heap cuts short can be undone.
            pending.add(step);
            step.redo().run();
        }
    }

    /** Replaces an immutable value of so many bytes, as part of the edit under way. */
    <T> void replace(T before, T after, Consumer<T> setter, long size) {
        if (!before.equals(after)) {
            setter.accept(after);
            pending.add(new Step(() -> setter.accept(after), () -> setter.accept(before), BYTES_PER_STEP + size));
        }
    }

    /** Ends the edit under way. One that changed nothing leaves no trace. */
    public void commit() {
        if (pending.isEmpty()) {
            return;
        }
        undone.clear();
        push(new Edit(List.copyOf(pending), state, ++statesSeen));
        pending.clear();
        while (done.size() > MOST_EDITS || (bytes > mostBytes && done.size() > 1)) {
            bytes -= done.removeLast().bytes();
        }
    }

    public boolean canUndo() {
        return !done.isEmpty();
    }

    public boolean canRedo() {
        return !undone.isEmpty();
    }

    public void undo() {
        commit();
        if (canUndo()) {
            Edit edit = done.pop();
            for (int index = edit.steps().size() - 1; index >= 0; index--) {
                edit.steps().get(index).undo().run();
            }
            bytes -= edit.bytes();
            state = edit.stateBefore();
            undone.push(edit);
        }
    }

    public void redo() {
        commit();
        if (canRedo()) {
            Edit edit = undone.pop();
            edit.steps().forEach(step -> step.redo().run());
            push(edit);
        }
    }

    /** Returns a number that comes back only when undo or redo has brought back the same cells. It begins at 0. */
    long state() {
        return pending.isEmpty() ? state : statesSeen + 1;
    }

    private void push(Edit edit) {
        done.push(edit);
        bytes += edit.bytes();
        state = edit.stateAfter();
    }
}
