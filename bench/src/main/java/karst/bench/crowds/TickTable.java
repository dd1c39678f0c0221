package karst.bench.crowds;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import karst.bench.MarkdownTable;
import karst.bench.MarkdownTable.Column;
import karst.bench.Stopwatch;
import karst.bench.paths.Workload;
import karst.crowd.Crowd;
import karst.crowd.Unit;
import karst.formats.MapFile;
import karst.generate.Dice;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Moves;
import karst.path.PathFinder;

/** The ticks of a game: units all over a map walk to ten goals, and before each tick a building of 4 x 4 goes up. */
record TickTable(int units, int ticks, PrintWriter out) {
    private static final int GOALS = 10;
    private static final int BUILDING_SIDE = 4;
    private static final int WARM_UPS = 8;

    /** The microseconds and the bytes of each tick. */
    private record Run(List<Double> times, List<Double> bytes) {}

    void print(Path map) throws IOException {
        Workload work = Workload.read(map);
        PathFinder finder = PathFinder.on(MapFile.read(map).maze(), Moves.EIGHT);
        Runnable routes = () -> work.queries().forEach(query -> finder.find(query.start(), query.goal()));
        double route = Stopwatch.median(ticks, routes) / work.queries().size();
        List<Cell> open = finder.flowTo(
                        List.of(work.queries().get(work.queries().size() - 1).goal()))
                .cells()
                .toList();
        for (int seed = 1; seed <= WARM_UPS; seed++) {
            run(map, open, units, seed);
        }
        MarkdownTable table = new MarkdownTable(
                out,
                "A tick on " + map.getFileName() + ", while buildings go up",
                "Units",
                Column.plain("Median, us", 0),
                Column.plain("In plain routes", 1),
                Column.plain("Longest, us", 0),
                Column.plain("In plain routes", 0),
                Column.plain("Bytes, median", 0));
        for (int count : List.of(units, 10 * units)) {
            Run run = run(map, open, count, 0);
            double median = MarkdownTable.median(run.times());
            double longest = Collections.max(run.times());
            table.add(
                    String.valueOf(count),
                    median,
                    median / route,
                    longest,
                    longest / route,
                    MarkdownTable.median(run.bytes()));
        }
        table.end();
    }

    private Run run(Path map, List<Cell> open, int count, long seed) throws IOException {
        ChunkedMaze maze = MapFile.read(map).maze();
        Crowd crowd = Crowd.on(PathFinder.on(maze, Moves.EIGHT), seed);
        Dice dice = new Dice(seed);
        List<Cell> goals = Stream.generate(() -> dice.pick(open)).limit(GOALS).toList();
        while (crowd.units().size() < count) {
            Cell cell = dice.pick(open);
            if (crowd.isFree(cell)) {
                crowd.add(cell).goTo(goals.get(crowd.units().size() % GOALS));
            }
        }
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Run run = new Run(new ArrayList<>(), new ArrayList<>());
        for (int tick = 0; tick < ticks; tick++) {
            Cell corner = dice.pick(open);
            Cell opposite = new Cell(
                    Math.min(corner.row() + BUILDING_SIDE, maze.getHeight()) - 1,
                    Math.min(corner.col() + BUILDING_SIDE, maze.getWidth()) - 1);
            maze.fill(corner, opposite, false);
            long before = threads.getCurrentThreadAllocatedBytes();
            double time = Stopwatch.time(crowd::tick);
            run.bytes().add((double) (threads.getCurrentThreadAllocatedBytes() - before));
            run.times().add(time);
        }
        if (crowd.units().stream().map(Unit::cell).distinct().count() != count) {
            throw new IllegalStateException("two units share a cell");
        }
        return run;
    }
}
