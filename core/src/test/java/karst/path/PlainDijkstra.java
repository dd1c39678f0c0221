package karst.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import karst.maze.Cell;
import karst.maze.Maze;

/** The oracle: one cell at a time, with nothing clever and nothing shared with the finder. */
record PlainDijkstra(Maze maze, Moves moves) {

    /** Checks that a route is legal step by step, and as short as any. */
    void verify(Route route, Cell start, Cell goal) {
        double best = cost(start, goal);
        if (Double.isInfinite(best)) {
            assertThat(route.status()).as("%s to %s", start, goal).isEqualTo(Route.Status.UNREACHABLE);
            assertThat(route.cost()).isInfinite();
            assertThat(route.cells()).isEmpty();
        } else {
            assertThat(route.cost()).as("%s to %s", start, goal).isCloseTo(best, within(1e-7));
            verifySteps(route, start, goal);
        }
    }

    /** Checks that a route is legal step by step, and costs what it says. */
    void verifySteps(Route route, Cell start, Cell goal) {
        List<Cell> cells = route.cells();
        assertThat(route.status()).isEqualTo(Route.Status.FOUND);
        assertThat(cells.get(0)).isEqualTo(start);
        assertThat(cells.get(cells.size() - 1)).isEqualTo(goal);
        double walked = 0;
        int index = 0;
        for (Cell cell : cells) {
            assertThat(cell).isEqualTo(cells.get(index));
            walked += index == 0 ? 0 : stepCost(cells.get(index - 1), cell);
            index++;
        }
        assertThat(index).isEqualTo(cells.size());
        assertThat(walked).isCloseTo(route.cost(), within(1e-5));
    }

    private double cost(Cell start, Cell goal) {
        record Visit(Cell cell, double cost) {}
        PriorityQueue<Visit> queue = new PriorityQueue<>(Comparator.comparingDouble(Visit::cost));
        Set<Cell> settled = new HashSet<>();
        if (isOpen(start.row(), start.col())) {
            queue.add(new Visit(start, 0));
        }
        while (!queue.isEmpty()) {
            Visit visit = queue.poll();
            if (visit.cell().equals(goal)) {
                return visit.cost();
            }
            if (!settled.add(visit.cell())) {
                continue;
            }
            for (int around = 0; around < 9; around++) {
                Cell next = new Cell(
                        visit.cell().row() + around / 3 - 1, visit.cell().col() + around % 3 - 1);
                double step = stepCost(visit.cell(), next);
                if (Double.isFinite(step) && !settled.contains(next)) {
                    queue.add(new Visit(next, visit.cost() + step));
                }
            }
        }
        return Double.POSITIVE_INFINITY;
    }

    private double stepCost(Cell from, Cell to) {
        int rows = Math.abs(to.row() - from.row());
        int cols = Math.abs(to.col() - from.col());
        boolean allowed = rows + cols == 1 || (moves == Moves.EIGHT && rows == 1 && cols == 1);
        boolean free = isOpen(to.row(), to.col()) && isOpen(from.row(), to.col()) && isOpen(to.row(), from.col());
        return allowed && free ? Math.sqrt(rows + cols) : Double.POSITIVE_INFINITY;
    }

    private boolean isOpen(int row, int col) {
        return row >= 0 && row < maze.getHeight() && col >= 0 && col < maze.getWidth() && maze.isOpen(row, col);
    }
}
