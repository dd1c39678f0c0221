package karst.maze;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One fill of a {@link QuadTree}. It remembers each step that it has taken, so equal steps give the same object. */
final class QuadTreeFill {
    private final boolean present;
    private final Map<Step, QuadTree> done = new HashMap<>();

    /** Filling an area, measured from the square's own corner. */
    private record Step(QuadTree before, int level, Area area) {}

    private QuadTreeFill(boolean present) {
        this.present = present;
    }

    /** Returns a square with the cells of an area added or removed. */
    static QuadTree of(QuadTree before, int level, Area area, boolean present) {
        return new QuadTreeFill(present).take(new Step(before, level, area));
    }

    private QuadTree take(Step step) {
        if (present ? step.before().isFull() : step.before().isEmpty()) {
            return step.before();
        }
        int last = (int) ((1L << step.level()) - 1);
        if (step.area().equals(new Area(0, 0, last, last))) {
            return present ? QuadTree.FULL : QuadTree.EMPTY;
        }
        QuadTree after = done.get(step);
        if (after == null) {
            after = step.level() == Chunks.SHIFT ? inChunk(step) : inQuarters(step);
            // A fill only adds or only removes, so the same count is the same cells, and the old object may be shared.
            after = after.count(step.level()) == step.before().count(step.level()) ? step.before() : after;
            done.put(step, after);
        }
        return after;
    }

    private QuadTree inChunk(Step step) {
        long[] words = new long[Chunks.SIDE];
        for (int line = 0; line < Chunks.SIDE; line++) {
            long mask = Chunks.maskOf(step.area(), line, 0);
            words[line] =
                    present ? step.before().word(line) | mask : step.before().word(line) & ~mask;
        }
        return QuadTree.ofWords(words);
    }

    private QuadTree inQuarters(Step step) {
        int half = 1 << (step.level() - 1);
        QuadTree[] quarters = new QuadTree[4];
        for (int index = 0; index < quarters.length; index++) {
            int top = (index >> 1) * half;
            int left = (index & 1) * half;
            QuadTree before = step.before().quarter(index);
            quarters[index] = step.area()
                    .overlap(new Area(top, left, top + (half - 1), left + (half - 1)))
                    .map(part -> take(new Step(before, step.level() - 1, part.moved(-top, -left))))
                    .orElse(before);
        }
        return QuadTree.ofQuarters(List.of(quarters), step.level());
    }
}
