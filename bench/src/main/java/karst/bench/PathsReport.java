package karst.bench;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import karst.bench.PathBenchmark.Library;
import org.openjdk.jmh.runner.RunnerException;

/** Runs {@link PathBenchmark} on each map and prints the table, a row as soon as it is measured. */
final class PathsReport {
    /** The maps of the headline figure: one of each family in the Moving AI collection. */
    private static final List<String> SEVEN = List.of(
            "brc202d", "Aftershock", "maze512-32-0", "16room_000", "random512-10-0", "AR0011SR", "Boston_0_512");

    private PathsReport() {}

    static void print(List<Path> maps, Stopwatch stopwatch, PrintWriter out) throws IOException, RunnerException {
        out.println("| Map | Karst, us per query | gdx-ai, us per query | Times faster |");
        out.println("|---|--:|--:|--:|");
        Map<String, Double> ratios = new LinkedHashMap<>();
        for (Path map : maps) {
            int queries = Workload.read(map).queries().size();
            double karst = time(Library.KARST, map, stopwatch) / queries;
            double peer = time(Library.GDX_AI, map, stopwatch) / queries;
            ratios.put(Workload.nameOf(map), peer / karst);
            out.printf(
                    Locale.ROOT, "| %s | %,.1f | %,.0f | %,.1f |%n", Workload.nameOf(map), karst, peer, peer / karst);
        }
        printMean("all " + ratios.size(), List.copyOf(ratios.values()), out);
        if (ratios.keySet().containsAll(SEVEN)) {
            printMean("the seven", SEVEN.stream().map(ratios::get).toList(), out);
        }
    }

    private static double time(Library library, Path map, Stopwatch stopwatch) throws RunnerException {
        return stopwatch.microseconds(PathBenchmark.class, Map.of("library", library.name(), "map", map.toString()));
    }

    private static void printMean(String maps, List<Double> ratios, PrintWriter out) {
        out.printf(Locale.ROOT, "| **Geometric mean, %s** | | | **%,.1f** |%n", maps, geometricMean(ratios));
    }

    static double geometricMean(List<Double> values) {
        return Math.exp(values.stream().mapToDouble(Math::log).average().orElseThrow());
    }
}
