package karst.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import karst.graph.GraphSearch.Successors;
import karst.maze.Cell;
import karst.memory.MemoryBudget;
import karst.path.Route.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@link AlgorithmsTest} compares the routes with JGraphT's. */
class GraphSearchTest {
    private static final Successors<Integer> NUMBER_LINE = (number, edge) -> {
        edge.accept(number - 1, 1);
        edge.accept(number + 1, 1);
    };

    @Test
    void admissibleButInconsistentEstimateReopensANode() {
        Map<String, Map<String, Integer>> roads = Map.of(
                "A", Map.of("B", 3, "C", 8, "D", 10),
                "B", Map.of("A", 3, "C", 3),
                "C", Map.of("A", 8, "B", 3, "D", 3),
                "D", Map.of("A", 10, "C", 3));
        List<String> expanded = new ArrayList<>();

        GraphRoute<String> route = GraphSearch.between("A", "D", (town, edge) -> {
                    expanded.add(town);
                    roads.getOrDefault(town, Map.of()).forEach(edge::accept);
                })
                .withEstimate(town -> Map.of("A", 9, "B", 6).getOrDefault(town, 0))
                .finish();

        assertThat(route).hasToString("FOUND, cost 9.0, via [A, B, C, D]");
        assertThat(expanded).containsExactly("A", "C", "B", "C");
    }

    @Test
    void nearestGoalWinsInAnInfiniteGraph() {
        assertThat(GraphSearch.toNearest(8, number -> number % 5 == 0, NUMBER_LINE)
                        .finish()
                        .nodes())
                .containsExactly(8, 9, 10);
    }

    @Test
    void goalThatAnInfiniteGraphLacksEndsInGaveUp() {
        GraphRoute<Integer> route =
                GraphSearch.toNearest(0, number -> false, NUMBER_LINE).finish();

        assertThat(route.status()).isEqualTo(Status.GAVE_UP);
        assertThat(route.cost()).isInfinite();
        assertThat(route.nodes()).isEmpty();
    }

    @Test
    void estimateGetsFurtherOnTheSameBudget() {
        GraphSearch<Integer> search = GraphSearch.between(0, 100, NUMBER_LINE).withBudget(110);

        assertThat(search.finish().status()).isEqualTo(Status.GAVE_UP);
        assertThat(search.withEstimate(number -> Math.abs(100 - number))
                        .finish()
                        .cost())
                .isEqualTo(100);
    }

    @ParameterizedTest
    @CsvSource({"4, 500, 1000", "8, 500, 500", "8, 137, 500"})
    void anExactEstimateLeadsStraightAcrossAPlane(int moves, int goalCol, int steps) {
        Cell goal = new Cell(500, goalCol);
        AtomicInteger expanded = new AtomicInteger();
        Successors<Cell> plane = (cell, edge) -> {
            expanded.incrementAndGet();
            for (int around = 0; around < 9; around++) {
                double length = Math.hypot(around / 3 - 1, around % 3 - 1);
                if (length == 1 || (length > 1 && moves == 8)) {
                    edge.accept(new Cell(cell.row() + around / 3 - 1, cell.col() + around % 3 - 1), length);
                }
            }
        };

        GraphRoute<Cell> route = GraphSearch.between(new Cell(0, 0), goal, plane)
                .withEstimate(cell -> {
                    int rows = Math.abs(goal.row() - cell.row());
                    int cols = Math.abs(goal.col() - cell.col());
                    return rows + cols - (moves == 8 ? (2 - Math.sqrt(2)) * Math.min(rows, cols) : 0);
                })
                .finish();

        assertThat(route.nodes()).hasSize(steps + 1);
        assertThat(expanded).hasValue(steps);
    }

    @Test
    void atItsBudgetItOffersTheBestRouteSoFar() {
        GraphSearch<Integer> search =
                GraphSearch.between(0, 1_000, NUMBER_LINE).withEstimate(number -> Math.abs(1_000 - number));

        assertThat(search.withBudget(4).finish().bestSoFar()).hasToString("PARTIAL, cost 3.0, via [0, 1, 2, 3]");
        GraphRoute<Integer> frugal =
                search.withMemory(MemoryBudget.ofBytes(10_000)).finish();
        assertThat(frugal.status()).isEqualTo(Status.GAVE_UP);
        assertThat(frugal.bestSoFar().nodes()).hasSizeBetween(20, 100);
    }

    @Test
    void anEdgeThatGoesBetweenSlicesIsNotInTheRoute() {
        Map<Integer, Double> tolls = new HashMap<>();
        GraphSearch<Integer> search = GraphSearch.between(0, 3, (number, edge) -> {
            edge.accept(number + 1, tolls.getOrDefault(number, 1.0));
            edge.accept(number + 2, 5);
        });
        assertThat(search.advance(3)).isEmpty();

        tolls.put(0, Double.POSITIVE_INFINITY);

        assertThat(search.finish()).hasToString("FOUND, cost 6.0, via [0, 2, 3]");
    }

    @Test
    void slicesEndInOneAnswerThatStays() {
        GraphSearch<Integer> search = GraphSearch.between(0, 9, (number, edge) -> edge.accept(number + 1, 2));

        assertThat(search.advance(4)).isEmpty();
        assertThat(search.advance(5)).isEmpty();
        GraphRoute<Integer> route = search.advance(1).orElseThrow();

        assertThat(route.cost()).isEqualTo(18);
        assertThat(search.advance(1)).containsSame(route);
        assertThat(search.finish()).isSameAs(route);
    }

    @Test
    void badNumbersAreRefusedAndLeaveNoWrongAnswerBehind() {
        GraphSearch<String> search = GraphSearch.between("A", "B", (node, edge) -> edge.accept("B", -1));

        assertThatIllegalArgumentException().isThrownBy(search::finish).withMessageContaining("-1.0 from A to B");
        assertThatIllegalStateException().isThrownBy(search::finish);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> search.withEstimate(node -> Double.NaN).finish())
                .withMessageContaining("NaN for A");
    }
}
