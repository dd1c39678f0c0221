package karst.app.arena;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import karst.runner.execute.RunStopped;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one contestant at a time, and starts another whenever the last was dismissed.
 *
 * <p>A job is done on a second thread while the caller's watches, because neither a read from a pipe nor a user's code
 * can always be interrupted: a thread that is stuck is left behind. A job may be a whole game, so that commands pass
 * between no threads.
 */
final class Supervisor implements AutoCloseable {
    private final Entrant entrant;
    private final Duration timeout;
    private final Chatter chatter;

    /** The second thread, and those that a Java agent starts from it. */
    private final ThreadGroup threads = new QuietThreads();

    private @Nullable Post post;
    private volatile boolean busy;
    private boolean closed;

    /**
     * Something to do with the contestant.
     *
     * @param <T> what comes of it
     */
    @FunctionalInterface
    interface Job<T> {
        T doWith(Contestant contestant) throws Fault, InterruptedException;
    }

    private record Post(Contestant contestant, Leash leash, ExecutorService thread) {}

    Supervisor(Entrant entrant, Duration timeout, Chatter chatter) {
        this.entrant = entrant;
        this.timeout = timeout;
        this.chatter = chatter;
    }

    /** Does a job. After a fault, the caller must {@link #dismiss} the contestant. */
    <T> T watch(Job<T> job) throws Fault, InterruptedException {
        Post current = post();
        if (entrant.isTrusted()) {
            return job.doWith(current.contestant());
        }
        busy = true;
        T outcome = await(submit(job, current), current);
        busy = false;
        return outcome;
    }

    private synchronized <T> Future<T> submit(Job<T> job, Post current) throws InterruptedException {
        checkOpen();
        return current.thread().submit(() -> job.doWith(current.contestant()));
    }

    private static <T> T await(Future<T> outcome, Post current) throws Fault, InterruptedException {
        while (true) {
            try {
                return outcome.get(Leash.TICK.toMillis(), MILLISECONDS);
            } catch (TimeoutException | OutOfMemoryError notYet) {
                // An agent that fills the heap may leave no room even to say that the time is up.
                current.leash().tick(current.contestant());
            } catch (ExecutionException failure) {
                throw faultIn(failure.getCause());
            }
        }
    }

    /** Returns the agent's fault; or throws, if what went wrong was not its doing. */
    private static Fault faultIn(@Nullable Throwable thrown) throws InterruptedException {
        if (thrown instanceof Fault fault) {
            return fault;
        }
        if (thrown instanceof RuntimeException own) {
            throw own;
        }
        if (thrown instanceof Error own) {
            throw own;
        }
        throw new InterruptedException("the agent was stopped");
    }

    private synchronized Post post() throws InterruptedException {
        checkOpen();
        if (post == null) {
            Leash leash = new Leash(timeout, chatter);
            post = new Post(entrant.starter().apply(leash), leash, Executors.newSingleThreadExecutor(this::newThread));
        }
        return post;
    }

    private void checkOpen() throws InterruptedException {
        if (closed) {
            throw new InterruptedException("the agent was stopped");
        }
    }

    private Thread newThread(Runnable task) {
        Thread thread = new Thread(threads, task, "agent");
        thread.setDaemon(true);
        return thread;
    }

    /** Returns what the latest game has left of the contestant. */
    synchronized Contestant.Condition condition() {
        return post == null ? Contestant.Condition.SPENT : post.contestant().condition();
    }

    /** Stops the contestant, whatever it is doing. */
    synchronized void dismiss() {
        if (post != null) {
            post.contestant().stop();
            post.thread().shutdown();
            threads.interrupt();
            post = null;
        }
        busy = false;
    }

    @Override
    public synchronized void close() {
        closed = true;
        try {
            if (post != null && !busy) {
                post.contestant().retire();
            }
        } catch (InterruptedException hurried) {
            Thread.currentThread().interrupt();
        } finally {
            dismiss();
        }
    }

    /** Keeps quiet about a thread that was merely stopped, or starved by an agent that will forfeit for it. */
    private static final class QuietThreads extends ThreadGroup {
        QuietThreads() {
            super("agent");
        }

        @Override
        public void uncaughtException(Thread thread, Throwable failure) {
            if (!(failure instanceof RunStopped || failure instanceof OutOfMemoryError)) {
                super.uncaughtException(thread, failure);
            }
        }
    }
}
