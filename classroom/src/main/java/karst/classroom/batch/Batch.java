package karst.classroom.batch;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import karst.text.Refusal;

/**
 * A batch of runs with consecutive seeds. If each result follows from its seed alone, then so does all that comes of a
 * batch, even its failure, on any number of threads. Memory follows the threads, not the runs.
 *
 * @param firstSeed the seed of run 0
 * @param runs how many there are
 * @param threads how many may go on at once
 */
public record Batch(long firstSeed, long runs, int threads) {
    private static final int MOST_THREADS = 256;

    /** How far the others may get ahead of a slow run. */
    private static final int WAITING_RESULTS_PER_THREAD = 1_024;

    /** Refuses what {@code --threads} and {@code --seed} cannot be. */
    public Batch {
        checkThreads(threads);
        checkSeeds(firstSeed, runs);
    }

    /**
     * Does one run after another, on one thread.
     *
     * @param <R> what comes of a run
     */
    @FunctionalInterface
    public interface Worker<R> extends AutoCloseable {
        /** Does a run. To throw is to end the batch, so a run that may fail alone says that in its result. */
        R run(long seed) throws IOException, InterruptedException;

        @Override
        default void close() throws IOException {}
    }

    /**
     * Takes the results in the order of their seeds: one at a time, but on any thread.
     *
     * @param <R> what comes of a run
     */
    @FunctionalInterface
    public interface Sink<R> {
        /** Takes the next. */
        void accept(R result) throws IOException;
    }

    /** Returns a thread for each core. */
    public static int allCores() {
        return Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
    }

    /** Returns the value of {@code --threads}, or refuses it. */
    public static int checkThreads(long threads) {
        if (threads < 1 || threads > MOST_THREADS) {
            throw new Refusal("--threads " + threads + " is not from 1 to " + MOST_THREADS);
        }
        return (int) threads;
    }

    /** Refuses a {@code --seed} that so many consecutive seeds cannot start from. */
    public static void checkSeeds(long firstSeed, long runs) {
        if (runs > 0 && firstSeed > Long.MAX_VALUE - (runs - 1)) {
            throw new Refusal("--seed " + firstSeed + " leaves no room for " + runs + " seeds that fit in 64 bits");
        }
    }

    /**
     * Does every run, and returns once the workers are closed. What the earliest run to fail has thrown is thrown
     * here, after all the results before it were taken.
     *
     * @param workers is called once on each thread
     */
    public <R> void run(Supplier<? extends Worker<R>> workers, Sink<R> sink) throws IOException, InterruptedException {
        ReorderBuffer<R> buffer = new ReorderBuffer<>(runs, threads * WAITING_RESULTS_PER_THREAD, sink);
        List<Thread> pool = new ArrayList<>();
        try {
            while (pool.size() < Math.min(threads, runs)) {
                Thread thread = new Thread(() -> work(workers, buffer), "batch-" + pool.size());
                thread.setDaemon(true);
                pool.add(thread);
                thread.start();
            }
            buffer.awaitEnd();
        } finally {
            if (!buffer.isComplete()) {
                pool.forEach(Thread::interrupt);
            }
            for (Thread thread : pool) {
                thread.join();
            }
        }
    }

    private <R> void work(Supplier<? extends Worker<R>> workers, ReorderBuffer<R> buffer) {
        long run = 0;
        try (Worker<R> worker = workers.get()) {
            while ((run = buffer.claim()) != ReorderBuffer.NONE) {
                buffer.deliver(run, worker.run(firstSeed + run));
            }
        } catch (IOException | InterruptedException | RuntimeException | Error failure) {
            buffer.fail(run, failure);
        }
    }
}
