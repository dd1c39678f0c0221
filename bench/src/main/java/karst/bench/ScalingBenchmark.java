package karst.bench;

import java.util.function.IntSupplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Times a {@link ScalingJob} of one size. One operation is the whole job, in a fresh world. */
@State(Scope.Benchmark)
public class ScalingBenchmark {
    @Param
    public ScalingJob job;

    @Param({"1000", "10000"})
    public int size;

    private IntSupplier work;

    @Setup(Level.Invocation)
    public void prepare() {
        work = job.prepare(size);
    }

    @Benchmark
    public void run() {
        int right = work.getAsInt();
        if (right != size) {
            throw new IllegalStateException(job.description() + ": " + right + " of " + size + " came out right");
        }
    }
}
