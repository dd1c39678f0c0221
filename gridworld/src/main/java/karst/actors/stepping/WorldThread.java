package karst.actors.stepping;

import java.lang.reflect.InvocationTargetException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import karst.actors.runtime.TurnTracker;
import org.jspecify.annotations.Nullable;

/**
 * The one thread on which a window or a terminal runs the program's code: steps, callbacks, menu calls, and taking
 * snapshots. The screen's thread only hands it jobs, and so stays alive whatever the program does.
 */
public final class WorldThread {
    private static final long FRAME_NANOS = TimeUnit.MILLISECONDS.toNanos(16);
    private static final long LONGEST_HOLD_MILLIS = 200;
    private static final long STUCK_AFTER_NANOS = TimeUnit.SECONDS.toNanos(2);

    /** Some of the program's code. */
    @FunctionalInterface
    public interface Work {
        /** Runs it. */
        void run() throws ReflectiveOperationException;
    }

    private record Busy(String name, long since, TurnTracker turns) {}

    private final BlockingQueue<Runnable> jobs = new LinkedBlockingQueue<>();
    private final AtomicBoolean changed = new AtomicBoolean(true);
    private final Thread thread = new Thread(this::loop, "world");
    private final Work step;
    private final Work publish;
    private final Consumer<ErrorNotice> onError;
    private volatile boolean running;
    private volatile boolean closed;
    private volatile long delayNanos;
    private volatile @Nullable Busy busy;
    private volatile long steps;

    // The thread's own.
    private boolean mayRun;
    private long lastStep = System.nanoTime();
    private long nextSnapshot = System.nanoTime();

    /** Makes the thread here and now, so that it inherits the calling thread's run and class loader. */
    public WorldThread(Work step, Work publish, Consumer<ErrorNotice> onError) {
        this.step = step;
        this.publish = publish;
        this.onError = onError;
        thread.setDaemon(true);
    }

    /** Starts the thread. */
    public void start() {
        thread.start();
    }

    /** Has the thread end after its present job, which is interrupted. */
    public void close() {
        closed = true;
        thread.interrupt();
    }

    /** Queues work, under a name for use if it goes wrong. A snapshot follows. */
    public void submit(String name, Work work) {
        jobs.add(() -> {
            attempt(name, work);
            changed.set(true);
        });
    }

    /**
     * Queues work that Swing's thread waits for, though never for long. Games that step from a Swing timer count on it
     * not firing in the middle of their {@code keyPressed}.
     */
    public void submitWithSwingHeld(String name, Work work) {
        submit(name, () -> {
            CountDownLatch held = new CountDownLatch(1);
            CountDownLatch done = new CountDownLatch(1);
            SwingUtilities.invokeLater(() -> {
                held.countDown();
                awaitBriefly(done);
            });
            awaitBriefly(held);
            try {
                work.run();
            } finally {
                done.countDown();
            }
        });
    }

    private static void awaitBriefly(CountDownLatch latch) {
        try {
            latch.await(LONGEST_HOLD_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }

    /** Queues one step. */
    public void stepOnce() {
        jobs.add(this::step);
    }

    /** Asks for a snapshot soon. Any thread may, as often as it likes. */
    public void requestSnapshot() {
        if (!changed.getAndSet(true)) {
            wake();
        }
    }

    /** Starts or stops stepping. */
    public void setRunning(boolean run) {
        running = run;
        wake();
    }

    /** Is called on this thread once the world is in view, so that a game which starts itself does not begin unseen. */
    public void allowRunning() {
        if (!mayRun) {
            mayRun = true;
            lastStep = System.nanoTime();
        }
    }

    /** Tells whether it steps again and again. */
    public boolean isRunning() {
        return running;
    }

    /** Sets the time from one step to the next. */
    public void setDelay(Duration delay) {
        delayNanos = delay.toNanos();
        wake();
    }

    /** Returns the time from one step to the next. */
    public Duration delay() {
        return Duration.ofNanos(delayNanos);
    }

    /** Returns how many steps have begun. */
    public long steps() {
        return steps;
    }

    /** Says where the thread is, if it has been at one job for long. Waiting for the user in a dialog is not stuck. */
    public Optional<ErrorNotice> stuck() {
        Busy now = busy;
        if (now == null || System.nanoTime() - now.since() < STUCK_AFTER_NANOS) {
            return Optional.empty();
        }
        return isInDialog()
                ? Optional.empty()
                : Optional.of(ErrorNotice.stuck(now.name(), now.turns().actor(), thread.getStackTrace()));
    }

    /** Publishes from the calling thread if this one is in a dialog, so that "X wins" appears over the winning move. */
    public void publishIfInDialog() {
        if (busy != null && changed.get() && isInDialog()) {
            changed.set(false);
            try {
                publish.run();
            } catch (ReflectiveOperationException | RuntimeException notNow) {
                changed.set(true); // The world's own thread will meet it again, and report it.
            }
        }
    }

    private boolean isInDialog() {
        return Arrays.stream(thread.getStackTrace())
                .anyMatch(frame -> frame.getClassName().equals("java.awt.Dialog"));
    }

    /** Has the thread see what is due. */
    private void wake() {
        jobs.add(() -> {});
    }

    private void loop() {
        while (!closed) {
            Runnable job = next();
            if (job != null) {
                job.run();
            }
            if (running && mayRun && System.nanoTime() - lastStep >= delayNanos) {
                step();
            }
            long began = System.nanoTime();
            if (began - nextSnapshot >= 0 && changed.getAndSet(false)) {
                attempt("Drawing", publish);
                // However much there is to see, snapshots take no more than a third of the time.
                nextSnapshot = began + Math.max(FRAME_NANOS, 3 * (System.nanoTime() - began));
            }
        }
    }

    /** Waits for a job, but only until the next step or snapshot is due. */
    private @Nullable Runnable next() {
        long now = System.nanoTime();
        long untilStep = (running && mayRun) ? lastStep + delayNanos - now : Long.MAX_VALUE;
        try {
            return jobs.poll(
                    Math.min(untilStep, changed.get() ? nextSnapshot - now : Long.MAX_VALUE), TimeUnit.NANOSECONDS);
        } catch (InterruptedException closingOrTheProgramsOwn) {
            return null;
        }
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Only this thread writes it.
    private void step() {
        lastStep = System.nanoTime();
        attempt("Step " + ++steps, step);
        changed.set(true);
    }

    private void attempt(String name, Work work) {
        TurnTracker turns = TurnTracker.ofThisThread();
        turns.endTurn();
        busy = new Busy(name, System.nanoTime(), turns);
        try {
            work.run();
        } catch (Throwable thrown) {
            running = false;
            Throwable failure = (thrown instanceof InvocationTargetException && thrown.getCause() != null)
                    ? thrown.getCause()
                    : thrown;
            if (!closed) {
                onError.accept(ErrorNotice.thrown(name, turns.actor(), failure));
            }
        } finally {
            busy = null;
        }
    }
}
