package karst.path.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;

/**
 * Runs a long job a slice at a time. The job is written as a sequence of loops, whose rounds are short. Whatever a
 * round schedules runs before anything that was waiting, so loops nest as they do in plain code.
 *
 * <p>Work is counted and never timed, so the same calls always do the same. A unit of it is about one reading of an
 * array. For one thread at a time.
 */
public final class Schedule {
    /** So much work takes about as long as a search takes to expand a cell. */
    public static final int WORK_PER_STEP = 64;

    /** A round should take no more steps than this. */
    public static final int STEPS_PER_ROUND = 256;

    private static final int WORK_PER_ROUND = 16;
    private static final int WORK_PER_RANGE = STEPS_PER_ROUND * WORK_PER_STEP;

    /** Handles the indices from one up to another. */
    @FunctionalInterface
    public interface RangeAction {
        void run(int from, int to);
    }

    /** The loops that are waiting, the next one last. */
    private final List<BooleanSupplier> waiting = new ArrayList<>();

    private final List<BooleanSupplier> added = new ArrayList<>();

    // The work of this slice, and that of all before it.
    private long spent;
    private long spentBefore;

    /** Schedules a round again and again, until it returns false. */
    public void repeat(BooleanSupplier round) {
        added.add(round);
    }

    public void once(Runnable action) {
        repeat(() -> {
            action.run();
            return false;
        });
    }

    /** Schedules a round for each index from 0, which counts its own work. */
    public void forEach(int count, IntConsumer round) {
        int[] next = {0};
        if (count > 0) {
            repeat(() -> {
                round.accept(next[0]++);
                return next[0] < count;
            });
        }
    }

    /** Schedules a loop over some indices, each of which takes so much work. */
    public void forRanges(int from, int to, int workEach, RangeAction action) {
        int length = Math.max(1, WORK_PER_RANGE / workEach);
        forEach((to - from + length - 1) / length, range -> {
            int first = from + range * length;
            int count = Math.min(length, to - first);
            action.run(first, first + count);
            spend((long) count * workEach);
        });
    }

    public void spend(long work) {
        spent += work;
    }

    /** Returns the steps that all its work has taken. */
    public long steps() {
        return (spentBefore + spent) / WORK_PER_STEP;
    }

    public boolean isDone() {
        return waiting.isEmpty() && added.isEmpty();
    }

    /** Drops all that is scheduled. A round may call this. */
    public void cancel() {
        waiting.clear();
        added.clear();
    }

    /** Works for about so many steps, or to the end, and returns how many that was. It may overrun by a round. */
    public int advance(int steps) {
        spentBefore += spent;
        spent = 0;
        while (spent < (long) steps * WORK_PER_STEP && !isDone()) {
            while (!added.isEmpty()) {
                waiting.add(added.remove(added.size() - 1));
            }
            spent += WORK_PER_ROUND;
            if (!waiting.get(waiting.size() - 1).getAsBoolean() && !waiting.isEmpty()) {
                waiting.remove(waiting.size() - 1);
            }
        }
        return (int) Math.min(steps, spent / WORK_PER_STEP);
    }

    public void finish() {
        while (!isDone()) {
            advance(Integer.MAX_VALUE);
        }
    }
}
