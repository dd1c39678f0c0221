package karst.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import karst.graph.GraphSearch.Successors;
import karst.path.Route.Status;
import org.junit.jupiter.api.Test;

class GraphRangeTest {
    private static final double NO_WAY = Double.POSITIVE_INFINITY;

    private static Successors<Integer> ray(double weight) {
        return (number, edge) -> edge.accept(number + 1, weight);
    }

    @Test
    void rangeAgreesWithPlainDijkstra() {
        for (int seed = 0; seed < 300; seed++) {
            Random random = new Random(seed);
            int size = 1 + random.nextInt(40);
            double[][] weights = new double[size][size];
            for (double[] row : weights) {
                Arrays.setAll(row, to -> random.nextInt(size) < 3 ? random.nextInt(20) / 4.0 : NO_WAY);
            }
            double budget = seed % 10 == 0 ? NO_WAY : random.nextInt(40) / 4.0;
            double[] costs = plainDijkstra(weights);

            GraphRange<Integer> range = GraphSearch.reachableFrom(
                    0,
                    budget,
                    (from, edge) -> IntStream.range(0, size).forEach(to -> edge.accept(to, weights[from][to])));

            assertThat(range.nodes())
                    .as("seed %d", seed)
                    .startsWith(0)
                    .isSortedAccordingTo(Comparator.comparingDouble(node -> costs[node]))
                    .containsExactlyInAnyOrderElementsOf(IntStream.range(0, size)
                            .filter(node -> costs[node] <= budget && costs[node] < NO_WAY)
                            .boxed()
                            .toList());
            for (int node : range.nodes()) {
                List<Integer> route = range.routeTo(node).nodes();
                double walked = IntStream.range(1, route.size())
                        .mapToDouble(step -> weights[route.get(step - 1)][route.get(step)])
                        .sum();
                assertThat(route).as("seed %d", seed).startsWith(0).endsWith(node);
                assertThat(List.of(
                                walked, range.costTo(node), range.routeTo(node).cost()))
                        .as("seed %d", seed)
                        .containsOnly(costs[node]);
            }
        }
    }

    private static double[] plainDijkstra(double[][] weights) {
        double[] costs = new double[weights.length];
        Arrays.fill(costs, 1, costs.length, NO_WAY);
        List<Integer> waiting =
                new ArrayList<>(IntStream.range(0, costs.length).boxed().toList());
        while (!waiting.isEmpty()) {
            waiting.sort(Comparator.comparingDouble(node -> costs[node]));
            int from = waiting.remove(0);
            Arrays.setAll(costs, to -> Math.min(costs[to], costs[from] + weights[from][to]));
        }
        return costs;
    }

    @Test
    void onlyNodesInRangeOfAnInfiniteGraphAreExpanded() {
        List<Integer> expanded = new ArrayList<>();

        GraphRange<Integer> range = GraphSearch.reachableFrom(0, 2, (number, edge) -> {
            expanded.add(number);
            edge.accept(number + 1, 1);
            edge.accept(number - 1, 1.5);
        });

        assertThat(expanded).containsExactly(0, 1, -1, 2);
        assertThat(range).hasToString("4 nodes in range of 0");
        assertThat(range.contains(2)).isTrue();
        assertThat(range.contains(3)).isFalse();
        assertThat(range.costTo(3)).isInfinite();
        assertThat(range.routeTo(3).status()).isEqualTo(Status.UNREACHABLE);
    }

    @Test
    void roundingLosesNoNode() {
        assertThat(GraphSearch.reachableFrom(0, 0.3, ray(0.1)).nodes()).containsExactly(0, 1, 2, 3);
        assertThat(GraphSearch.reachableFrom(0, 0.2999999, ray(0.1)).nodes()).containsExactly(0, 1, 2);
    }

    @Test
    void endlessRangeIsRefused() {
        assertThat(GraphSearch.reachableFrom(0, 9, ray(1), 10).nodes()).hasSize(10);
        assertThatIllegalStateException()
                .isThrownBy(() -> GraphSearch.reachableFrom(0, 9, ray(0), 10))
                .withMessageStartingWith("more than 10 nodes cost at most 9.0");
    }

    @Test
    void badNumbersAreNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GraphSearch.reachableFrom(0, Double.NaN, ray(1)))
                .withMessage("the budget NaN is not 0 or more");
        assertThatIllegalArgumentException().isThrownBy(() -> GraphSearch.reachableFrom(0, -1, ray(1)));
        assertThatIllegalArgumentException().isThrownBy(() -> GraphSearch.reachableFrom(0, 1, ray(1), 0));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GraphSearch.reachableFrom(0, 5, ray(-1)))
                .withMessage("the weight -1.0 from 0 to 1 is not 0 or more");
    }
}
