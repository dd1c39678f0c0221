package karst.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import karst.maze.Area;
import karst.maze.Cell;

/** The oracle for fields and ranges, which it checks at each of some cells. */
record PlainFields(PlainDijkstra oracle, List<Cell> everyCell) {
    private static final double FAR = Double.POSITIVE_INFINITY;

    void verifyToward(FlowField field, List<Cell> goals, double range) {
        PlainMover mover = oracle.mover();
        Map<Cell, Double> expected = oracle.costsTo(goals);
        expected.values().removeIf(distance -> distance > range);
        expected.putAll(stepsOutOfBarredCells(expected));
        expected.values().removeIf(distance -> distance > range);
        goals.stream().filter(goal -> !mover.fits(goal)).forEach(expected::remove);

        for (Cell cell : everyCell) {
            double distance = expected.getOrDefault(cell, FAR);
            Cell next = field.next(cell);
            assertThat(isClose(field.distance(cell.row(), cell.col()), distance))
                    .as("%s is %s away, not %s", cell, distance, field.distance(cell.row(), cell.col()))
                    .isTrue();
            assertThat(new Cell(
                            cell.row() + field.rowStep(cell.row(), cell.col()),
                            cell.col() + field.colStep(cell.row(), cell.col())))
                    .isEqualTo(next);
            boolean stays = distance == FAR || goals.contains(cell);
            assertThat(
                            stays
                                    ? next.equals(cell)
                                    : isClose(mover.edgesFrom(cell).get(next) + expected.get(next), distance))
                    .as("the step from %s", cell)
                    .isTrue();
        }
        assertThat(isClose(field.farthest(), expected.values().stream().reduce(0.0, Math::max)))
                .isTrue();
        assertThat(field.cells().toList()).isEqualTo(rowByRow(expected.keySet()));
        assertThat(field.bounds()).isEqualTo(boundsOf(expected.keySet()));
    }

    void verifyRange(MovementRange range, Cell start, double budget) {
        PlainDijkstra mover = new PlainDijkstra(oracle.mover().startingAt(start));
        Map<Cell, Double> expected = mover.costsFrom(List.of(start));
        expected.values().removeIf(cost -> cost > budget * (1 + 1e-12));

        assertThat(range.cells()).isEqualTo(rowByRow(expected.keySet()));
        for (int index = 0; index < everyCell.size(); index++) {
            Cell cell = everyCell.get(index);
            assertThat(isClose(range.costTo(cell), expected.getOrDefault(cell, FAR)))
                    .as("the cost of %s", cell)
                    .isTrue();
            Route route = range.routeTo(cell);
            assertThat(route.size() > 0).isEqualTo(range.contains(cell)).isEqualTo(expected.containsKey(cell));
            if (route.size() > 0 && index % 50 == 0) {
                mover.verifySteps(route, start, cell);
                assertThat(isClose(route.cost(), expected.get(cell))).isTrue();
            }
        }
    }

    /** Checks that a fugitive of one cell takes the best bargain, and then any safer step. Its threats must fit. */
    void verifyFlight(FlowField field, List<Cell> threats, double range, Cell start) {
        PlainMover mover = oracle.mover();
        Map<Cell, Double> danger = oracle.costsFrom(threats);
        danger.values().removeIf(distance -> distance > range);
        if (!danger.containsKey(start)) {
            Cell next = field.next(start);
            assertThat(next.equals(start) || (!mover.fits(start) && danger.containsKey(next)))
                    .isTrue();
            return;
        }
        PlainDijkstra fugitive = oracle.keptTo(cell -> danger.containsKey(cell) && !threats.contains(cell));
        double best = fugitive.costsFrom(List.of(start)).entrySet().stream()
                .mapToDouble(way -> 1.2 * danger.get(way.getKey()) - way.getValue())
                .max()
                .orElseThrow();

        Route flight = field.routeFrom(start);

        assertThat(isClose(field.distance(start.row(), start.col()), danger.get(start)))
                .isTrue();
        List<Cell> cells = flight.cells();
        Cell refuge = cells.get(cells.size() - 1);
        assertThat(cells.subList(1, cells.size())).noneMatch(threats::contains);
        assertThat(mover.edgesFrom(refuge).keySet())
                .allMatch(next -> danger.getOrDefault(next, 0.0) < danger.get(refuge) + 1e-6 * (1 + field.farthest()));
        double spent = 0;
        double gained = 1.2 * danger.get(start);
        for (int index = 1; index < cells.size(); index++) {
            spent += mover.stepCost(cells.get(index - 1), cells.get(index));
            gained = Math.max(gained, 1.2 * danger.get(cells.get(index)) - spent);
        }
        assertThat(gained).isCloseTo(best, within(1e-9 * (1 + field.farthest())));
        assertThat(flight.cost()).isCloseTo(spent, within(1e-9 * spent + 1e-12 * field.farthest()));
    }

    private Map<Cell, Double> stepsOutOfBarredCells(Map<Cell, Double> costs) {
        PlainMover mover = oracle.mover();
        PlainMover betweenWalls = mover.withCosts((row, col) -> 1);
        Map<Cell, Double> exits = new HashMap<>();
        for (Cell cell : everyCell) {
            if (!mover.fits(cell) && betweenWalls.fits(cell)) {
                mover.edgesFrom(cell)
                        .forEach((next, cost) -> exits.merge(cell, cost + costs.getOrDefault(next, FAR), Math::min));
            }
        }
        exits.values().removeIf(distance -> distance == FAR);
        return exits;
    }

    private static boolean isClose(double actual, double expected) {
        return actual == expected || Math.abs(actual - expected) < 1e-10 * Math.min(actual, expected);
    }

    private static List<Cell> rowByRow(Set<Cell> cells) {
        return cells.stream()
                .sorted(Comparator.comparingInt(Cell::row).thenComparingInt(Cell::col))
                .toList();
    }

    private static Optional<Area> boundsOf(Set<Cell> cells) {
        IntSummaryStatistics rows = cells.stream().mapToInt(Cell::row).summaryStatistics();
        IntSummaryStatistics cols = cells.stream().mapToInt(Cell::col).summaryStatistics();
        return cells.isEmpty()
                ? Optional.empty()
                : Optional.of(new Area(rows.getMin(), cols.getMin(), rows.getMax(), cols.getMax()));
    }
}
