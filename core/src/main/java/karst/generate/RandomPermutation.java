package karst.generate;

import java.util.function.IntConsumer;
import java.util.stream.LongStream;

/** A pseudorandom permutation of a range of numbers, which takes no memory. */
final class RandomPermutation {
    private static final int ROUNDS = 4;
    private static final long ODD_MULTIPLIER = 0x9E3779B97F4A7C15L;

    private RandomPermutation() {}

    /**
     * Visits each number from 0 up to but not including the bound, once. It counts up to the next power of two, and
     * scrambles each count by steps that can all be undone, so no two counts give the same number.
     */
    static void forEachBelow(int bound, Dice dice, IntConsumer visit) {
        int bits = Integer.SIZE - Integer.numberOfLeadingZeros(bound);
        long mask = (1L << bits) - 1;
        long[] keys = LongStream.generate(dice::nextLong).limit(ROUNDS).toArray();
        for (long count = 0; count <= mask; count++) {
            long number = count;
            for (long key : keys) {
                number = ((number + key) * ODD_MULTIPLIER) & mask;
                number ^= number >>> (bits / 2 + 1);
            }
            if (number < bound) {
                visit.accept((int) number);
            }
        }
    }
}
