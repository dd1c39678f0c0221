package karst.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import karst.maze.Cell;
import karst.maze.Maze;

/** The oracle: one cell at a time, with nothing clever and nothing shared with the finder. */
record PlainDijkstra(PlainMover mover, Predicate<Cell> mayEnter) {
    PlainDijkstra(PlainMover mover) {
        this(mover, cell -> true);
    }

    PlainDijkstra(Maze maze, Moves moves) {
        this(maze, moves, 1, (row, col) -> 1);
    }

    PlainDijkstra(Maze maze, Moves moves, int moverSize, CellCost costs) {
        this(new PlainMover(maze, new PlainSteps(moves), moverSize, moverSize, costs, null, Map.of()));
    }

    /** Returns the oracle for routes that enter only some cells, though the others are no walls. */
    PlainDijkstra keptTo(Predicate<Cell> allowed) {
        return new PlainDijkstra(mover, allowed);
    }

    /** Checks that a route is legal step by step, and as cheap as any. */
    void verify(Route route, Cell start, Cell goal) {
        verify(route, start, List.of(goal), false);
    }

    /** Checks a route to the nearest of some goals, or if it may settle for less, to the cell nearest to them. */
    void verify(Route route, Cell start, List<Cell> goals, boolean settles) {
        new PlainDijkstra(mover.startingAt(start)).verifyExcused(route, start, goals, settles);
    }

    private void verifyExcused(Route route, Cell start, List<Cell> goals, boolean settles) {
        Map<Cell, Double> reach = flood(List.of(start), true, goals);
        double gap = reach.keySet().stream()
                .mapToDouble(cell -> gap(cell, goals))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
        if (gap == Double.POSITIVE_INFINITY || (gap > 0 && !settles)) {
            assertThat(route.status()).as("%s to %s", start, goals).isEqualTo(Route.Status.UNREACHABLE);
            assertThat(route.cost()).isInfinite();
            assertThat(route.cells()).isEmpty();
            return;
        }
        double best = reach.keySet().stream()
                .filter(cell -> gap(cell, goals) < gap + 1e-9)
                .mapToDouble(reach::get)
                .min()
                .orElseThrow();
        assertThat(route.status())
                .as("%s to %s", start, goals)
                .isEqualTo(gap == 0 ? Route.Status.FOUND : Route.Status.PARTIAL);
        assertThat(route.cost()).as("%s to %s", start, goals).isCloseTo(best, within(1e-10 * best));
        assertThat(gap(route.cells().get(route.size() - 1), goals)).isCloseTo(gap, within(1e-9));
        assertThat(walk(route, start)).isCloseTo(route.cost(), within(1e-10 * best));
    }

    /** Checks that a route is legal step by step, and costs what it says. */
    void verifySteps(Route route, Cell start, Cell goal) {
        assertThat(route.status()).isEqualTo(Route.Status.FOUND);
        assertThat(route.cells().get(route.size() - 1)).isEqualTo(goal);
        assertThat(walk(route, start)).isCloseTo(route.cost(), within(1e-5 + 1e-10 * route.cost()));
    }

    /** Returns what a route's steps cost, infinite if one is not allowed. Every way to read them must agree. */
    double walk(Route route, Cell start) {
        List<Cell> cells = new ArrayList<>();
        route.forEachCell((row, col) -> cells.add(new Cell(row, col)));
        assertThat(route.cells().equals(cells)).isTrue();
        assertThat(cells.size()).isEqualTo(route.size());
        assertThat(cells.get(0)).isEqualTo(start);
        assertThat(IntStream.range(0, cells.size()))
                .allMatch(index -> cells.get(index).equals(route.cells().get(index))
                        && cells.get(index).equals(new Cell(route.rowAt(index), route.colAt(index))));
        return IntStream.range(1, cells.size())
                .mapToDouble(index -> mover.stepCost(cells.get(index - 1), cells.get(index)))
                .sum();
    }

    Map<Cell, Double> costsFrom(List<Cell> starts) {
        return flood(starts, true, List.of());
    }

    Map<Cell, Double> costsTo(List<Cell> goals) {
        return flood(goals, false, List.of());
    }

    /** Stops at the nearest of some ends. The costs of dearer cells may then be too high. */
    private Map<Cell, Double> flood(List<Cell> sources, boolean outward, List<Cell> ends) {
        record Visit(Cell cell, double cost) {}
        PriorityQueue<Visit> queue = new PriorityQueue<>(Comparator.comparingDouble(Visit::cost));
        Map<Cell, Double> best = new HashMap<>();
        Map<Cell, Map<Cell, Double>> known = new HashMap<>();
        Function<Cell, Map<Cell, Double>> edges = cell -> known.computeIfAbsent(cell, mover::edgesFrom);
        sources.stream().filter(mover::fits).forEach(cell -> best.put(cell, 0.0));
        best.keySet().forEach(cell -> queue.add(new Visit(cell, 0)));
        while (!queue.isEmpty() && !ends.contains(queue.peek().cell())) {
            Visit visit = queue.poll();
            if (visit.cost() <= best.get(visit.cell())) {
                (outward ? edges.apply(visit.cell()) : edgesInto(visit.cell(), edges)).forEach((next, step) -> {
                    if (mayEnter.test(next)
                            && visit.cost() + step < best.getOrDefault(next, Double.POSITIVE_INFINITY)) {
                        best.put(next, visit.cost() + step);
                        queue.add(new Visit(next, visit.cost() + step));
                    }
                });
            }
        }
        return best;
    }

    private Map<Cell, Double> edgesInto(Cell cell, Function<Cell, Map<Cell, Double>> edges) {
        Map<Cell, Double> into = new HashMap<>();
        for (Cell before : mover.around(cell)) {
            if (mover.fits(before) && edges.apply(before).containsKey(cell)) {
                into.put(before, edges.apply(before).get(cell));
            }
        }
        return into;
    }

    /** Checks that a route's lines are clear, that its cells follow them, and that it costs what they do. */
    void verifyLines(Route route, Cell start) {
        PlainMover excused = mover.startingAt(start);
        List<Cell> bends = route.waypoints();
        assertThat(new PlainDijkstra(excused).walk(route, start)).isFinite();
        assertThat(excused.fits(start)).isTrue();
        assertThat(route.cells()).containsSubsequence(bends);
        double cost = 0;
        int at = 0;
        for (int line = 1; line < bends.size(); line++) {
            int end = at + 1 + route.cells().subList(at + 1, route.size()).indexOf(bends.get(line));
            cost += end == at + 1
                    ? excused.stepCost(bends.get(line - 1), bends.get(line))
                    : lineCost(excused, route.cells().subList(at, end + 1));
            at = end;
        }
        assertThat(route.cost()).isCloseTo(cost, within(1e-9 * cost));
    }

    /** Checks that a route that is not smoothed is legal, and costs what it says. */
    void verifyCost(Route route, Cell start) {
        assertThat(mover.startingAt(start).fits(start)).isTrue();
        assertThat(new PlainDijkstra(mover.startingAt(start)).walk(route, start))
                .isCloseTo(route.cost(), within(1e-9 * route.cost()));
    }

    private static double lineCost(PlainMover mover, List<Cell> cells) {
        Cell from = cells.get(0);
        Cell to = cells.get(cells.size() - 1);
        assertThat(PlainGeometry.isSlideClear(from, to, (row, col) -> mover.fits(new Cell(row, col))))
                .as("%s to %s", from, to)
                .isTrue();
        double mean =
                cells.stream().skip(1).mapToDouble(mover::dearestAt).average().orElseThrow();
        return mean * Math.hypot(to.row() - from.row(), to.col() - from.col());
    }

    boolean fits(int row, int col) {
        return mover.fits(new Cell(row, col));
    }

    private double gap(Cell cell, List<Cell> goals) {
        return goals.stream()
                .mapToDouble(goal -> mover.steps().distance(cell, goal))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }
}
