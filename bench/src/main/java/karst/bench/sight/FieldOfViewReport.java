package karst.bench.sight;

import static karst.bench.sight.SightWorkload.RADIUS;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import karst.bench.JmhRunner;
import karst.bench.paths.PathsReport;
import karst.bench.sight.SightMethod.Views;
import karst.maze.Cell;
import org.openjdk.jmh.runner.RunnerException;

/** Checks the answers of {@link SightBenchmark} on each map, times it, and prints the table. */
public final class FieldOfViewReport {
    /** The methods differ at the edges of shadows, but Karst must see this share of the floors that another does. */
    private static final double LEAST_AGREEMENT = 0.75;

    private FieldOfViewReport() {}

    /** Prints a row for each of the seven headline maps if all are among these, and else for each of these. */
    public static void print(List<Path> maps, boolean brief, PrintWriter out) throws IOException, RunnerException {
        JmhRunner runner = brief ? JmhRunner.BRIEF : JmhRunner.SHORT;
        int viewers = brief ? 10 : 100;
        List<Path> seven = maps.stream()
                .filter(map -> PathsReport.SEVEN.contains(nameOf(map)))
                .toList();
        List<Path> timed = seven.size() == PathsReport.SEVEN.size() ? seven : maps;
        out.printf("Field of view, radius %d, in microseconds. The last two columns are not symmetric.%n%n", RADIUS);
        out.println("| Map | Karst | SquidLib's `reuseFOVSymmetrical` | Its `reuseFOVLinear` | Times the faster"
                + " | Its `reuseFOV` | Times that |");
        out.println("|---|--:|--:|--:|--:|--:|--:|");
        double symmetricRatios = 1;
        double asymmetricRatios = 1;
        for (Path map : timed) {
            SightWorkload work = SightWorkload.read(map, viewers);
            double karst = time(SightMethod.KARST, map, work, runner);
            double symmetrical = time(SightMethod.SQUID_SYMMETRICAL, map, work, runner);
            double linear = time(SightMethod.SQUID_LINEAR, map, work, runner);
            double asymmetric = time(SightMethod.SQUID_ASYMMETRIC, map, work, runner);
            symmetricRatios *= Math.min(symmetrical, linear) / karst;
            asymmetricRatios *= asymmetric / karst;
            out.printf(
                    Locale.ROOT,
                    "| %s | %,.2f | %,.1f | %,.1f | %,.1f | %,.2f | %,.1f |%n",
                    nameOf(map),
                    karst,
                    symmetrical,
                    linear,
                    Math.min(symmetrical, linear) / karst,
                    asymmetric,
                    asymmetric / karst);
        }
        out.printf(
                Locale.ROOT,
                "| **Geometric mean** | | | | **%,.1f** | | **%,.1f** |%n",
                Math.pow(symmetricRatios, 1.0 / timed.size()),
                Math.pow(asymmetricRatios, 1.0 / timed.size()));
    }

    private static String nameOf(Path map) {
        return map.getFileName().toString().replaceFirst("\\.map$", "");
    }

    private static double time(SightMethod method, Path map, SightWorkload work, JmhRunner runner)
            throws RunnerException {
        check(method, work);
        int viewers = work.viewers().size();
        Map<String, String> parameters =
                Map.of("method", method.name(), "map", map.toString(), "viewers", String.valueOf(viewers));
        return runner.microseconds(SightBenchmark.class, parameters) / viewers;
    }

    /** Checks that a method sees much the same as Karst, and that a floor in a symmetric view sees the viewer. */
    private static void check(SightMethod method, SightWorkload work) {
        Views views = method.viewsOf(work);
        Views karst = SightMethod.KARST.viewsOf(work);
        long seen = 0;
        long shared = 0;
        for (Cell viewer : work.viewers()) {
            List<Cell> floors = floorsSeen(viewer, views, work);
            seen += floors.size();
            shared += floors.stream().filter(karst.from(viewer).get()).count();
            Cell other = floors.isEmpty() ? viewer : floors.get(0);
            if (method != SightMethod.SQUID_ASYMMETRIC
                    && !views.from(other).get().test(viewer)) {
                throw new IllegalStateException(method + " sees " + other + " from " + viewer + ", but not back");
            }
        }
        if (seen == 0 || shared < LEAST_AGREEMENT * seen) {
            throw new IllegalStateException(method + " saw " + seen + " floors, of which Karst saw " + shared);
        }
    }

    private static List<Cell> floorsSeen(Cell viewer, Views views, SightWorkload work) {
        Predicate<Cell> isVisible = views.from(viewer).get();
        List<Cell> floors = new ArrayList<>();
        for (int row = viewer.row() - RADIUS; row <= viewer.row() + RADIUS; row++) {
            for (int col = viewer.col() - RADIUS; col <= viewer.col() + RADIUS; col++) {
                if (work.isOpen(row, col) && isVisible.test(new Cell(row, col))) {
                    floors.add(new Cell(row, col));
                }
            }
        }
        return floors;
    }
}
