package karst.bench.schelling;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** One operation is a whole run from a new seed, set-up included. */
@State(Scope.Benchmark)
public class SchellingBenchmark {
    @Param
    public Model model;

    @Param("100")
    public int side;

    @Param("8000")
    public int residents;

    private long seed;

    @Benchmark
    public Model.Outcome run() {
        return model.run(side, residents, ++seed);
    }
}
