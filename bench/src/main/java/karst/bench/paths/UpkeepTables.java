package karst.bench.paths;

import static karst.bench.Stopwatch.median;
import static karst.bench.Stopwatch.time;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import karst.bench.MarkdownTable;
import karst.bench.MarkdownTable.Column;
import karst.formats.Scenario.Query;
import karst.generate.Dice;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.CostMap;
import karst.path.FlowField;
import karst.path.Moves;
import karst.path.PathFinder;
import karst.path.PathOptions;
import karst.path.Preparation;

/**
 * The tables of single events, such as one repair, whose times differ too much for a mean. They are timed one by one in
 * this JVM, and the first half of each series is a warm-up.
 *
 * @param samples how many events of a series count
 */
record UpkeepTables(int samples, PrintWriter out) {
    private static final int BUILDING_SIDE = 4;
    private static final int SLICE = 20_000;

    void printRepairs(List<Path> maps) throws IOException {
        MarkdownTable table = new MarkdownTable(
                out,
                "Catching up with an edit, in us",
                "Map",
                Column.summed("A changed cost, median", 0),
                Column.summed("Longest", 0),
                Column.summed("A field after a building, median", 0),
                Column.summed("Times faster than building it", 0));
        for (Path map : maps) {
            Workload work = QueryKind.TERRAIN.on(map);
            List<Double> repairs = repairs(work);
            Workload plain = Workload.read(map);
            PathFinder finder = plain.grid().newFinder();
            List<Cell> goal =
                    List.of(plain.queries().get(plain.queries().size() / 2).goal());
            double building = median(samples / 10 + 1, () -> finder.flowTo(goal));
            double update = MarkdownTable.median(updates(plain.grid(), finder, goal));
            table.add(
                    Workload.nameOf(map),
                    MarkdownTable.median(repairs),
                    Collections.max(repairs),
                    update,
                    building / update);
        }
        table.sumUp("Geometric mean", MarkdownTable::geometricMean);
        table.end();
    }

    void printSlices(Path map) throws IOException {
        MarkdownTable table = new MarkdownTable(
                out,
                "Preparing " + Workload.nameOf(map) + " in slices of 20,000 steps",
                "Ground",
                Column.plain("Slices", 0),
                Column.plain("Median, us", 0),
                Column.plain("99th percentile, us", 0));
        for (QueryKind task : List.of(QueryKind.EIGHT_MOVES, QueryKind.TERRAIN)) {
            SearchMap grid = task.on(map).grid();
            grid.newFinder().prepare();
            Preparation preparation = grid.newFinder().beginPrepare();
            List<Double> times = new ArrayList<>();
            while (!preparation.advance(0)) {
                times.add(time(() -> preparation.advance(SLICE)));
            }
            Collections.sort(times);
            String name = task == QueryKind.TERRAIN ? "terrain" : "plain";
            table.add(name, times.size(), MarkdownTable.median(times), times.get(times.size() * 99 / 100));
        }
        table.end();
    }

    /** Takes the microseconds of a plain query on an ordinary map. Routes are found and priced, but not walked. */
    void printCrossings(double plainQuery) {
        MarkdownTable table = new MarkdownTable(
                out,
                "Long walks in a world of 60M x 60M",
                "Route",
                Column.plain("Asked again, us", 1),
                Column.plain("A new finder, us", 0),
                Column.plain("In plain queries, asked again", 2));
        ChunkedMaze world = new ChunkedMaze(60_000_000, 60_000_000);
        Cell start = new Cell(10_000_000, 30_000_000);
        Cell far = new Cell(50_000_000, 41_000_000);
        addCrossing(
                table,
                "40 million steps",
                world,
                new Query(1, start, far, Moves.EIGHT.distance(start, far)),
                plainQuery);
        world.fill(new Cell(10_000_001, 25_000_000), new Cell(10_000_001, 35_000_000), false);
        Query round = new Query(2, start, new Cell(10_000_002, 30_000_000), 10_000_004);
        addCrossing(table, "round a wall of 10 million cells", world, round, plainQuery);
        table.end();
    }

    private void addCrossing(MarkdownTable table, String name, ChunkedMaze world, Query query, double plainQuery) {
        PathFinder finder = PathFinder.on(world, Moves.EIGHT);
        double fresh = median(samples, () -> check(query, PathFinder.on(world, Moves.EIGHT)));
        double again = median(50 * samples, () -> check(query, finder));
        table.add(name, again, fresh, again / plainQuery);
    }

    /** Gives one open cell after another a new cost, and times the {@code prepare()} that catches up with it. */
    private List<Double> repairs(Workload work) {
        CostMap costs = Terrain.patches(work.grid().maze()).toCostMap();
        PathOptions options = PathOptions.DEFAULT.withCosts(costs);
        PathFinder finder = PathFinder.on(work.grid().maze(), Moves.EIGHT, options);
        List<Cell> open = work.grid().openCells();
        Dice dice = new Dice(1);
        List<Double> times = new ArrayList<>();
        finder.prepare();
        for (int edit = 0; edit < 2 * samples; edit++) {
            Cell cell = dice.pick(open);
            costs.set(cell.row(), cell.col(), 1 + (costs.get(cell.row(), cell.col()) + dice.nextInt(8)) % 9);
            times.add(time(finder::prepare));
        }
        PathFinder unprepared = PathFinder.on(work.grid().maze(), Moves.EIGHT, options);
        for (Query query : work.queries()) {
            double cost = unprepared.find(query.start(), query.goal()).cost();
            check(new Query(query.line(), query.start(), query.goal(), cost), finder);
        }
        return times.subList(samples, times.size());
    }

    /** Builds on one open cell after another, and times the field's update. Each building is then taken away. */
    private List<Double> updates(SearchMap grid, PathFinder finder, List<Cell> goal) {
        ChunkedMaze maze = grid.maze();
        FlowField field = finder.flowTo(goal);
        double farthest = field.farthest();
        List<Cell> open = grid.openCells();
        Dice dice = new Dice(1);
        List<Double> times = new ArrayList<>();
        for (int edit = 0; edit < 2 * samples; edit++) {
            Cell corner = dice.pick(open);
            Cell opposite = new Cell(
                    Math.min(corner.row() + BUILDING_SIDE, maze.getHeight()) - 1,
                    Math.min(corner.col() + BUILDING_SIDE, maze.getWidth()) - 1);
            List<Cell> site = Area.between(corner, opposite).cells().stream()
                    .filter(cell -> maze.isOpen(cell.row(), cell.col()))
                    .toList();
            maze.fill(corner, opposite, false);
            times.add(time(field::update));
            site.forEach(cell -> maze.setCell(cell.row(), cell.col(), true));
            field.update();
        }
        if (Math.abs(field.farthest() - farthest) > 1e-6) {
            throw new IllegalStateException("the field reaches " + field.farthest() + " and not " + farthest);
        }
        return times.subList(samples, times.size());
    }

    private static void check(Query query, PathFinder finder) {
        double cost = finder.find(query.start(), query.goal()).cost();
        if (!query.agreesWith(cost)) {
            throw new IllegalStateException("Karst found " + cost + " for " + query);
        }
    }
}
