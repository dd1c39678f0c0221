package karst.bench;

import info.gridworld.actor.ActorWorld;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Stepping a world. One operation is its first steps, unseeded as in a classroom. */
@State(Scope.Benchmark)
public class ActorBenchmark {
    @Param
    public ActorWorkload workload;

    @Param({"false", "true"})
    public boolean baseline;

    private ActorWorld world;

    @Setup(Level.Invocation)
    public void populate() {
        world = workload.world(baseline);
    }

    @Benchmark
    public void step() {
        for (int step = 0; step < ActorWorkload.STEPS; step++) {
            world.step();
        }
    }
}
