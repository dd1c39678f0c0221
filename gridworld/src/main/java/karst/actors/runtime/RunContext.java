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
 * The context of one run of a program: its random numbers, its settings, and the host of its worlds. It is held in an
 * inheritable thread-local, so a thread passes it on to those that it starts, and several runs can go on side by side.
 */
public final class RunContext implements RandomGenerator {
    private static final InheritableThreadLocal<@Nullable RunContext> CURRENT = new InheritableThreadLocal<>();

    /** Placing actors must not use up draws of {@code Math.random()}. */
    private static final Random UNSEEDED_PLACEMENT = new Random();

    /** Serves the programs that {@code karst run} did not start. */
    private static final RunContext STANDALONE = new RunContext(0, null);

    private final @Nullable WorldHost host;
    private final RunSetup setup;
    private final ExperimentData experimentData;
    private final Map<Class<?>, Object> singletons = new ConcurrentHashMap<>();
    private Dice dice;

    /** Makes a run that is given nothing. Without a host, its worlds are shown as if there were no run. */
    public RunContext(long seed, @Nullable WorldHost host) {
        this(seed, host, RunSetup.NONE);
    }

    /** Makes a run. */
    public RunContext(long seed, @Nullable WorldHost host, RunSetup setup) {
        this.host = host;
        this.setup = setup;
        this.experimentData = new ExperimentData(setup.parameters());
        this.dice = new Dice(seed);
    }

    /** Makes this the run of the calling thread. */
    public void enter() {
        CURRENT.set(this);
    }

    /** Returns a task that makes whichever thread runs it, such as Swing's, part of the calling thread's run. */
    public static Runnable propagator() {
        RunContext run = CURRENT.get();
        return () -> CURRENT.set(run);
    }

    /** Restarts the calling thread's stream, in a new run if it has none. */
    public static void reseed(long seed) {
        RunContext run = CURRENT.get();
        if (run == null || run.host == null) {
            new RunContext(seed, null).enter();
        } else {
            run.restart(seed);
        }
    }

    /** Ends a run that {@link #reseed} began. */
    public static void unseed() {
        RunContext run = CURRENT.get();
        if (run != null && run.host == null) {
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

    /** Returns the host of the calling thread's run, if it has one. */
    public static WorldHost hostOr(WorldHost usual) {
        RunContext run = CURRENT.get();
        return (run == null || run.host == null) ? usual : run.host;
    }

    /** Returns the parameters and figures of the calling thread's program. */
    public static ExperimentData experimentData() {
        return hosted().experimentData;
    }

    /** Returns what the calling thread's program was given. */
    public static RunSetup setup() {
        return hosted().setup;
    }

    /** Returns the one object of a class that belongs to the calling thread's program, which is made if need be. */
    public static <T> T perProgram(Class<T> type, Supplier<T> factory) {
        Map<Class<?>, Object> singletons = hosted().singletons;
        if (!singletons.containsKey(type)) {
            singletons.putIfAbsent(
                    type, factory.get()); // One factory may ask for another, which computeIfAbsent forbids.
        }
        return type.cast(Objects.requireNonNull(singletons.get(type)));
    }

    private static RunContext hosted() {
        RunContext run = CURRENT.get();
        return (run == null || run.host == null) ? STANDALONE : run;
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

    /** Draws by rejection sampling. The JDK's own algorithm may change between releases. */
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
