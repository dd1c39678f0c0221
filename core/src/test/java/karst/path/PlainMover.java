package karst.path;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import karst.maze.Cell;
import karst.maze.Maze;
import org.jspecify.annotations.Nullable;

/**
 * The oracle's graph: where a mover fits, and what each of its steps costs.
 *
 * @param links the cost of each, by its start and then its end
 */
record PlainMover(
        Maze maze,
        PlainSteps steps,
        int width,
        int height,
        CellCost costs,
        @Nullable StepCost stepCosts,
        Map<Cell, Map<Cell, Double>> links) {
    private static final double BARRED = Double.POSITIVE_INFINITY;

    PlainMover withCosts(CellCost others) {
        return new PlainMover(maze, steps, width, height, others, stepCosts, links);
    }

    /** Returns the mover at a start, whose cells there cannot bar it. */
    PlainMover startingAt(Cell start) {
        Set<Cell> covered = Set.copyOf(coveredAt(start));
        return withCosts((row, col) ->
                costs.get(row, col) == BARRED && covered.contains(new Cell(row, col)) ? 0 : costs.get(row, col));
    }

    /** Returns the mover among occupied cells, of which those that it covers at some ends do not count. */
    PlainMover avoiding(Collection<Cell> occupied, Collection<Cell> ends) {
        Set<Cell> barred = new HashSet<>(occupied);
        ends.forEach(end -> coveredAt(end).forEach(barred::remove));
        return withCosts((row, col) -> barred.contains(new Cell(row, col)) ? BARRED : costs.get(row, col));
    }

    boolean fits(Cell cell) {
        for (Cell covered : coveredAt(cell)) {
            int row = covered.row();
            int col = covered.col();
            boolean inside = row >= 0 && row < maze.getHeight() && col >= 0 && col < maze.getWidth();
            if (!inside || !maze.isOpen(row, col) || costs.get(row, col) == BARRED) {
                return false;
            }
        }
        return true;
    }

    double dearestAt(Cell cell) {
        double dearest = 0;
        for (Cell covered : coveredAt(cell)) {
            dearest = Math.max(dearest, costs.get(covered.row(), covered.col()));
        }
        return dearest;
    }

    /** Returns the cost of the cheapest edge to each cell that has one, from a cell where the mover need not fit. */
    Map<Cell, Double> edgesFrom(Cell from) {
        Map<Cell, Double> edges = new HashMap<>(links.getOrDefault(from, Map.of()));
        edges.keySet().removeIf(to -> !fits(to));
        for (PlainSteps.Move move : steps.from(from)) {
            Cell to = move.to();
            if (fits(to) && move.sides().stream().filter(side -> !fits(side)).count() <= steps.mostWalls()) {
                double length =
                        stepCosts == null ? move.length() : stepCosts.get(from.row(), from.col(), to.row(), to.col());
                if (length < BARRED) {
                    edges.merge(to, length * dearestAt(to), Math::min);
                }
            }
        }
        return edges;
    }

    /** Returns the cells that may have an edge to one. */
    List<Cell> around(Cell cell) {
        List<Cell> around = new ArrayList<>();
        steps.from(cell).forEach(move -> around.add(move.to()));
        links.forEach((from, ends) -> {
            if (ends.containsKey(cell)) {
                around.add(from);
            }
        });
        return around;
    }

    double stepCost(Cell from, Cell to) {
        return fits(from) ? edgesFrom(from).getOrDefault(to, BARRED) : BARRED;
    }

    private List<Cell> coveredAt(Cell cell) {
        List<Cell> covered = new ArrayList<>(width * height);
        for (int index = 0; index < width * height; index++) {
            covered.add(steps.wrapped(cell.row() + index / width, cell.col() + index % width));
        }
        return covered;
    }
}
