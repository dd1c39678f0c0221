package karst.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DiceTest {

    @Test
    void sequenceIsSplitMix64AsTheJdkHasIt() {
        for (long seed : new long[] {0, 1, -1, Long.MIN_VALUE}) {
            Dice dice = new Dice(seed);
            SplittableRandom oracle = new SplittableRandom(seed);
            for (int roll = 0; roll < 100; roll++) {
                assertThat(dice.nextLong()).isEqualTo(oracle.nextLong());
                assertThat(dice.nextDouble()).isEqualTo(oracle.nextDouble());
            }
        }
    }

    @Test
    void boundedRollIsTheHighBitsScaled() {
        // SplitMix64 from 0 begins 0xE220A839..., 0x6E789E6A..., 0x06C45D18...: 88.3%, 43.1% and 2.6% of the range.
        Dice dice = new Dice(0);

        assertThat(List.of(dice.nextInt(1_000), dice.nextInt(1_000), dice.nextInt(1_000)))
                .containsExactly(883, 431, 26);
    }

    @Test
    void awkwardBoundFavoursNoResult() {
        // Without the throw-back, results of the form 3n + 2 would come up a quarter of the time, not a third.
        Dice dice = new Dice(7);
        long hits = IntStream.range(0, 30_000)
                .filter(roll -> dice.nextInt(3 << 29) % 3 == 2)
                .count();

        assertThat(hits).isBetween(9_700L, 10_300L);
    }

    @Test
    void nothingToChooseFromIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Dice(0).nextInt(0));
        assertThatIllegalArgumentException().isThrownBy(() -> new Dice(0).pick(List.of()));
    }
}
