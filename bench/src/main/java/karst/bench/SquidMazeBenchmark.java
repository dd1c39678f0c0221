package karst.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import squidpony.squidgrid.mapping.GrowingTreeMazeGenerator;
import squidpony.squidmath.Coord;
import squidpony.squidmath.GWTRNG;

/**
 * SquidLib's growing tree, always growing from the newest room, which makes it a backtracker. It is at its best: its
 * pool of coordinates covers the map, and one generator makes every maze, reusing its array.
 */
@State(Scope.Benchmark)
public class SquidMazeBenchmark {
    @Param("1001")
    public int side;

    private GrowingTreeMazeGenerator generator;

    @Setup
    public void prepare() {
        Coord.expandPoolTo(side, side);
        generator = new GrowingTreeMazeGenerator(side, side, new GWTRNG(1));
    }

    /** Returns the cells by column and row, with {@code #} for a wall. */
    @Benchmark
    public char[][] generate() {
        return generator.generate(generator.newest);
    }
}
