package karst.bench;

import java.io.IOException;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Eight-move search. One operation answers, walks and checks all the queries of one map. */
@State(Scope.Benchmark)
public class PathBenchmark {
    /** Who searches. */
    public enum Library {
        KARST,
        GDX_AI
    }

    @Param
    public Library library;

    /** The path of a Moving AI map, which {@link PathsReport} supplies. */
    @Param("")
    public String map;

    private Workload workload;
    private Solver solver;

    @Setup
    public void load() throws IOException {
        workload = Workload.read(Path.of(map));
        solver = switch (library) {
            case KARST -> new KarstSolver(workload.maze());
            case GDX_AI -> new GdxAiSolver(workload.maze());
        };
    }

    @Benchmark
    public void answerAll() {
        workload.solveWith(solver);
    }
}
