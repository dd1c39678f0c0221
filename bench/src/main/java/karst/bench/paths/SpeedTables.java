package karst.bench.paths;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import karst.bench.MarkdownTable;
import karst.bench.MarkdownTable.Column;
import org.openjdk.jmh.runner.RunnerException;

/** The tables that time Karst beside its peers. */
record SpeedTables(PathBenchmarkRunner timer, PrintWriter out) {

    void printEightMoves(List<Path> maps) throws IOException, RunnerException {
        MarkdownTable table = new MarkdownTable(
                out,
                "Eight moves, us per query",
                "Map",
                Column.plain("Karst", 1),
                Column.plain("Prepared", 1),
                Column.plain("gdx-ai", 0),
                Column.summed("Times faster", 1),
                Column.summed("Times faster, prepared", 1),
                Column.plain("prepare(), ms", 0));
        for (Path map : maps) {
            double karst = timer.query(Library.KARST, QueryKind.EIGHT_MOVES, map);
            double prepared = timer.query(Library.PREPARED, QueryKind.EIGHT_MOVES, map);
            double peer = timer.query(Library.GDX_AI, QueryKind.EIGHT_MOVES, map);
            table.add(
                    Workload.nameOf(map),
                    karst,
                    prepared,
                    peer,
                    peer / karst,
                    peer / prepared,
                    timer.preparation(QueryKind.EIGHT_MOVES, map));
        }
        endWithMeans(table, maps);
    }

    void printOtherPeers(List<Path> maps) throws IOException, RunnerException {
        MarkdownTable table = new MarkdownTable(
                out,
                "Eight moves, a quarter of the queries, us per query",
                "Map",
                Column.plain("Karst", 1),
                Column.plain("gand", 0),
                Column.plain("JGraphT", 0),
                Column.summed("Times faster than gand", 1),
                Column.summed("Times faster than JGraphT", 1));
        for (Path map : maps) {
            double karst = timer.query(Library.KARST, QueryKind.FEWER_QUERIES, map);
            double gand = timer.query(Library.GAND, QueryKind.FEWER_QUERIES, map);
            double jgrapht = timer.query(Library.JGRAPHT, QueryKind.FEWER_QUERIES, map);
            table.add(Workload.nameOf(map), karst, gand, jgrapht, gand / karst, jgrapht / karst);
        }
        endWithMeans(table, maps);
    }

    private static void endWithMeans(MarkdownTable table, List<Path> maps) {
        if (PathsReport.hasTheSeven(maps) && maps.size() > PathsReport.SEVEN.size()) {
            table.sumUp("Geometric mean, the seven", PathsReport.SEVEN, MarkdownTable::geometricMean);
        }
        table.sumUp("Geometric mean, all " + maps.size(), MarkdownTable::geometricMean);
        table.sumUp("Lowest", Collections::min);
        table.end();
    }

    void printAgainstGdxAi(String caption, QueryKind task, List<Path> maps) throws IOException, RunnerException {
        MarkdownTable table = new MarkdownTable(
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
        table.sumUp("Geometric mean", MarkdownTable::geometricMean);
        table.end();
    }

    void printTerrain(List<Path> maps) throws IOException, RunnerException {
        MarkdownTable table = new MarkdownTable(
                out,
                "Terrain costs, us per query",
                "Map",
                Column.plain("Karst", 0),
                Column.plain("Prepared", 1),
                Column.plain("gdx-ai", 0),
                Column.summed("Times faster", 1),
                Column.summed("Times faster, prepared", 1),
                Column.summed("prepare(), ms", 0),
                Column.summed("Bytes per open cell", 0));
        for (Path map : maps) {
            double karst = timer.query(Library.KARST, QueryKind.TERRAIN, map);
            double prepared = timer.query(Library.PREPARED, QueryKind.TERRAIN, map);
            double peer = timer.query(Library.GDX_AI, QueryKind.TERRAIN, map);
            Workload work = QueryKind.TERRAIN.on(map);
            double bytes = MemoryTables.weighSolver(Library.PREPARED, work);
            table.add(
                    Workload.nameOf(map),
                    karst,
                    prepared,
                    peer,
                    peer / karst,
                    peer / prepared,
                    timer.preparation(QueryKind.TERRAIN, map),
                    bytes / work.grid().openCells().size());
        }
        table.sumUp("Geometric mean", MarkdownTable::geometricMean);
        table.end();
    }

    void printUnreachable(List<Path> maps) throws IOException, RunnerException {
        MarkdownTable table = new MarkdownTable(
                out,
                "An unreachable goal, us per query",
                "Map",
                Column.plain("Karst", 2),
                Column.plain("Karst, with edits", 2),
                Column.plain("gdx-ai", 0),
                Column.summed("Times faster", 0),
                Column.summed("Times faster, with edits", 0));
        for (Path map : maps) {
            double karst = timer.query(Library.KARST, QueryKind.UNREACHABLE, map);
            double edited = timer.query(Library.KARST, QueryKind.UNREACHABLE_WITH_EDITS, map);
            double peer = timer.query(Library.GDX_AI, QueryKind.UNREACHABLE, map);
            table.add(Workload.nameOf(map), karst, edited, peer, peer / karst, peer / edited);
        }
        table.sumUp("Geometric mean", MarkdownTable::geometricMean);
        table.end();
    }
}
