package karst.runner.execute;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;

/**
 * Finds the loop in which a thread is stuck, by sampling its stack at each of its next checkpoints. One stack trace
 * would name any line of the loop, or of what it calls, by chance. But the shallowest sample is in the method that
 * never returns, and the first line sampled in that method is the head of its outermost loop.
 */
final class LoopSampler {
    private static final int SAMPLES = 5_000;

    private final Thread thread;
    private final CountDownLatch wanted = new CountDownLatch(SAMPLES);

    /** The earliest line sampled in each method. */
    private final Map<List<String>, StackTraceElement> firstLines = new HashMap<>();

    private @Nullable List<String> outermost;
    private int leastDepth = Integer.MAX_VALUE;

    LoopSampler(Thread thread) {
        this.thread = thread;
    }

    /** Is called by any thread at a checkpoint. */
    void sample() {
        if (!Thread.currentThread().equals(thread)) {
            return;
        }
        StackTraceElement[] trace = new Throwable().getStackTrace();
        for (int index = 0; index < trace.length; index++) {
            if (StackTraces.isUsers(trace[index])) {
                add(trace[index], trace.length - index);
                break;
            }
        }
        wanted.countDown();
    }

    private synchronized void add(StackTraceElement frame, int depth) {
        List<String> method = List.of(frame.getClassName(), frame.getMethodName());
        StackTraceElement first = firstLines.get(method);
        if (first == null || frame.getLineNumber() < first.getLineNumber()) {
            firstLines.put(method, frame);
        }
        if (depth < leastDepth) {
            leastDepth = depth;
            outermost = method;
        }
    }

    /** Returns the place. A thread that comes to no checkpoint is waiting, and so stays on one line. */
    String awaitPlace(Duration longest) throws InterruptedException {
        StackTraceElement[] atFirst = thread.getStackTrace();
        wanted.await(longest.toNanos(), NANOSECONDS);
        synchronized (this) {
            StackTraceElement head = outermost == null ? null : firstLines.get(outermost);
            return head == null ? StackTraces.placeIn(atFirst) : StackTraces.placeIn(head);
        }
    }
}
