package karst.classroom.agent;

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
 * Runs one agent at a time within its limits, and starts another whenever the last was stopped.
 *
 * <p>A job is done on a second thread while the caller's watches, because neither a read from a pipe nor a user's code
 * can always be interrupted: a thread that is stuck is left behind. A job may be a whole game, so that commands pass
 * between no threads.
 */
public final class AgentSupervisor implements AutoCloseable {
    private final AgentFactory factory;
    private final Duration timeout;
    private final AgentLog log;

    /** The second thread, and those that a Java agent starts from it. */
    private final ThreadGroup threads = new AgentThreadGroup();

    private @Nullable Hosted hosted;
    private volatile boolean busy;
    private boolean closed;

    /**
     * Something to do with the agent.
     *
     * @param <T> what comes of it
     */
    @FunctionalInterface
    public interface Job<T> {
        T doWith(RunningAgent agent) throws AgentFault, InterruptedException;
    }

    private record Hosted(RunningAgent agent, AgentLimits limits, ExecutorService thread) {}

    /** Takes the timeout for one answer. The agent is started by the first job. */
    public AgentSupervisor(AgentFactory factory, Duration timeout, AgentLog log) {
        this.factory = factory;
        this.timeout = timeout;
        this.log = log;
    }

    /** Does a job. After a fault, the caller must call {@link #stopAgent}. */
    public <T> T call(Job<T> job) throws AgentFault, InterruptedException {
        Hosted current = startIfNeeded();
        if (factory.isTrusted()) {
            return job.doWith(current.agent());
        }
        busy = true;
        T outcome = await(submit(job, current), current);
        busy = false;
        return outcome;
    }

    private synchronized <T> Future<T> submit(Job<T> job, Hosted current) throws InterruptedException {
        checkOpen();
        return current.thread().submit(() -> job.doWith(current.agent()));
    }

    private static <T> T await(Future<T> outcome, Hosted current) throws AgentFault, InterruptedException {
        while (true) {
            try {
                return outcome.get(AgentLimits.TICK.toMillis(), MILLISECONDS);
            } catch (TimeoutException | OutOfMemoryError notYet) {
                // An agent that fills the heap may leave no room even to say that the time is up.
                current.limits().tick(current.agent());
            } catch (ExecutionException failure) {
                throw failure.getCause() instanceof OutOfMemoryError full
                        ? current.agent().faultOf(full)
                        : faultIn(failure.getCause());
            }
        }
    }

    /** Returns the agent's fault; or throws, if what went wrong was not its doing. */
    private static AgentFault faultIn(@Nullable Throwable thrown) throws InterruptedException {
        if (thrown instanceof AgentFault fault) {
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

    private synchronized Hosted startIfNeeded() throws InterruptedException {
        checkOpen();
        if (hosted == null) {
            AgentLimits limits = new AgentLimits(timeout, log);
            hosted = new Hosted(
                    factory.starter().apply(limits), limits, Executors.newSingleThreadExecutor(this::newThread));
        }
        return hosted;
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

    /** Returns what the latest game has made necessary. */
    public synchronized RunningAgent.Recovery recovery() {
        return hosted == null ? RunningAgent.Recovery.RESTART : hosted.agent().recovery();
    }

    /** Stops the agent, whatever it is doing. */
    public synchronized void stopAgent() {
        if (hosted != null) {
            hosted.agent().stop();
            hosted.thread().shutdown();
            threads.interrupt();
            hosted = null;
        }
        busy = false;
    }

    @Override
    public synchronized void close() {
        closed = true;
        try {
            if (hosted != null && !busy) {
                hosted.agent().shutDown();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        } finally {
            stopAgent();
        }
    }

    /** Keeps quiet about a thread that was merely stopped, or starved by an agent that will forfeit for it. */
    private static final class AgentThreadGroup extends ThreadGroup {
        AgentThreadGroup() {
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
