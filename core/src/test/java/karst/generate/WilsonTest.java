package karst.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WilsonTest {
    /** The spanning trees of 3 x 3 rooms. */
    private static final int TREES = 192;

    private static final int DRAWS_EACH = 50;

    /** With 191 degrees of freedom, fair draws pass this once in a thousand times. */
    private static final double CRITICAL_VALUE = 257;

    @Test
    void everyTreeIsEquallyLikely() {
        assertThat(chiSquared(Generator.WILSON)).isLessThan(CRITICAL_VALUE);
    }

    @Test
    void theSameTestNoticesABias() {
        assertThat(chiSquared(Generator.PRIM)).isGreaterThan(CRITICAL_VALUE);
    }

    @Test
    void longLadderHasTheRungsOfAUniformTree() {
        // A rung's chance is the resistance across it, which in an endless ladder is 1 / sqrt 3.
        int length = 50_000;
        String middle = MazeMetrics.drawing(Generator.WILSON.generate(2 * length + 1, 5, 1))
                .split("\n", -1)[2];

        double rungs = (double) middle.chars().filter(cell -> cell == '.').count();
        assertThat(rungs / length).isCloseTo(1 / Math.sqrt(3), within(0.006));
    }

    private static double chiSquared(Generator kind) {
        Map<String, Integer> counts = new HashMap<>();
        for (int seed = 0; seed < TREES * DRAWS_EACH; seed++) {
            counts.merge(MazeMetrics.drawing(kind.generate(7, 7, seed)), 1, Integer::sum);
        }
        double sum = (TREES - counts.size()) * (double) DRAWS_EACH;
        for (int count : counts.values()) {
            sum += Math.pow(count - DRAWS_EACH, 2) / DRAWS_EACH;
        }
        return sum;
    }
}
