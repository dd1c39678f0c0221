package karst.bench.paths;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Search on a map. One operation answers, walks and checks all the queries of a task. */
@State(Scope.Benchmark)
public class PathBenchmark {
    /** It shares no factor with the number of queries, so a warm-up meets short routes and long ones by turns. */
    private static final int STRIDE = 37;

    @Param
    public Library library;

    @Param
    public QueryKind task;

    /** The path of a Moving AI map, which {@link PathBenchmarkRunner} supplies. */
    @Param("")
    public String map;

    /** How long to answer single queries beforehand, where a whole operation is too slow a way to warm up. */
    @Param("0")
    public int warmUpMillis;

    private Workload workload;
    private Solver solver;

    @Setup
    public void load() throws IOException {
        workload = task.on(Path.of(map));
        solver = library.solverFor(workload.grid());
        int count = workload.queries().size();
        long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(warmUpMillis);
        for (int index = 0; count > 0 && System.nanoTime() - end < 0; index = (index + STRIDE) % count) {
            workload.solve(index, solver);
        }
    }

    @Benchmark
    public void answerAll() {
        workload.solveWith(solver);
    }
}
