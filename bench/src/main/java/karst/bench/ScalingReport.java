package karst.bench;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.Map;
import org.openjdk.jmh.runner.RunnerException;

/** Runs {@link ScalingBenchmark} on each job at two sizes, one ten times the other, and prints the table. */
final class ScalingReport {
    private ScalingReport() {}

    static void print(boolean brief, JmhRunner runner, PrintWriter out) throws RunnerException {
        int size = brief ? 10 : 1_000;
        out.printf(Locale.ROOT, "| Job | %,d, ms | %,d, ms | Times as long |%n", size, 10 * size);
        out.println("|---|--:|--:|--:|");
        for (ScalingJob job : ScalingJob.values()) {
            double small = millis(job, size, runner);
            double large = millis(job, 10 * size, runner);
            out.printf(Locale.ROOT, "| %s | %,.2f | %,.2f | %,.1f |%n", job.description(), small, large, large / small);
        }
    }

    private static double millis(ScalingJob job, int size, JmhRunner runner) throws RunnerException {
        Map<String, String> parameters = Map.of("job", job.name(), "size", String.valueOf(size));
        return runner.microseconds(ScalingBenchmark.class, parameters) / 1_000;
    }
}
