package karst.classroom.grade;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import karst.classroom.junit.TestMethod;
import karst.classroom.junit.TestRun;
import karst.classroom.result.TestResult;
import karst.runner.process.TaskEnding;

/**
 * Has one submission's tests run in a JVM of its own, and in another for the rest whenever a test ends that one.
 * Thread-safe.
 */
final class TestChecker {
    /** The child keeps the timeout itself, since it can name the line. It is killed if it is this late in doing so. */
    private static final Duration GRACE = Duration.ofSeconds(30);

    private final GradingPlan plan;
    private final Duration timeout;
    private final IsolatedJvms jvms;

    TestChecker(GradingPlan plan, List<TeacherResources> resources, Path junit, Path scratch) throws IOException {
        this.plan = plan;
        this.timeout = plan.request().settings().timeout();
        this.jvms = new IsolatedJvms(resources, List.of(junit), (int) plan.heapMegabytes(), scratch);
    }

    /** Returns a result for each test, in order. A test passes if it does so from every seed. */
    List<TestResult> check(List<TestTask.Job> jobs) throws IOException, InterruptedException {
        List<TestResult> results = runAll(jobs, 0);
        for (int run = 1; run < plan.runs(); run++) {
            List<Integer> passing = IntStream.range(0, jobs.size())
                    .filter(index -> results.get(index).isPassed())
                    .boxed()
                    .toList();
            List<TestResult> again = runAll(passing.stream().map(jobs::get).toList(), run);
            for (int index = 0; index < again.size(); index++) {
                if (!again.get(index).isPassed()) {
                    results.set(passing.get(index), again.get(index));
                }
            }
        }
        return results;
    }

    private List<TestResult> runAll(List<TestTask.Job> jobs, int run) throws IOException, InterruptedException {
        long seed = plan.seedOf(run);
        List<TestResult> results = new ArrayList<>();
        while (results.size() < jobs.size()) {
            int first = results.size();
            TestTask task = new TestTask(List.copyOf(jobs.subList(first, jobs.size())), seed, timeout);
            TaskEnding ending = jvms.run(task, TestRun.longest(timeout).plus(GRACE), results::add);
            // Only the first test in a JVM is blamed for its end: a later one may have met an earlier one's garbage.
            if (results.size() == first) {
                TestMethod test = jobs.get(first).test();
                results.add(new TestResult(test.name(), test.points(), ending.phrase(), test.place(), ""));
            }
        }
        if (plan.runs() > 1) {
            results.replaceAll(result -> result.reworded(failure -> "--seed " + seed + ", " + failure));
        }
        return results;
    }
}
