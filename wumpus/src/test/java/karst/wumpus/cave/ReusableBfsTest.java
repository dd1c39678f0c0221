package karst.wumpus.cave;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.generate.Dice;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class ReusableBfsTest {
    private static final int FAR = 1_000;

    @Property(tries = 150, seed = "5")
    void searchesOneAfterAnotherAgreeWithPlainRelaxation(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 50) int size) {
        Dice dice = new Dice(seed);
        List<List<Integer>> edges = Stream.generate(() -> Stream.generate(() -> dice.nextInt(size))
                        .limit(dice.nextInt(4))
                        .toList())
                .limit(size)
                .toList();
        ReusableBfs search = new ReusableBfs(size);
        for (int query = 0; query < 5; query++) {
            int start = dice.nextInt(size);
            int[] steps = stepsFrom(start, edges);
            List<Integer> goals = List.of(dice.nextInt(size), dice.nextInt(size));
            int least = Math.min(steps[goals.get(0)], steps[goals.get(1)]);

            assertThat(search.flood(start, edges::get).boxed().toList())
                    .containsExactlyInAnyOrderElementsOf(IntStream.range(0, size)
                            .filter(node -> steps[node] < FAR)
                            .boxed()
                            .toList())
                    .isSortedAccordingTo(Comparator.comparingInt(node -> steps[node]));

            int found = search.nearest(start, edges::get, goals::contains);
            if (least == FAR) {
                assertThat(found).isEqualTo(Cave.NOWHERE);
                assertThat(search.wayTo(found)).isEmpty();
            } else {
                assertThat(search.stepsTo(found)).isEqualTo(least);
                int at = start;
                for (int next : search.wayTo(found)) {
                    assertThat(edges.get(at)).contains(next);
                    at = next;
                }
                assertThat(at).isEqualTo(found).isIn(goals);
                assertThat(search.wayTo(found)).hasSize(least);
            }
        }
    }

    private static int[] stepsFrom(int start, List<List<Integer>> edges) {
        int[] steps = new int[edges.size()];
        Arrays.fill(steps, FAR);
        steps[start] = 0;
        for (int round = 0; round < steps.length; round++) {
            for (int node = 0; node < steps.length; node++) {
                for (int next : edges.get(node)) {
                    steps[next] = Math.min(steps[next], steps[node] + 1);
                }
            }
        }
        return steps;
    }
}
