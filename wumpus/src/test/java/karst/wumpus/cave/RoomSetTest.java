package karst.wumpus.cave;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import karst.generate.Dice;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RoomSetTest {

    @Property(tries = 200, seed = "4")
    void everyVersionAgreesWithAPlainSet(@ForAll long seed) {
        Dice dice = new Dice(seed);
        IntSupplier nearAnEdge = () -> Math.max(0, 4_096 * dice.nextInt(6) + dice.nextInt(5) - 2);
        List<Integer> first =
                IntStream.generate(nearAnEdge).limit(dice.nextInt(4)).boxed().toList();
        List<RoomSet> sets = new ArrayList<>(List.of(RoomSet.of(first.stream().mapToInt(room -> room))));
        List<Set<Integer>> models = new ArrayList<>(List.of(new TreeSet<>(first)));
        for (int adds = 0; adds < 20; adds++) {
            int version = dice.nextInt(sets.size());
            int room = nearAnEdge.getAsInt();
            sets.add(sets.get(version).with(room));
            models.add(new TreeSet<>(models.get(version)));
            models.get(models.size() - 1).add(room);
        }

        for (int version = 0; version < sets.size(); version++) {
            int room = nearAnEdge.getAsInt();
            assertThat(sets.get(version).stream().boxed().toList()).isEqualTo(List.copyOf(models.get(version)));
            assertThat(sets.get(version).isEmpty())
                    .isEqualTo(models.get(version).isEmpty());
            assertThat(sets.get(version).contains(room))
                    .isEqualTo(models.get(version).contains(room));
        }
    }

    @Test
    void noSetHasNowhereOrARoomPastItsEnd() {
        assertThat(IntStream.of(Cave.NOWHERE, Integer.MAX_VALUE)).noneMatch(RoomSet.EMPTY.with(0)::contains);
    }
}
