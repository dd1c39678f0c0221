package karst.classroom.batch;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;

/**
 * A reorder buffer: hands out the numbers of runs, and puts their results back in order. The thread that brings the
 * result that is due passes it on, with those that waited for it, so a quick run wakes no other thread.
 *
 * @param <R> what comes of a run
 */
final class ReorderBuffer<R> {
    static final long NONE = -1;

    private final int capacity;
    private final Batch.Sink<R> sink;
    private final Map<Long, R> waiting = new HashMap<>();
    private final CountDownLatch ended = new CountDownLatch(1);

    // Always: passedOn <= claimed <= passedOn + capacity.
    private long passedOn;
    private long claimed;

    /** The number of runs, or the earliest that has failed. */
    private long end;

    private @Nullable Throwable failure;

    ReorderBuffer(long runs, int capacity, Batch.Sink<R> sink) {
        this.end = runs;
        this.capacity = capacity;
        this.sink = sink;
        signal();
    }

    /** Returns the next run, once there is room for its result; or {@link #NONE}. */
    synchronized long claim() throws InterruptedException {
        while (claimed < end && claimed - passedOn >= capacity) {
            wait();
        }
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        return claimed < end ? claimed++ : NONE;
    }

    synchronized void deliver(long run, R result) {
        waiting.put(run, result);
        try {
            for (R due; passedOn < end && (due = waiting.remove(passedOn)) != null; passedOn++) {
                sink.accept(due);
            }
        } catch (IOException | RuntimeException | Error refused) {
            fail(passedOn, refused);
        }
        signal();
    }

    synchronized void fail(long run, Throwable thrown) {
        if (failure == null || (run != NONE && run < end)) {
            end = Math.min(end, Math.max(0, run));
            failure = thrown;
        }
        signal();
    }

    private synchronized void signal() {
        notifyAll();
        if (passedOn >= end) {
            ended.countDown();
        }
    }

    synchronized boolean isComplete() {
        return passedOn == end && failure == null;
    }

    /** Waits until no more results will be passed on, and throws the failure if there is one. */
    void awaitEnd() throws IOException, InterruptedException {
        ended.await();
        rethrowFailure();
    }

    private synchronized void rethrowFailure() throws IOException, InterruptedException {
        if (failure instanceof IOException thrown) {
            throw thrown;
        }
        if (failure instanceof InterruptedException thrown) {
            throw thrown;
        }
        if (failure instanceof RuntimeException thrown) {
            throw thrown;
        }
        if (failure instanceof Error thrown) {
            throw thrown;
        }
    }
}
