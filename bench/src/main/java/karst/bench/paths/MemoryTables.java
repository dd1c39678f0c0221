package karst.bench.paths;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import karst.bench.HeapMeter;
import karst.bench.MarkdownTable;
import karst.bench.MarkdownTable.Column;
import karst.formats.Scenario.Query;
import karst.maze.ChunkedMaze;
import karst.path.Route;

/** The tables of what a solver holds, and of what a query allocates. */
final class MemoryTables {
    /** gdx-ai takes nearly all its memory in advance, so a few queries show it, if anything too kindly. */
    private static final int PEER_QUERIES = 4;

    /** So many times over, the routes outweigh the few kilobytes by which the heap wavers. */
    private static final int PASSES = 10;

    private MemoryTables() {}

    static void printHeld(List<Path> maps, PrintWriter out) throws IOException {
        MarkdownTable table = new MarkdownTable(
                out,
                "Bytes per open cell",
                "Map",
                Column.summed("Karst", 1),
                Column.summed("Prepared", 1),
                Column.summed("gdx-ai", 1));
        for (Path map : maps) {
            Workload work = Workload.read(map);
            double cells = work.grid().openCells().size();
            long maze = weigh(() -> ChunkedMaze.copyOf(work.grid().maze()));
            table.add(
                    Workload.nameOf(map),
                    (maze + weighSolver(Library.KARST, work)) / cells,
                    (maze + weighSolver(Library.PREPARED, work)) / cells,
                    weighSolver(Library.GDX_AI, work.thinnedTo(PEER_QUERIES)) / cells);
        }
        table.sumUp("Median", MarkdownTable::median);
        table.sumUp("Highest", Collections::max);
        table.end();
    }

    /** Returns what a solver holds, beside the maze, once it has answered the queries. */
    static long weighSolver(Library library, Workload work) {
        return weigh(() -> {
            Solver solver = library.solverFor(work.grid());
            work.solveWith(solver);
            return solver;
        });
    }

    private static long weigh(Supplier<Object> maker) {
        long before = HeapMeter.liveBytes();
        return HeapMeter.liveBytes(maker, maker.get()) - before;
    }

    static void printAllocated(List<Path> maps, PrintWriter out) throws IOException {
        MarkdownTable table = new MarkdownTable(
                out,
                "Bytes per query",
                "Map",
                Column.plain("Allocated", 0),
                Column.plain("In the route", 0),
                Column.plain("Allocated, prepared", 0),
                Column.plain("In the route, prepared", 0),
                Column.plain("Allocated by a walk", 0));
        for (Path map : maps) {
            Workload work = Workload.read(map);
            Bill plain = Bill.of(KarstSolver.unprepared(work.grid()), work);
            Bill prepared = Bill.of(KarstSolver.prepared(work.grid()), work);
            table.add(
                    Workload.nameOf(map),
                    plain.allocated(),
                    plain.kept(),
                    prepared.allocated(),
                    prepared.kept(),
                    Math.max(plain.walking(), prepared.walking()));
        }
        table.end();
    }

    /** The bytes that a mean query allocates, those of them that its route keeps, and what walking it allocates. */
    private record Bill(double allocated, double kept, double walking) {
        static Bill of(KarstSolver solver, Workload work) {
            work.solveWith(solver);
            ThreadMXBean thread = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
            List<Query> queries = work.queries();
            Route[] routes = new Route[PASSES * queries.size()];
            RouteMeter meter = new RouteMeter(queries.get(0).start(), work.grid());
            long atStart = thread.getCurrentThreadAllocatedBytes();
            for (int index = 0; index < routes.length; index++) {
                Query query = queries.get(index % queries.size());
                routes[index] = solver.search().apply(query.start(), query.goal());
            }
            long whenFound = thread.getCurrentThreadAllocatedBytes();
            for (Route route : routes) {
                route.forEachCell(meter);
            }
            long whenWalked = thread.getCurrentThreadAllocatedBytes();
            long withRoutes = HeapMeter.liveBytes();
            Arrays.fill(routes, null);
            long kept = withRoutes - HeapMeter.liveBytes(routes, solver, work);
            double count = routes.length;
            return new Bill((whenFound - atStart) / count, kept / count, (whenWalked - whenFound) / count);
        }
    }
}
