package karst.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import karst.maze.Cell;
import karst.maze.Maze;

/** The oracle: one cell at a time, with nothing clever and nothing shared with the finder. */
record PlainDijkstra(Maze maze, Moves moves, int moverSize, CellCost costs) {

    PlainDijkstra(Maze maze, Moves moves) {
        this(maze, moves, 1, (row, col) -> 1);
    }

    /** Checks that a route is legal step by step, and as cheap as any. */
    void verify(Route route, Cell start, Cell goal) {
        verify(route, start, List.of(goal), false);
    }

    /** Checks a route to the nearest of some goals, or if it may settle for less, to the cell nearest to them. */
    void verify(Route route, Cell start, List<Cell> goals, boolean settles) {
        startingAt(start).verifyExcused(route, start, goals, settles);
    }

    /** Returns the oracle for a mover that stands at a start, whose cells there cannot bar it. */
    PlainDijkstra startingAt(Cell start) {
        return new PlainDijkstra(maze, moves, moverSize, (row, col) -> {
            boolean covered = row >= start.row()
                    && row - start.row() < moverSize
                    && col >= start.col()
                    && col - start.col() < moverSize;
            return covered && Double.isInfinite(costs.get(row, col)) ? 0 : costs.get(row, col);
        });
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
        assertThat(walk(route, start)).isCloseTo(route.cost(), within(1e-5));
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
                .mapToDouble(index -> stepCost(cells.get(index - 1), cells.get(index)))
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
        sources.stream().filter(cell -> fits(cell.row(), cell.col())).forEach(cell -> best.put(cell, 0.0));
        best.keySet().forEach(cell -> queue.add(new Visit(cell, 0)));
        while (!queue.isEmpty() && !ends.contains(queue.peek().cell())) {
            Visit visit = queue.poll();
            for (int around = 0; around < 9; around++) {
                Cell next = new Cell(
                        visit.cell().row() + around / 3 - 1, visit.cell().col() + around % 3 - 1);
                double known = best.getOrDefault(next, Double.POSITIVE_INFINITY);
                if (known > visit.cost()) {
                    double cost =
                            visit.cost() + (outward ? stepCost(visit.cell(), next) : stepCost(next, visit.cell()));
                    if (cost < known) {
                        best.put(next, cost);
                        queue.add(new Visit(next, cost));
                    }
                }
            }
        }
        return best;
    }

    double stepCost(Cell from, Cell to) {
        int rows = Math.abs(to.row() - from.row());
        int cols = Math.abs(to.col() - from.col());
        boolean allowed = rows + cols == 1 || (moves == Moves.EIGHT && rows == 1 && cols == 1);
        boolean free = allowed
                && fits(from.row(), from.col())
                && fits(to.row(), to.col())
                && fits(from.row(), to.col())
                && fits(to.row(), from.col());
        return free ? Math.sqrt(rows + cols) * dearestAt(to) : Double.POSITIVE_INFINITY;
    }

    double dearestAt(Cell cell) {
        double dearest = 0;
        for (int covered = 0; covered < moverSize * moverSize; covered++) {
            dearest = Math.max(dearest, costs.get(cell.row() + covered / moverSize, cell.col() + covered % moverSize));
        }
        return dearest;
    }

    /** Checks that a route's lines are clear, that its cells follow them, and that it costs what they do. */
    void verifyLines(Route route, Cell start) {
        PlainDijkstra mover = startingAt(start);
        List<Cell> bends = route.waypoints();
        assertThat(mover.walk(route, start)).isFinite();
        assertThat(mover.fits(start.row(), start.col())).isTrue();
        assertThat(route.cells()).containsSubsequence(bends);
        double cost = 0;
        int at = 0;
        for (int line = 1; line < bends.size(); line++) {
            Cell from = bends.get(line - 1);
            Cell to = bends.get(line);
            assertThat(PlainGeometry.isSlideClear(from, to, mover::fits))
                    .as("%s to %s", from, to)
                    .isTrue();
            int end = at + route.cells().subList(at, route.size()).indexOf(to);
            double mean = route.cells().subList(at + 1, end + 1).stream()
                    .mapToDouble(mover::dearestAt)
                    .average()
                    .orElseThrow();
            cost += mean * Math.hypot(to.row() - from.row(), to.col() - from.col());
            at = end;
        }
        assertThat(route.cost()).isCloseTo(cost, within(1e-9 * cost));
    }

    boolean fits(int top, int left) {
        for (int covered = 0; covered < moverSize * moverSize; covered++) {
            int row = top + covered / moverSize;
            int col = left + covered % moverSize;
            boolean inside = row >= 0 && row < maze.getHeight() && col >= 0 && col < maze.getWidth();
            if (!inside || !maze.isOpen(row, col) || Double.isInfinite(costs.get(row, col))) {
                return false;
            }
        }
        return true;
    }

    private double gap(Cell cell, List<Cell> goals) {
        double least = Double.POSITIVE_INFINITY;
        for (Cell goal : goals) {
            int rows = Math.abs(goal.row() - cell.row());
            int cols = Math.abs(goal.col() - cell.col());
            int diagonals = moves == Moves.EIGHT ? Math.min(rows, cols) : 0;
            least = Math.min(least, rows + cols - diagonals * (2 - Math.sqrt(2)));
        }
        return least;
    }
}
