package karst.bench.schelling;

import info.gridworld.actor.ActorWorld;
import java.util.Map;
import java.util.Objects;
import karst.actors.Chance;
import karst.actors.runtime.RunContext;

/** The same model three times over. */
public enum Model {
    /** The classes of {@code karst run schelling}. They are in no package, so only reflection can name them. */
    KARST("**Karst**") {
        @Override
        Outcome run(int side, int residents, long seed) {
            Chance.seed(seed);
            ActorWorld town = shippedTown(side, (double) residents / side / side);
            for (int step = 0; step < STEPS; step++) {
                town.step();
            }
            Map<String, Double> figures = RunContext.experimentData().figures();
            Chance.unseed();
            return new Outcome(
                    Objects.requireNonNull(figures.get("jumps")).intValue(),
                    Objects.requireNonNull(figures.get("happy")).intValue());
        }
    },

    MASON("MASON, idiomatic") {
        @Override
        Outcome run(int side, int residents, long seed) {
            return new IdiomaticTown(side, residents, seed).run();
        }
    },

    MASON_TUNED("MASON, hand-tuned") {
        @Override
        Outcome run(int side, int residents, long seed) {
            return new TunedTown(side, residents, seed).run();
        }
    };

    static final int RADIUS = 2;
    static final int WANTED = 8;
    static final int STEPS = 20;

    /** All the jumps of a run, and the residents who were happy at their turn in its last step. */
    public record Outcome(int jumps, int happy) {}

    private final String description;

    Model(String description) {
        this.description = description;
    }

    String description() {
        return description;
    }

    /** Sets a town up and takes its steps. */
    abstract Outcome run(int side, int residents, long seed);

    private static ActorWorld shippedTown(int side, double density) {
        try {
            return Class.forName("Town")
                    .asSubclass(ActorWorld.class)
                    .getConstructor(int.class, double.class, int.class, int.class)
                    .newInstance(side, density, RADIUS, WANTED);
        } catch (ReflectiveOperationException failure) {
            throw new LinkageError("the example's Town cannot be made", failure);
        }
    }
}
