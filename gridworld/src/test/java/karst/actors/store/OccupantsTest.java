package karst.actors.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class OccupantsTest {
    private static final int[] SIDES = {1, 2, 63, 64, 65, 200, 1_000_000, Integer.MAX_VALUE};

    @Property(tries = 300, seed = "1", shrinking = ShrinkingMode.OFF)
    void bothKindsAgreeWithASortedMap(@ForAll long seed, @ForAll boolean tree) {
        Random random = new Random(seed);
        int rows = SIDES[random.nextInt(SIDES.length)];
        int cols = SIDES[random.nextInt(SIDES.length)];
        long area = (long) rows * cols;
        Occupants<Integer> store = tree ? new TreeOccupants<>(rows, cols) : Occupants.forGrid(rows, cols);
        TreeMap<Long, Integer> model = new TreeMap<>();
        long crowd = random.nextLong(area);

        for (int edit = 0; edit < 600; edit++) {
            long index = random.nextInt(5) == 0 ? random.nextLong(area) : (crowd + random.nextInt(150)) % area;
            int row = (int) (index / cols);
            int col = (int) (index % cols);
            assertThat(store.get(row, col)).isEqualTo(model.get(index));
            if (random.nextInt(4) == 0) {
                store.remove(row, col);
                model.remove(index);
            } else {
                store.put(row, col, edit);
                model.put(index, edit);
            }
            if (model.size() < area) {
                long rank = Math.floorMod(index - random.nextInt(100), area - model.size());
                assertThat(store.<Long>emptyCell(rank, (r, c) -> (long) r * cols + c))
                        .isEqualTo(emptyIndex(model, rank));
            }
        }

        List<Long> listed = new ArrayList<>();
        store.forEach((row, col) -> listed.add((long) row * cols + col));
        assertThat(listed).containsExactlyElementsOf(model.keySet());
        assertThat(store.emptyCount()).isEqualTo(area - model.size());
    }

    private static long emptyIndex(TreeMap<Long, Integer> model, long rank) {
        long index = rank;
        for (long occupied : model.keySet()) {
            index += occupied <= index ? 1 : 0;
        }
        return index;
    }
}
