package karst.bench.schelling;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import karst.bench.JmhRunner;
import org.openjdk.jmh.runner.RunnerException;

/** Runs {@link SchellingBenchmark} on each model, once its answers are seen to be right, and prints the table. */
public final class SchellingReport {
    private static final List<Size> SIZES = List.of(new Size(100, 8_000), new Size(316, 80_000));

    // For each resident. A larger town has less edge, where it is hard to be happy, and so a few jumps fewer.
    private static final double FEWEST_JUMPS = 0.7;
    private static final double MOST_JUMPS = 1.0;
    private static final double FEWEST_HAPPY = 0.997;

    private record Size(int side, int residents) {}

    private SchellingReport() {}

    /** Prints the table. When brief, it has only the smaller town. */
    public static void print(boolean brief, PrintWriter out) throws RunnerException {
        JmhRunner runner = brief ? JmhRunner.BRIEF : JmhRunner.MIDDLING;
        out.println("| Town | Model | Jumps | Happy | A run, ms | For each resident, ns | Times Karst's |");
        out.println("|---|---|--:|--:|--:|--:|--:|");
        for (Size size : brief ? SIZES.subList(0, 1) : SIZES) {
            String town = String.format(Locale.ROOT, "%1$d x %1$d, %2$,d residents", size.side(), size.residents());
            double karst = time(Model.KARST, size, runner);
            for (Model model : Model.values()) {
                Model.Outcome outcome = checked(model, size);
                double micros = model == Model.KARST ? karst : time(model, size, runner);
                out.printf(
                        Locale.ROOT,
                        "| %s | %s | %,d | %,d | %,.2f | %,.0f | %.2f |%n",
                        model == Model.KARST ? town : "",
                        model.description(),
                        outcome.jumps(),
                        outcome.happy(),
                        micros / 1e3,
                        micros * 1e3 / size.residents(),
                        micros / karst);
            }
        }
    }

    private static Model.Outcome checked(Model model, Size size) {
        Model.Outcome outcome = model.run(size.side(), size.residents(), 1);
        double jumps = (double) outcome.jumps() / size.residents();
        if (jumps < FEWEST_JUMPS || jumps > MOST_JUMPS || outcome.happy() < FEWEST_HAPPY * size.residents()) {
            throw new IllegalStateException(model + " is not Schelling's model: " + size + " gave " + outcome);
        }
        return outcome;
    }

    private static double time(Model model, Size size, JmhRunner runner) throws RunnerException {
        return runner.microseconds(
                SchellingBenchmark.class,
                Map.of(
                        "model", model.name(),
                        "side", String.valueOf(size.side()),
                        "residents", String.valueOf(size.residents())));
    }
}
