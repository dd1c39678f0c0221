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

    static void print(List<Herd> herds, Stopwatch stopwatch, PrintWriter out) throws RunnerException {
        out.println("| World | Karst, us per step | Baseline, us per step | Times faster |");
        out.println("|---|--:|--:|--:|");
        for (Herd herd : herds) {
            if (!herd.outcome(false, STEPS_CHECKED).equals(herd.outcome(true, STEPS_CHECKED))) {
                throw new IllegalStateException("the two grids disagree about " + herd.description());
            }
            double karst = time(herd, false, stopwatch);
            double plain = time(herd, true, stopwatch);
            out.printf(
                    Locale.ROOT, "| %s | %,.2f | %,.2f | %,.1f |%n", herd.description(), karst, plain, plain / karst);
        }
    }

    private static double time(Herd herd, boolean baseline, Stopwatch stopwatch) throws RunnerException {
        Map<String, String> parameters = Map.of("herd", herd.name(), "baseline", String.valueOf(baseline));
        return stopwatch.microseconds(ActorBenchmark.class, parameters) / Herd.STEPS;
    }
}
