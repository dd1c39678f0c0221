package karst.actors.runtime;

import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import karst.generate.Dice;
import org.jspecify.annotations.Nullable;

/**
 * One run of a program: its stream of chance, and the stage for its worlds. A thread that has entered a run passes it
 * on to the threads that it starts, so several runs can go on side by side.
 */
public final class RunContext implements RandomGenerator {
    private static final InheritableThreadLocal<@Nullable RunContext> CURRENT = new InheritableThreadLocal<>();

    /** Placing actors must not use up draws of {@code Math.random()}. */
    private static final Random UNSEEDED_PLACEMENT = new Random();

    /** Serves the programs that {@code karst run} did not start. */
    private static final RunContext OUTSIDE = new RunContext(0, null);

    private final @Nullable WorldHost stage;
    private final RunSetup setup;
    private final ExperimentData notebook;
    private final Map<Class<?>, Object> parts = new ConcurrentHashMap<>();
    private Dice dice;

    /** Makes a run that is given nothing. Without a stage, its worlds are shown as if there were no run. */
    public RunContext(long seed, @Nullable WorldHost stage) {
        this(seed, stage, RunSetup.NONE);
    }

    /** Makes a run. */
    public RunContext(long seed, @Nullable WorldHost stage, RunSetup setup) {
        this.stage = stage;
        this.setup = setup;
        this.notebook = new ExperimentData(setup.parameters());
        this.dice = new Dice(seed);
    }

    /** Makes this the run of the calling thread. */
    public void enter() {
        CURRENT.set(this);
    }

    /** Returns what makes another thread, such as Swing's, part of the calling thread's run. */
    public static Runnable propagator() {
        RunContext run = CURRENT.get();
        return () -> CURRENT.set(run);
    }

    /** Restarts the calling thread's stream, in a new run if it has none. */
    public static void reseed(long seed) {
        RunContext run = CURRENT.get();
        if (run == null || run.stage == null) {
            new RunContext(seed, null).enter();
        } else {
            run.restart(seed);
        }
    }

    /** Ends a run that {@link #reseed} began. */
    public static void unseed() {
        RunContext run = CURRENT.get();
        if (run != null && run.stage == null) {
            CURRENT.remove();
        }
    }

    /** Draws from the calling thread's run if it has one, and else from {@code Math.random()}. */
    public static double random() {
        RunContext run = CURRENT.get();
        return run == null ? Math.random() : run.nextDouble();
    }

    /** Returns the source of the random places of new actors. */
    public static RandomGenerator placement() {
        RunContext run = CURRENT.get();
        return run == null ? UNSEEDED_PLACEMENT : run;
    }

    /** Returns the stage of the calling thread's run, if it has one. */
    public static WorldHost stageOr(WorldHost usual) {
        RunContext run = CURRENT.get();
        return (run == null || run.stage == null) ? usual : run.stage;
    }

    /** Returns the parameters and figures of the calling thread's program. */
    public static ExperimentData experimentData() {
        return staged().notebook;
    }

    /** Returns what the calling thread's program was given. */
    public static RunSetup setup() {
        return staged().setup;
    }

    /** Returns the one object of a class that belongs to the calling thread's program, which is made if need be. */
    public static <T> T partOfProgram(Class<T> type, Supplier<T> maker) {
        Map<Class<?>, Object> parts = staged().parts;
        if (!parts.containsKey(type)) {
            parts.putIfAbsent(type, maker.get()); // One part may ask for another, which computeIfAbsent forbids.
        }
        return type.cast(Objects.requireNonNull(parts.get(type)));
    }

    private static RunContext staged() {
        RunContext run = CURRENT.get();
        return (run == null || run.stage == null) ? OUTSIDE : run;
    }

    private synchronized void restart(long seed) {
        dice = new Dice(seed);
    }

    @Override
    public synchronized long nextLong() {
        return dice.nextLong();
    }

    @Override
    public synchronized double nextDouble() {
        return dice.nextDouble();
    }

    /** Throws back the rolls of the last, partial round of the bound. The JDK's own way may change. */
    @Override
    public long nextLong(long bound) {
        while (true) {
            long roll = nextLong() >>> 1;
            if (roll - roll % bound + (bound - 1) >= 0) {
                return roll % bound;
            }
        }
    }
}
