package karst.app.info;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.List;
import java.util.Queue;
import karst.maze.Cell;
import karst.maze.Maze;
import karst.path.Moves;

/** Takes the {@link MazeStatistics} of hexes or diamonds by flood fill, in a bit of memory for each cell. */
final class StaggeredStatistics {
    private final Maze maze;
    private final Moves moves;
    private final BitSet reached = new BitSet();

    /** The steps across a cell's sides, from one that is not shifted, and from one that is. */
    private final List<Cell> plainSteps;

    private final List<Cell> shiftedSteps;
    private long deadEnds;

    private StaggeredStatistics(Maze maze, Moves moves) {
        this.maze = maze;
        this.moves = moves;
        int shifted = moves.isShifted(0, 0) ? 0 : 1;
        this.plainSteps = stepsFrom(new Cell(1 - shifted, 1 - shifted), moves);
        this.shiftedSteps = stepsFrom(new Cell(shifted, shifted), moves);
    }

    /** The maze has fewer than 2^31 cells. */
    static MazeStatistics of(Maze maze, Moves moves) {
        StaggeredStatistics counter = new StaggeredStatistics(maze, moves);
        long regions = 0;
        for (int row = 0; row < maze.getHeight(); row++) {
            for (int col = 0; col < maze.getWidth(); col++) {
                if (counter.isOpen(row, col) && counter.reach(row, col)) {
                    counter.flood(new Cell(row, col));
                    regions++;
                }
            }
        }
        return new MazeStatistics(counter.reached.cardinality(), regions, counter.deadEnds);
    }

    private static List<Cell> stepsFrom(Cell cell, Moves moves) {
        return moves.neighbors(cell).stream()
                .filter(next -> moves.distance(cell, next) == 1)
                .map(next -> new Cell(next.row() - cell.row(), next.col() - cell.col()))
                .toList();
    }

    private void flood(Cell first) {
        Queue<Cell> frontier = new ArrayDeque<>(List.of(first));
        while (!frontier.isEmpty()) {
            Cell cell = frontier.remove();
            int ways = 0;
            for (Cell step : moves.isShifted(cell.row(), cell.col()) ? shiftedSteps : plainSteps) {
                int row = cell.row() + step.row();
                int col = cell.col() + step.col();
                if (isOpen(row, col)) {
                    ways++;
                    if (reach(row, col)) {
                        frontier.add(new Cell(row, col));
                    }
                }
            }
            deadEnds += ways == 1 ? 1 : 0;
        }
    }

    /** Marks a cell, and tells whether it is new. */
    private boolean reach(int row, int col) {
        int index = row * maze.getWidth() + col;
        boolean isNew = !reached.get(index);
        reached.set(index);
        return isNew;
    }

    private boolean isOpen(int row, int col) {
        return row >= 0 && row < maze.getHeight() && col >= 0 && col < maze.getWidth() && maze.isOpen(row, col);
    }
}
