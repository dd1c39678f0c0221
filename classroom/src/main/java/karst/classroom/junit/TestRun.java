package karst.classroom.junit;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.InputStream;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import karst.actors.runtime.RunContext;
import karst.runner.execute.Execution;
import karst.runner.execute.Program;
import karst.runner.execute.StackTraces;
import karst.runner.headless.CpuClock;
import karst.text.Texts;
import org.jspecify.annotations.Nullable;

/**
 * One run of one test, in freshly loaded classes and from the seed, so that no other test can change its outcome. The
 * test runs on a thread of its own, while the caller's thread watches the clock.
 */
public final class TestRun {
    /** What JUnit may take to start, beyond the timeout, which {@code @BeforeAll} gets to itself. */
    private static final Duration START_UP = Duration.ofSeconds(3);

    private static final Duration LONGEST_SAMPLING = Duration.ofSeconds(1);
    private static final long POLL_MILLIS = 5;
    private static final long SHUTDOWN_MILLIS = 200;

    private final TestMethod test;
    private final Duration timeout;
    private final Execution execution;
    private volatile Deadline deadline;
    private volatile @Nullable TestFailure failure = new TestFailure("did not finish", null);

    private record Deadline(long since, Duration length) {}

    /** Prepares the run. The writer gets what the test and the student's code print. */
    public TestRun(TestMethod test, Program program, long seed, Duration timeout, PrintWriter printed) {
        this.test = test;
        this.timeout = timeout;
        this.execution = program.load(new RunContext(seed, shown -> () -> {}), printed);
        this.deadline = new Deadline(System.nanoTime(), timeout.plus(START_UP));
    }

    /** Returns the longest that {@link #complete} can take by the wall clock, on the busiest machine. */
    public static Duration longest(Duration timeout) {
        return timeout.multipliedBy(2).plus(START_UP).multipliedBy(CpuClock.MOST_SLOWDOWN);
    }

    /** Runs the test, stops whatever it leaves running, and returns its failure, if it fails. */
    public Optional<TestFailure> complete() throws InterruptedException {
        System.setIn(InputStream.nullInputStream()); // An earlier test may have set its own.
        // This callback runs on the thread that exits, whose stack still has the line.
        CompletableFuture<TestFailure> exit = execution
                .exited()
                .thenApply(status -> TestFailure.at(
                        StackTraces.placeIn(new Throwable().getStackTrace()), "called System.exit(" + status + ")"));
        Thread thread = execution.newThread("main", this::launch);
        CpuClock clock = new CpuClock();
        thread.start();
        try {
            while (thread.isAlive() && !exit.isDone()) {
                Deadline current = deadline;
                if (clock.nanosSpent(thread, current.since) > current.length.toNanos()) {
                    return Optional.of(timedOut(thread));
                }
                thread.join(POLL_MILLIS);
            }
            return exit.isDone() ? Optional.of(exit.join()) : Optional.ofNullable(failure);
        } finally {
            execution.cancel();
        }
    }

    /** Waits a moment for its threads to end, and tells whether they have. One inside a library cannot be stopped. */
    public boolean awaitThreads() throws InterruptedException {
        for (long waited = 0; waited < SHUTDOWN_MILLIS && execution.hasThreads(); waited += POLL_MILLIS) {
            MILLISECONDS.sleep(POLL_MILLIS);
        }
        return !execution.hasThreads();
    }

    private void launch() {
        try {
            failure = TestLauncher.run(
                            test, execution.classLoader(), () -> deadline = new Deadline(System.nanoTime(), timeout))
                    .orElse(null);
        } catch (ClassNotFoundException | RuntimeException | LinkageError thrown) {
            failure = TestFailure.of("", thrown);
        }
    }

    private TestFailure timedOut(Thread thread) throws InterruptedException {
        return TestFailure.at(
                execution.placeOfStuck(thread, Collections.min(List.of(timeout, LONGEST_SAMPLING))),
                "was still running after " + Texts.rounded((double) timeout.toNanos() / 1e9, 3) + " s");
    }
}
