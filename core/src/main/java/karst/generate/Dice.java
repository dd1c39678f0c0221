package karst.generate;

import java.util.List;

/**
 * Karst's one pseudorandom number generator. A seed gives the same sequence on every JDK and in every release, which
 * the JDK's own generators do not promise.
 *
 * <p>The sequence is SplitMix64 (Steele, Lea and Flood, 2014). It is not for secrets. A roll takes constant time.
 * Not thread-safe: give each thread dice of its own.
 */
public final class Dice {
    private long state;

    /** Makes dice whose every roll follows from the seed. */
    public Dice(long seed) {
        state = seed;
    }

    /** Returns any {@code long}, each as likely as the next. */
    public long nextLong() {
        state += 0x9E3779B97F4A7C15L;
        long bits = state;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }

    /**
     * Returns a number from 0 up to but not including the bound, each exactly as likely as the next.
     *
     * @throws IllegalArgumentException if the bound is below 1
     */
    public int nextInt(int bound) {
        if (bound < 1) {
            throw new IllegalArgumentException("bound " + bound + " is not 1 or more");
        }
        // Scale 32 bits to the bound, and throw back the few rolls that would favour some results (Lemire, 2019).
        while (true) {
            long scaled = (nextLong() >>> 32) * bound;
            long remainder = scaled & 0xFFFF_FFFFL;
            if (remainder >= bound || remainder >= (1L << 32) % bound) {
                return (int) (scaled >>> 32);
            }
        }
    }

    /** Returns a number from 0 up to but not including 1. */
    public double nextDouble() {
        return (double) (nextLong() >>> 11) * 0x1p-53;
    }

    /**
     * Returns one of the choices, each as likely as the next.
     *
     * @throws IllegalArgumentException if there are none
     */
    public <T> T pick(List<T> choices) {
        if (choices.isEmpty()) {
            throw new IllegalArgumentException("there is nothing to pick from");
        }
        return choices.get(nextInt(choices.size()));
    }
}
