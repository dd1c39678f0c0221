package karst.bench;

import java.io.PrintWriter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import karst.generate.Generator;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.maze.Maze;
import org.openjdk.jmh.runner.RunnerException;

/** Times Karst's backtracker beside SquidLib's, and then every kind, once each result is seen to be sound. */
final class GeneratorsReport {
    /** The peer's time grows faster than the area, and a larger maze would take minutes. */
    private static final List<Integer> SIDES_COMPARED = List.of(101, 301, 1_001);

    private GeneratorsReport() {}

    static void print(boolean brief, JmhRunner runner, PrintWriter out) throws RunnerException {
        out.println("| Maze | Karst's backtracker, ms | SquidLib's growing tree, ms | Times faster |");
        out.println("|---|--:|--:|--:|");
        for (int side : brief ? List.of(101) : SIDES_COMPARED) {
            double karst = timeKarst(Generator.BACKTRACKER, side, runner);
            double squid = timeSquidLib(side, runner);
            out.printf(Locale.ROOT, "| %,d x %,d | %,.2f | %,.2f | %,.1f |%n", side, side, karst, squid, squid / karst);
        }
        int side = brief ? 101 : 2_001;
        out.printf(Locale.ROOT, "%n| Kind | %,d x %,d, ms | Million cells per second |%n", side, side);
        out.println("|---|--:|--:|");
        for (Generator kind : Generator.values()) {
            double time = timeKarst(kind, side, runner);
            out.printf(Locale.ROOT, "| %s | %,.2f | %,.0f |%n", kind, time, 1e-3 * side * side / time);
        }
    }

    private static double timeKarst(Generator kind, int side, JmhRunner runner) throws RunnerException {
        check(kind.toString(), kind.generate(side, side, 1), kind.isPerfect());
        Map<String, String> parameters = Map.of("kind", kind.name(), "side", String.valueOf(side));
        return runner.microseconds(GeneratorBenchmark.class, parameters) / 1e3;
    }

    private static double timeSquidLib(int side, JmhRunner runner) throws RunnerException {
        SquidMazeBenchmark peer = new SquidMazeBenchmark();
        peer.side = side;
        peer.prepare();
        char[][] cells = peer.generate();
        check("SquidLib", ChunkedMaze.of(side, side, (row, col) -> cells[col][row] != '#'), true);
        return runner.microseconds(SquidMazeBenchmark.class, Map.of("side", String.valueOf(side))) / 1e3;
    }

    /** Checks that the open cells are one region, and for a perfect maze that they are a tree through every room. */
    private static void check(String maker, Maze maze, boolean perfect) {
        long open = 0;
        Cell start = new Cell(0, 0);
        for (int row = 0; row < maze.getHeight(); row++) {
            for (int col = 0; col < maze.getWidth(); col++) {
                if (maze.isOpen(row, col) && open++ == 0) {
                    start = new Cell(row, col);
                }
            }
        }
        long rooms = (maze.getWidth() - 1L) / 2 * ((maze.getHeight() - 1) / 2);
        if (reachedFrom(start, maze) != open || (perfect && open != 2 * rooms - 1)) {
            throw new IllegalStateException(maker + " made a faulty map, with " + open + " open cells");
        }
    }

    private static long reachedFrom(Cell start, Maze maze) {
        ChunkedMaze reached = new ChunkedMaze(maze.getWidth(), maze.getHeight(), false);
        Deque<Cell> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty()) {
            Cell cell = waiting.remove();
            int row = cell.row();
            int col = cell.col();
            if (maze.isOpen(row, col) && !reached.isOpen(row, col)) {
                reached.setCell(row, col, true);
                waiting.addAll(List.of(
                        new Cell(row - 1, col),
                        new Cell(row, col + 1),
                        new Cell(row + 1, col),
                        new Cell(row, col - 1)));
            }
        }
        return reached.getStoredCellCount();
    }
}
