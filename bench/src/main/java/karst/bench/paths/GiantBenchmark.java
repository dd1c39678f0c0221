package karst.bench.paths;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One operation finds, walks and checks one long route, in a giant world or in a map cropped from it. */
@State(Scope.Benchmark)
public class GiantBenchmark {
    @Param({"KARST", "FORGETFUL"})
    public Library library;

    @Param
    public GiantWorkload world;

    @Param({"false", "true"})
    public boolean cropped;

    @Param("10000")
    public int steps;

    private Workload workload;
    private Solver solver;

    @Setup
    public void load() {
        workload = cropped ? world.cropped(steps) : world.whole(steps);
        solver = library.solverFor(workload.grid());
    }

    @Benchmark
    public void answer() {
        workload.solveWith(solver);
    }
}
