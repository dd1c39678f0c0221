package karst.heap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.PriorityQueue;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class IndexedHeapTest {

    @Property(tries = 200, seed = "1")
    void givesKeysInTheOrderOfAPriorityQueue(@ForAll long seed, @ForAll @IntRange(min = 1, max = 400) int range) {
        Random random = new Random(seed);
        IndexedHeap heap = new IndexedHeap();
        PriorityQueue<Long> oracle = new PriorityQueue<>();
        Map<Integer, Long> keyOf = new HashMap<>();

        for (int step = 0; step < 1_500; step++) {
            int action = random.nextInt(1_000);
            if (action == 0) {
                heap.clear();
                oracle.clear();
                keyOf.clear();
            } else if (action < 600 || oracle.isEmpty()) {
                int item = random.nextInt(range);
                long key = random.nextInt(-range, range);
                heap.offer(item, key);
                oracle.remove(keyOf.get(item));
                oracle.add(keyOf.merge(item, key, Math::min));
            } else {
                assertThat(keyOf.remove(heap.poll())).isEqualTo(oracle.poll());
            }
            assertThat(heap.isEmpty()).isEqualTo(oracle.isEmpty());
        }
    }

    @Example
    void emptyHeapRefusesToPoll() {
        assertThatThrownBy(new IndexedHeap()::poll).isInstanceOf(NoSuchElementException.class);
    }
}
