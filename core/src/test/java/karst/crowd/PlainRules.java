package karst.crowd;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Moves;

/**
 * The oracle: which ticks are legal on squares and hexes, and whether a tiny instance has a plan. It shares nothing
 * with the engine.
 *
 * @param links the end of each, by its start
 */
record PlainRules(ChunkedMaze maze, Moves moves, Map<Cell, Cell> links) {
    PlainRules(ChunkedMaze maze, Moves moves) {
        this(maze, moves, Map.of());
    }

    /** Reads a map in which # is a wall. */
    static ChunkedMaze drawn(String... rows) {
        return ChunkedMaze.of(rows[0].length(), rows.length, (row, col) -> rows[row].charAt(col) != '#');
    }

    List<Cell> openCells() {
        return IntStream.range(0, maze.getWidth() * maze.getHeight())
                .mapToObj(index -> new Cell(index / maze.getWidth(), index % maze.getWidth()))
                .filter(this::isOpen)
                .toList();
    }

    /** Returns the cell itself, and each that a step or a link leads to. */
    List<Cell> movesFrom(Cell cell) {
        List<Cell> found = new ArrayList<>(List.of(cell));
        for (Cell next : moves.neighbors(cell)) {
            boolean passes = !isDiagonal(cell, next)
                    || (isOpen(new Cell(cell.row(), next.col())) && isOpen(new Cell(next.row(), cell.col())));
            if (isOpen(next) && passes) {
                found.add(next);
            }
        }
        if (links.containsKey(cell) && isOpen(links.get(cell))) {
            found.add(links.get(cell));
        }
        return found;
    }

    /** Returns the steps from a cell to each that it can reach. */
    Map<Cell, Integer> stepsFrom(Cell start) {
        Map<Cell, Integer> steps = new HashMap<>(Map.of(start, 0));
        for (Queue<Cell> queue = new ArrayDeque<>(List.of(start)); !queue.isEmpty(); ) {
            Cell cell = queue.remove();
            movesFrom(cell).stream()
                    .filter(next -> steps.putIfAbsent(next, steps.get(cell) + 1) == null)
                    .forEach(queue::add);
        }
        return steps;
    }

    void verifyTick(List<Cell> before, List<Cell> after) {
        for (int agent = 0; agent < before.size(); agent++) {
            assertThat(movesFrom(before.get(agent)).contains(after.get(agent)))
                    .as("the step from %s to %s", before.get(agent), after.get(agent))
                    .isTrue();
        }
        assertThat(isFreeOfCollisions(before, after))
                .as("from %s to %s", before, after)
                .isTrue();
    }

    /** Checks every tick of a plan, its ends, and its figures. */
    void verify(Plan plan, List<Cell> starts, List<Cell> goals) {
        assertThat(plan.status()).isEqualTo(Plan.Status.SOLVED);
        List<List<Cell>> paths = plan.paths();
        int makespan = paths.stream().mapToInt(path -> path.size() - 1).max().orElse(0);
        List<Cell> before = starts;
        for (int tick = 0; tick <= makespan; tick++) {
            int now = tick;
            List<Cell> after = paths.stream()
                    .map(path -> path.get(Math.min(now, path.size() - 1)))
                    .toList();
            assertThat(tick > 0 || after.equals(starts)).isTrue();
            verifyTick(before, after);
            before = after;
        }
        assertThat(before).isEqualTo(goals);
        assertThat(paths)
                .noneMatch(path -> path.size() > 1 && path.get(path.size() - 1).equals(path.get(path.size() - 2)));
        assertThat(plan.makespan()).isEqualTo(makespan);
        assertThat(plan.sumOfCosts())
                .isEqualTo(paths.stream().mapToInt(path -> path.size() - 1).sum());
    }

    /** Tries every configuration that can be reached. */
    boolean isSolvable(List<Cell> starts, List<Cell> goals) {
        Set<List<Cell>> seen = new HashSet<>(List.of(starts));
        for (Queue<List<Cell>> queue = new ArrayDeque<>(seen); !queue.isEmpty() && !seen.contains(goals); ) {
            List<Cell> before = queue.remove();
            successors(before).stream()
                    .filter(after -> isFreeOfCollisions(before, after) && seen.add(after))
                    .forEach(queue::add);
        }
        return seen.contains(goals);
    }

    private List<List<Cell>> successors(List<Cell> places) {
        if (places.isEmpty()) {
            return List.of(List.of());
        }
        List<List<Cell>> all = new ArrayList<>();
        for (List<Cell> others : successors(places.subList(0, places.size() - 1))) {
            for (Cell next : movesFrom(places.get(places.size() - 1))) {
                List<Cell> longer = new ArrayList<>(others);
                longer.add(next);
                all.add(longer);
            }
        }
        return all;
    }

    private boolean isFreeOfCollisions(List<Cell> before, List<Cell> after) {
        Map<Cell, Cell> steps = new HashMap<>();
        IntStream.range(0, before.size()).forEach(agent -> steps.put(before.get(agent), after.get(agent)));
        return new HashSet<>(after).size() == after.size()
                && steps.entrySet().stream().noneMatch(step -> {
                    Cell from = step.getKey();
                    Cell to = step.getValue();
                    Cell side = new Cell(from.row(), to.col());
                    Cell otherSide = new Cell(to.row(), from.col());
                    boolean crosses = otherSide.equals(steps.get(side)) || side.equals(steps.get(otherSide));
                    return (!from.equals(to) && from.equals(steps.get(to))) || (isDiagonal(from, to) && crosses);
                });
    }

    private boolean isDiagonal(Cell from, Cell to) {
        return moves.isSquare()
                && moves != Moves.FOUR
                && Math.abs(from.row() - to.row()) == 1
                && Math.abs(from.col() - to.col()) == 1;
    }

    private boolean isOpen(Cell cell) {
        return (maze.getOpenBits(cell.row(), cell.col()) & 1) != 0;
    }
}
