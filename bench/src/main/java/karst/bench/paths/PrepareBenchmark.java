package karst.bench.paths;

import java.io.IOException;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One operation prepares a new finder for a map that has been read. */
@State(Scope.Benchmark)
public class PrepareBenchmark {
    /** The path of a Moving AI map, which {@link PathBenchmarkRunner} supplies. */
    @Param("")
    public String map;

    @Param({"EIGHT_MOVES", "TERRAIN"})
    public QueryKind task;

    private SearchMap grid;

    @Setup
    public void load() throws IOException {
        grid = task.on(Path.of(map)).grid();
    }

    @Benchmark
    public Object prepare() {
        return KarstSolver.prepared(grid);
    }
}
