package karst.bench;

import karst.generate.Generator;
import karst.maze.ChunkedMaze;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Karst's generators. One operation makes a square map from a new seed, with every cell ready to read. */
@State(Scope.Benchmark)
public class GeneratorBenchmark {
    @Param
    public Generator kind;

    @Param("1001")
    public int side;

    private long seed;

    @Benchmark
    public ChunkedMaze generate() {
        ChunkedMaze maze = kind.generate(side, side, seed++);
        if (maze.getBackground().isPresent()) {
            // An endless maze does its work only when it is read, a chunk of 64 x 64 cells at a time.
            for (int top = 0; top < side; top += Long.SIZE) {
                for (int left = 0; left < side; left += Long.SIZE) {
                    maze.getOpenBits(top, left);
                }
            }
        }
        return maze;
    }
}
