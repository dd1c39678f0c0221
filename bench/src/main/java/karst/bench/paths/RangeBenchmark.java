package karst.bench.paths;

import java.util.List;
import java.util.stream.Stream;
import karst.generate.Dice;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Moves;
import karst.path.PathFinder;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One operation lists some movement ranges of 6, in the same patch of scattered walls, in a map of some size. */
@State(Scope.Benchmark)
public class RangeBenchmark {
    private static final int PATCH = 128;
    static final int STARTS = 100;

    @Param({"128", "4096", "60000000"})
    public int side;

    private PathFinder finder;
    private List<Cell> starts;

    @Setup
    public void load() {
        ChunkedMaze maze = new ChunkedMaze(side, side);
        int first = side / PATCH / 2 * PATCH;
        Dice dice = new Dice(1);
        for (int wall = 0; wall < PATCH * PATCH / 10; wall++) {
            maze.setCell(first + dice.nextInt(PATCH), first + dice.nextInt(PATCH), false);
        }
        finder = PathFinder.on(maze, Moves.HEX_ODD_ROWS);
        starts = Stream.generate(
                        () -> new Cell(first + 8 + dice.nextInt(PATCH - 16), first + 8 + dice.nextInt(PATCH - 16)))
                .filter(finder::fits)
                .limit(STARTS)
                .toList();
    }

    @Benchmark
    public int listAll() {
        int cells = 0;
        for (Cell start : starts) {
            cells += finder.reachableFrom(start, 6).cells().size();
        }
        return cells;
    }
}
