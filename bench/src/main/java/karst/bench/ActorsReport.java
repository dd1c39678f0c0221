package karst.bench;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.openjdk.jmh.runner.RunnerException;

/**
 * Runs {@link ActorBenchmark} on each world, once both grids are seen to give the same result, and prints the table.
 */
final class ActorsReport {
    private static final int STEPS_CHECKED = 3;

    private ActorsReport() {}

    static void print(List<ActorWorkload> workloads, JmhRunner runner, PrintWriter out) throws RunnerException {
        out.println("| World | Karst, us per step | Baseline, us per step | Times faster |");
        out.println("|---|--:|--:|--:|");
        for (ActorWorkload workload : workloads) {
            if (!workload.outcome(false, STEPS_CHECKED).equals(workload.outcome(true, STEPS_CHECKED))) {
                throw new IllegalStateException("the two grids disagree about " + workload.description());
            }
            double karst = time(workload, false, runner);
            double plain = time(workload, true, runner);
            out.printf(
                    Locale.ROOT,
                    "| %s | %,.2f | %,.2f | %,.1f |%n",
                    workload.description(),
                    karst,
                    plain,
                    plain / karst);
        }
    }

    private static double time(ActorWorkload workload, boolean baseline, JmhRunner runner) throws RunnerException {
        Map<String, String> parameters = Map.of("workload", workload.name(), "baseline", String.valueOf(baseline));
        return runner.microseconds(ActorBenchmark.class, parameters) / ActorWorkload.STEPS;
    }
}
