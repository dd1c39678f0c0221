package karst.bench.paths;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;
import karst.bench.paths.Table.Column;
import org.openjdk.jmh.runner.RunnerException;

/** The tables that time Karst beside its peers. */
record SpeedTables(Timer timer, PrintWriter out) {

    void printEightMoves(List<Path> maps) throws IOException, RunnerException {
        Table times = new Table(
                out,
                "Eight moves, us per query",
                "Map",
                Column.plain("Karst", 1),
                Column.plain("Prepared", 1),
                Column.plain("gdx-ai", 0),
                Column.plain("gand", 0),
                Column.plain("JGraphT", 0),
                Column.summed("prepare(), ms", 0));
        for (Path map : maps) {
            times.add(
                    Workload.nameOf(map),
                    time(Library.KARST, map),
                    time(Library.PREPARED, map),
                    time(Library.GDX_AI, map),
                    time(Library.GAND, map),
                    time(Library.JGRAPHT, map),
                    timer.preparation(map));
        }
        times.sumUp("Median", Table::median);
        times.sumUp("Highest", Collections::max);
        times.end();
        printRatios(maps);
    }

    private void printRatios(List<Path> maps) throws IOException, RunnerException {
        Table table = new Table(
                out,
                "Eight moves, times faster",
                "Map",
                Column.summed("Than gdx-ai", 1),
                Column.summed("Than gand", 1),
                Column.summed("Than JGraphT", 1),
                Column.summed("Prepared, than gdx-ai", 1),
                Column.summed("Prepared, than gand", 1),
                Column.summed("Prepared, than JGraphT", 1));
        for (Path map : maps) {
            DoubleStream.Builder ratios = DoubleStream.builder();
            for (Library karst : List.of(Library.KARST, Library.PREPARED)) {
                for (Library peer : List.of(Library.GDX_AI, Library.GAND, Library.JGRAPHT)) {
                    ratios.add(time(peer, map) / time(karst, map));
                }
            }
            table.add(Workload.nameOf(map), ratios.build().toArray());
        }
        if (PathsReport.hasTheSeven(maps)) {
            table.sumUp("Geometric mean, the seven", PathsReport.SEVEN, Table::geometricMean);
        }
        table.sumUp("Geometric mean, all " + maps.size(), Table::geometricMean);
        table.sumUp("Lowest", Collections::min);
        table.end();
    }

    private double time(Library library, Path map) throws IOException, RunnerException {
        return timer.query(library, Task.EIGHT_MOVES, map);
    }

    void printAgainstGdxAi(String caption, Task task, List<Path> maps) throws IOException, RunnerException {
        Table table = new Table(
                out,
                caption + ", us per query",
                "Map",
                Column.plain("Karst", 1),
                Column.plain("gdx-ai", 0),
                Column.summed("Times faster", 1));
        for (Path map : maps) {
            double karst = timer.query(Library.KARST, task, map);
            double peer = timer.query(Library.GDX_AI, task, map);
            table.add(Workload.nameOf(map), karst, peer, peer / karst);
        }
        table.sumUp("Geometric mean", Table::geometricMean);
        table.end();
    }

    void printUnreachable(List<Path> maps) throws IOException, RunnerException {
        Table table = new Table(
                out,
                "An unreachable goal, us per query",
                "Map",
                Column.plain("Karst", 2),
                Column.plain("Karst, with edits", 2),
                Column.plain("gdx-ai", 0),
                Column.summed("Times faster", 0),
                Column.summed("Times faster, with edits", 0));
        for (Path map : maps) {
            double karst = timer.query(Library.KARST, Task.UNREACHABLE, map);
            double edited = timer.query(Library.KARST, Task.UNREACHABLE_WITH_EDITS, map);
            double peer = timer.query(Library.GDX_AI, Task.UNREACHABLE, map);
            table.add(Workload.nameOf(map), karst, edited, peer, peer / karst, peer / edited);
        }
        table.sumUp("Geometric mean", Table::geometricMean);
        table.end();
    }
}
