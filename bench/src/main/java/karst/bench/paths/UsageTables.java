package karst.bench.paths;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import karst.bench.MarkdownTable;
import karst.bench.MarkdownTable.Column;
import org.openjdk.jmh.runner.RunnerException;

/** The tables that time a way of using Karst beside the plainest way. */
record UsageTables(PathBenchmarkRunner timer, PrintWriter out) {

    void printEdits(List<Path> maps) throws IOException, RunnerException {
        MarkdownTable table = new MarkdownTable(
                out,
                "An edit before every query, us per query",
                "Map",
                Column.plain("No edits", 1),
                Column.plain("Edits", 1),
                Column.plain("Edits, prepared", 1),
                Column.summed("Times as long", 2),
                Column.summed("Times as long, prepared", 2));
        for (Path map : maps) {
            double still = timer.query(Library.KARST, QueryKind.EIGHT_MOVES, map);
            double edited = timer.query(Library.KARST, QueryKind.EDITS, map);
            double prepared = timer.query(Library.PREPARED, QueryKind.EDITS, map);
            table.add(Workload.nameOf(map), still, edited, prepared, edited / still, prepared / still);
        }
        table.sumUp("Geometric mean", MarkdownTable::geometricMean);
        table.sumUp("Highest", Collections::max);
        table.end();
    }

    void printThreads(List<Path> maps) throws IOException, RunnerException {
        MarkdownTable table = new MarkdownTable(
                out,
                "Threads that share a prepared finder, us per query",
                "Map",
                Column.plain("One thread", 2),
                Column.plain("Two threads", 2),
                Column.summed("Times faster", 2));
        for (Path map : maps) {
            double one = timer.query(Library.PREPARED, QueryKind.EIGHT_MOVES, map);
            double two = timer.query(Library.PREPARED, QueryKind.EIGHT_MOVES, map, 2);
            table.add(Workload.nameOf(map), one, two, one / two);
        }
        table.sumUp("Geometric mean", MarkdownTable::geometricMean);
        table.end();
    }

    void printGiants(int steps) throws RunnerException {
        MarkdownTable table = new MarkdownTable(
                out,
                String.format(Locale.ROOT, "A route of about %,d steps in a world of 60M x 60M", steps),
                "World",
                Column.plain("Giant, ms", 2),
                Column.plain("Cropped, ms", 2),
                Column.plain("Times as long", 2),
                Column.plain("Giant finder holds, MB", 1),
                Column.plain("Cropped finder holds, MB", 1));
        for (GiantWorkload world : GiantWorkload.values()) {
            double giantBytes = MemoryTables.weighSolver(Library.KARST, world.whole(steps));
            double croppedBytes = MemoryTables.weighSolver(Library.KARST, world.cropped(steps));
            for (Library library : List.of(Library.KARST, Library.FORGETFUL)) {
                double giant = timer.route(library, world, false, steps);
                double cropped = timer.route(library, world, true, steps);
                String name = world.name().toLowerCase(Locale.ROOT)
                        + (library == Library.KARST ? ", asked again" : ", a new finder");
                table.add(name, giant, cropped, giant / cropped, giantBytes / 1e6, croppedBytes / 1e6);
            }
        }
        table.end();
    }

    void printFields(List<Path> maps) throws IOException, RunnerException {
        MarkdownTable table = new MarkdownTable(
                out,
                "A flow field of the whole map",
                "Map",
                Column.plain("Field, us", 0),
                Column.plain("Search, us", 1),
                Column.summed("In Karst's searches", 1),
                Column.summed("In gdx-ai's searches", 2));
        for (Path map : maps) {
            double field = timer.query(Library.FLOW_FIELD, QueryKind.EIGHT_MOVES, map);
            double search = timer.query(Library.KARST, QueryKind.EIGHT_MOVES, map);
            double peer = timer.query(Library.GDX_AI, QueryKind.EIGHT_MOVES, map);
            table.add(Workload.nameOf(map), field, search, field / search, field / peer);
        }
        table.sumUp("Geometric mean", MarkdownTable::geometricMean);
        table.end();
    }
}
