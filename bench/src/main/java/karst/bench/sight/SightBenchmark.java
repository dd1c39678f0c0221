package karst.bench.sight;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import karst.maze.Cell;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Fields of view on one map. One operation computes the view from each of its viewers. */
@State(Scope.Benchmark)
public class SightBenchmark {
    @Param
    public SightMethod method;

    @Param("")
    public String map;

    @Param("100")
    public int viewers;

    private List<Supplier<Predicate<Cell>>> views = List.of();

    @Setup
    public void prepare() throws IOException {
        SightWorkload work = SightWorkload.read(Path.of(map), viewers);
        views = work.viewers().stream().map(method.viewsOf(work)::from).toList();
    }

    @Benchmark
    public void look(Blackhole sink) {
        for (Supplier<Predicate<Cell>> view : views) {
            sink.consume(view.get());
        }
    }
}
