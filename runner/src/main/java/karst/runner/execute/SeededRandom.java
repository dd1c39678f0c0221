package karst.runner.execute;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.random.RandomGeneratorFactory;
import karst.actors.runtime.RunContext;

/**
 * The random numbers of rewritten code, which all come from the seed of the calling thread's run. The class itself
 * stands in for {@code ThreadLocalRandom}.
 */
public final class SeededRandom extends Random {
    private static final long serialVersionUID = 1L;

    private SeededRandom() {
        super(0);
    }

    /** Stands in for {@code ThreadLocalRandom.current}. Each is new, since a Random keeps a spare Gaussian draw. */
    public static SeededRandom current() {
        return new SeededRandom();
    }

    /** Stands in for {@code Math.random} and {@code StrictMath.random}. */
    public static double random() {
        return RunContext.random();
    }

    /** Returns the seed for a generator that was given none. */
    public static long nextSeed() {
        return RunContext.placement().nextLong();
    }

    /** Stands in for {@code RandomGenerator.getDefault}. */
    public static RandomGenerator getDefault() {
        return create(RandomGeneratorFactory.getDefault());
    }

    /** Stands in for {@code RandomGenerator.of}. */
    public static RandomGenerator of(String algorithm) {
        return create(RandomGeneratorFactory.of(algorithm));
    }

    /** Stands in for {@code RandomGeneratorFactory.create}. A stochastic generator, as SecureRandom is, has no seed. */
    public static RandomGenerator create(RandomGeneratorFactory<?> factory) {
        return factory.isStochastic() ? factory.create() : factory.create(nextSeed());
    }

    /** Stands in for {@code Collections.shuffle}. */
    public static void shuffle(List<?> list) {
        Collections.shuffle(list, current());
    }

    @Override
    protected int next(int bits) {
        return (int) (nextSeed() >>> (Long.SIZE - bits));
    }
}
