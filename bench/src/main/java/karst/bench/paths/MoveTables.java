package karst.bench.paths;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import karst.bench.MarkdownTable;
import karst.bench.MarkdownTable.Column;
import org.openjdk.jmh.runner.RunnerException;

/** The tables that time each kind of step, with a row for each that sums up all the maps. */
record MoveTables(PathBenchmarkRunner timer, PrintWriter out) {
    /** Measures one map. */
    private interface Figure {
        double of(Path map) throws IOException, RunnerException;
    }

    void printAgainstGdxAi(List<Path> maps) throws IOException, RunnerException {
        MarkdownTable table = table("Other moves, beside gdx-ai", "Times faster", "Lowest");
        addAgainstGdxAi(table, "diagonals at 1", QueryKind.UNIFORM, maps);
        addAgainstGdxAi(table, "cutting corners past one wall", QueryKind.CUTTING, maps);
        addAgainstGdxAi(table, "cutting all corners", QueryKind.SQUEEZING, maps);
        addAgainstGdxAi(table, "wrap-around", QueryKind.WRAPPED, maps);
        addAgainstGdxAi(table, "hexes", QueryKind.HEXES, maps);
        addAgainstGdxAi(table, "step costs on hexes", QueryKind.HEX_RIVERS, maps);
        addAgainstGdxAi(table, "step costs with eight moves", QueryKind.RIVERS, maps);
        table.end();
    }

    void printAgainstPlain(List<Path> maps) throws IOException, RunnerException {
        MarkdownTable table = table("Links and occupied cells, beside the plain route", "Times as long", "Highest");
        addAgainstPlain(table, "ten links", Library.KARST, QueryKind.LINKS, maps);
        addAgainstPlain(table, "200 occupied cells", Library.KARST, QueryKind.OCCUPIED, maps);
        table.end();
    }

    void printFewChanges(List<Path> maps) throws IOException, RunnerException {
        MarkdownTable table = table("A few priced or opened cells, beside the plain route", "Times as long", "Highest");
        addAgainstPlain(table, "an empty CostMap", Library.KARST, QueryKind.EMPTY_COSTS, maps);
        addAgainstPlain(table, "a pond", Library.KARST, QueryKind.POND, maps);
        addAgainstPlain(table, "a road", Library.KARST, QueryKind.ROAD, maps);
        addAgainstPlain(table, "20 cells opened after prepare()", Library.PREPARED, QueryKind.DOORS, maps);
        table.end();
    }

    void printPreparedTerrain(List<Path> maps) throws IOException, RunnerException {
        MarkdownTable table = table("Prepared terrain with other steps, beside gdx-ai", "Times faster", "Lowest");
        addFaster(table, "hexes", Library.PREPARED, QueryKind.TERRAIN_ON_HEXES, maps);
        addFaster(table, "ten links", Library.PREPARED, QueryKind.TERRAIN_WITH_LINKS, maps);
        addFaster(table, "wrap-around", Library.PREPARED, QueryKind.TERRAIN_WRAPPED, maps);
        table.end();
    }

    void printRanges() throws RunnerException {
        MarkdownTable table = new MarkdownTable(
                out, "A range of 6 among hexes", "Map", Column.plain("Range, us", 1), Column.plain("Times as long", 2));
        double smallest = 0;
        for (int side : new int[] {128, 4_096, 60_000_000}) {
            double time = timer.range(side);
            smallest = smallest == 0 ? time : smallest;
            table.add(String.format(Locale.ROOT, "%,d x %<,d", side), time, time / smallest);
        }
        table.end();
    }

    /** Returns the microseconds of a plain query. */
    double plainQuery(List<Path> maps) throws IOException, RunnerException {
        return mean(map -> timer.query(Library.KARST, QueryKind.EIGHT_MOVES, map), maps);
    }

    private MarkdownTable table(String caption, String ratio, String worst) {
        return new MarkdownTable(
                out,
                caption + "; geometric means over the maps",
                "With",
                Column.plain("Karst, us", 1),
                Column.plain(ratio, 1),
                Column.plain(worst, 1));
    }

    private void addAgainstGdxAi(MarkdownTable table, String name, QueryKind task, List<Path> maps)
            throws IOException, RunnerException {
        addFaster(table, name, Library.KARST, task, maps);
    }

    private void addFaster(MarkdownTable table, String name, Library library, QueryKind task, List<Path> maps)
            throws IOException, RunnerException {
        Figure karst = map -> timer.query(library, task, map);
        List<Double> ratios = over(maps, map -> timer.query(Library.GDX_AI, task, map) / karst.of(map));
        table.add(name, mean(karst, maps), MarkdownTable.geometricMean(ratios), Collections.min(ratios));
    }

    private void addAgainstPlain(MarkdownTable table, String name, Library library, QueryKind task, List<Path> maps)
            throws IOException, RunnerException {
        Figure karst = map -> timer.query(library, task, map);
        List<Double> ratios = over(maps, map -> karst.of(map) / timer.query(library, QueryKind.EIGHT_MOVES, map));
        table.add(name, mean(karst, maps), MarkdownTable.geometricMean(ratios), Collections.max(ratios));
    }

    private static double mean(Figure figure, List<Path> maps) throws IOException, RunnerException {
        return MarkdownTable.geometricMean(over(maps, figure));
    }

    private static List<Double> over(List<Path> maps, Figure figure) throws IOException, RunnerException {
        List<Double> figures = new ArrayList<>();
        for (Path map : maps) {
            figures.add(figure.of(map));
        }
        return figures;
    }
}
