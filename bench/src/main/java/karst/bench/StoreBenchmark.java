package karst.bench;

import karst.maze.FloorPlan;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Reading cells. One operation is {@link StoreKind#reads} of them. */
@State(Scope.Benchmark)
public class StoreBenchmark {
    @Param
    public StoreWorkload workload;

    @Param
    public StoreKind kind;

    @Param({"false", "true"})
    public boolean walking;

    private FloorPlan cells;
    private int[] reads;

    @Setup
    public void fill() {
        cells = kind.hold(workload);
        reads = workload.reads(kind.reads(), walking);
    }

    @Benchmark
    public int read() {
        return countOpen(cells, reads);
    }

    static int countOpen(FloorPlan cells, int[] reads) {
        int open = 0;
        for (int at = 0; at < reads.length; at += 2) {
            open += cells.isOpen(reads[at], reads[at + 1]) ? 1 : 0;
        }
        return open;
    }
}
