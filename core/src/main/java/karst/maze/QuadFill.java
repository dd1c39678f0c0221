package karst.maze;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One fill of a {@link Quad}. It remembers each step that it has taken, so equal steps give the same object. */
final class QuadFill {
    private final boolean present;
    private final Map<Step, Quad> done = new HashMap<>();

    /** Filling an area, measured from the square's own corner. */
    private record Step(Quad before, int level, Area area) {}

    private QuadFill(boolean present) {
        this.present = present;
    }

    /** Returns a square with the cells of an area added or removed. */
    static Quad of(Quad before, int level, Area area, boolean present) {
        return new QuadFill(present).take(new Step(before, level, area));
    }

    private Quad take(Step step) {
        if (present ? step.before().isFull() : step.before().isEmpty()) {
            return step.before();
        }
        int last = (int) ((1L << step.level()) - 1);
        if (step.area().equals(new Area(0, 0, last, last))) {
            return present ? Quad.FULL : Quad.EMPTY;
        }
        Quad after = done.get(step);
        if (after == null) {
            after = step.level() == Chunks.SHIFT ? inChunk(step) : inQuarters(step);
            // A fill only adds or only removes, so the same count is the same cells, and the old object may be shared.
            after = after.count(step.level()) == step.before().count(step.level()) ? step.before() : after;
            done.put(step, after);
        }
        return after;
    }

    private Quad inChunk(Step step) {
        long[] words = new long[Chunks.SIDE];
        for (int line = 0; line < Chunks.SIDE; line++) {
            long mask = Chunks.maskOf(step.area(), line, 0);
            words[line] =
                    present ? step.before().word(line) | mask : step.before().word(line) & ~mask;
        }
        return Quad.ofWords(words);
    }

    private Quad inQuarters(Step step) {
        int half = 1 << (step.level() - 1);
        Quad[] quarters = new Quad[4];
        for (int index = 0; index < quarters.length; index++) {
            int top = (index >> 1) * half;
            int left = (index & 1) * half;
            Quad before = step.before().quarter(index);
            quarters[index] = step.area()
                    .overlap(new Area(top, left, top + (half - 1), left + (half - 1)))
                    .map(part -> take(new Step(before, step.level() - 1, part.moved(-top, -left))))
                    .orElse(before);
        }
        return Quad.ofQuarters(List.of(quarters), step.level());
    }
}
