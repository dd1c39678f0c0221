package karst.bench;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import karst.bench.GraphBenchmark.Library;
import org.openjdk.jmh.runner.RunnerException;

/** Runs {@link GraphBenchmark} on a city's roads and on a million vertices, and prints the table. */
final class GraphsReport {
    /** The side of a town with about as many crossings as Rome. */
    private static final String SMALL_TOWN = "58";

    private GraphsReport() {}

    static void print(boolean brief, JmhRunner runner, PrintWriter out) throws IOException, RunnerException {
        out.println("| Graph | Vertices | Edges | Karst, ms per search | JGraphT, ms per search | Times faster |");
        out.println("|---|--:|--:|--:|--:|--:|");
        Path rome = Path.of(System.getProperty("karst.data", "data"), "dimacs", "rome99.gr");
        if (Files.exists(rome)) {
            printRow("rome99", rome.toString(), runner, out);
        } else {
            printRow("generated, in place of rome99", SMALL_TOWN, runner, out);
        }
        printRow("generated", brief ? "100" : "1000", runner, out);
    }

    private static void printRow(String title, String graph, JmhRunner runner, PrintWriter out)
            throws IOException, RunnerException {
        RoadGraph roads = RoadGraph.named(graph);
        checkAnswers(roads);
        double karst = milliseconds(Library.KARST, graph, runner) / roads.roots().length;
        double peer = milliseconds(Library.JGRAPHT, graph, runner) / roads.roots().length;
        out.printf(
                Locale.ROOT,
                "| %s | %,d | %,d | %,.3f | %,.3f | %.1f |%n",
                title,
                roads.vertexCount(),
                roads.arcs().size(),
                karst,
                peer,
                peer / karst);
    }

    /** Sums of whole numbers are exact, so the two must agree to the last digit. */
    private static void checkAnswers(RoadGraph roads) {
        IntFunction<IntToDoubleFunction> karst = GraphBenchmark.searchOf(Library.KARST, roads);
        IntFunction<IntToDoubleFunction> peer = GraphBenchmark.searchOf(Library.JGRAPHT, roads);
        for (int root : roads.roots()) {
            IntToDoubleFunction ours = karst.apply(root);
            IntToDoubleFunction theirs = peer.apply(root);
            for (int vertex = 0; vertex < roads.vertexCount(); vertex++) {
                if (ours.applyAsDouble(vertex) != theirs.applyAsDouble(vertex)) {
                    throw new IllegalStateException("Karst and JGraphT disagree from " + root + " to " + vertex);
                }
            }
        }
    }

    private static double milliseconds(Library library, String graph, JmhRunner runner) throws RunnerException {
        return runner.microseconds(GraphBenchmark.class, Map.of("library", library.name(), "graph", graph)) / 1e3;
    }
}
