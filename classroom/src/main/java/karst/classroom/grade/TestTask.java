package karst.classroom.grade;

import java.io.PrintWriter;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import karst.classroom.junit.TestFailure;
import karst.classroom.junit.TestMethod;
import karst.classroom.junit.TestRun;
import karst.classroom.result.PrintedText;
import karst.classroom.result.TestResult;
import karst.runner.execute.Program;
import karst.runner.process.ChildTask;

/**
 * The task of a submission's JVM for tests: runs them in order, and reports each result. It returns early after a test
 * that leaves a thread running, which would disturb the rest.
 *
 * @param jobs the tests
 * @param seed from which each of them starts
 * @param timeout for each
 */
record TestTask(List<Job> jobs, long seed, Duration timeout) implements ChildTask<TestResult> {
    /** A test, and the submission as compiled with that test's file. */
    record Job(TestMethod test, Program program) implements Serializable {}

    @Override
    public void run(Consumer<TestResult> results) throws InterruptedException {
        for (Job job : jobs) {
            PrintedText printed = new PrintedText();
            TestRun run = new TestRun(job.test, job.program, seed, timeout, new PrintWriter(printed));
            Optional<TestFailure> failure = run.complete();
            StringBuilder output = new StringBuilder();
            printed.drainTo(output::append);
            results.accept(new TestResult(
                    job.test.name(),
                    job.test.points(),
                    failure.map(TestFailure::message).orElse(null),
                    failure.map(known -> Objects.requireNonNullElse(known.place(), job.test.place()))
                            .orElse(null),
                    output.toString()));
            if (!run.awaitThreads()) {
                return;
            }
        }
    }
}
