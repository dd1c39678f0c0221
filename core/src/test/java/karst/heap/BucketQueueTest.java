package karst.heap;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BucketQueueTest {

    /** A step is nothing, the whole stride, or anything up to the usual one, so buckets are both shared and lapped. */
    @ParameterizedTest
    @CsvSource({"1, 1, 10", "0.3, 0.001, 1000", "1e12, 5, 100000", "0, 0, 64", "1e-320, 1e-320, 64", "1e300, 1e300, 500"
    })
    void pollsInTheOrderOfAPlainQueue(double stride, double usualStep, int expected) {
        Random random = new Random(expected);
        BucketQueue queue = new BucketQueue(stride, expected);
        PriorityQueue<Double> plain = new PriorityQueue<>();
        List<Double> keyOfItem = new ArrayList<>();
        for (int turn = 0; turn < 20_000 || !plain.isEmpty(); turn++) {
            if (turn < 20_000 && (plain.isEmpty() || random.nextInt(100) < (turn % 2_000 < 1_000 ? 60 : 35))) {
                double step = random.nextInt(4) == 0 ? random.nextInt(2) * stride : random.nextDouble() * usualStep;
                double key = queue.polledKey() + step;
                queue.offer(keyOfItem.size(), key);
                keyOfItem.add(key);
                plain.add(key);
            } else {
                assertThat(keyOfItem.set(queue.poll(), Double.NaN))
                        .isEqualTo(plain.remove())
                        .isEqualTo(queue.polledKey());
            }
            assertThat(queue.isEmpty()).isEqualTo(plain.isEmpty());
        }
    }
}
