package karst.classroom.batch;

import java.util.Objects;
import java.util.function.Supplier;
import karst.runner.execute.HeapGuard;
import karst.runner.execute.HeapReserve;
import org.jspecify.annotations.Nullable;

/**
 * A readers-writer lock on the heap that a batch's runs share, and the rule for retrying a run. When the heap fills,
 * nobody can tell whose fault it is. So a run whose result is in doubt starts again alone, and only then can it fail.
 *
 * <p>Unlike a {@code ReadWriteLock} it makes no object, so a thread can wait here while the heap is full.
 */
public final class SharedHeap {
    private final boolean hasNeighbours;
    private int running;

    /** How many run alone or wait to. While there are any, no other starts. */
    private int exclusive;

    /**
     * One try at a run.
     *
     * @param <R> what comes of it
     */
    public interface Attempt<R> extends AutoCloseable {
        /** Does it, either with the heap to itself or beside others. */
        R run(boolean alone) throws InterruptedException;

        /** Tells whether a neighbour may be to blame for the result. */
        boolean isInDoubt(R result);

        /** Returns the result if {@link #run} ran out of memory. It is made beforehand, while there is room. */
        R outOfMemory();

        @Override
        default void close() {}
    }

    /** Makes the lock. Without neighbours, a run's first attempt is already alone, and so its only one. */
    public SharedHeap(boolean hasNeighbours) {
        this.hasNeighbours = hasNeighbours;
        HeapGuard.enable();
    }

    /** Does a run beside the others, and again alone if it ran out of memory or its result is in doubt. */
    public <R> R run(Supplier<? extends Attempt<R>> attempts) throws InterruptedException {
        R result = hasNeighbours ? runLocked(attempts, false) : null;
        return result != null ? result : Objects.requireNonNull(runLocked(attempts, true));
    }

    /** Returns null if it was not alone, and there is no result to rely on. Nothing is allocated outside the lock. */
    private <R> @Nullable R runLocked(Supplier<? extends Attempt<R>> attempts, boolean alone)
            throws InterruptedException {
        lock(alone);
        try {
            if (alone) {
                HeapGuard.awaitRecovery();
            }
            try (Attempt<R> attempt = attempts.get()) {
                R result = resultOf(attempt, alone);
                return (alone || !attempt.isInDoubt(result)) ? result : null;
            }
        } catch (OutOfMemoryError full) {
            if (alone) {
                throw full;
            }
            HeapReserve.release();
            return null;
        } finally {
            unlock(alone);
        }
    }

    private static <R> R resultOf(Attempt<R> attempt, boolean alone) throws InterruptedException {
        try {
            return attempt.run(alone);
        } catch (OutOfMemoryError full) {
            HeapReserve.release();
            if (!alone) {
                throw full;
            }
            return attempt.outOfMemory();
        }
    }

    /** Waits for a share of the heap, or for all of it. An interrupt is kept for later. */
    public synchronized void lock(boolean alone) {
        if (alone) {
            exclusive++;
        }
        boolean interrupted = false;
        while (alone ? running > 0 : exclusive > 0) {
            try {
                wait();
            } catch (InterruptedException later) {
                interrupted = true;
            }
        }
        running++;
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Gives back what was locked with the same argument. */
    public synchronized void unlock(boolean alone) {
        running--;
        if (alone) {
            exclusive--;
        }
        notifyAll();
    }
}
