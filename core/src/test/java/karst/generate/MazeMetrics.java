package karst.generate;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import karst.maze.Cell;
import karst.maze.Maze;

/**
 * What plain code finds in a maze, taking its open cells as a graph.
 *
 * @param open how many cells are open
 * @param regions how many parts they form
 * @param loops how many steps between neighbours could be barred without making more parts
 * @param deadEnds how many open cells have one open neighbour
 */
record MazeMetrics(int open, int regions, int loops, int deadEnds) {

    static MazeMetrics of(Maze maze) {
        boolean[][] seen = new boolean[maze.getHeight()][maze.getWidth()];
        int open = 0;
        int regions = 0;
        int exits = 0;
        int deadEnds = 0;
        for (int row = 0; row < maze.getHeight(); row++) {
            for (int col = 0; col < maze.getWidth(); col++) {
                if (maze.isOpen(row, col) && !seen[row][col]) {
                    regions++;
                    seen[row][col] = true;
                    Deque<Cell> waiting = new ArrayDeque<>(List.of(new Cell(row, col)));
                    for (; !waiting.isEmpty(); open++) {
                        int found = visit(waiting.pop(), maze, seen, waiting);
                        exits += found;
                        deadEnds += found == 1 ? 1 : 0;
                    }
                }
            }
        }
        return new MazeMetrics(open, regions, exits / 2 - open + regions, deadEnds);
    }

    /** Counts the open neighbours of a cell, and queues the new ones. It throws if the cell is on the edge. */
    private static int visit(Cell cell, Maze maze, boolean[][] seen, Deque<Cell> waiting) {
        int found = 0;
        for (int[] step : new int[][] {{-1, 0}, {0, 1}, {1, 0}, {0, -1}}) {
            int row = cell.row() + step[0];
            int col = cell.col() + step[1];
            if (maze.isOpen(row, col)) {
                found++;
                if (!seen[row][col]) {
                    seen[row][col] = true;
                    waiting.push(new Cell(row, col));
                }
            }
        }
        return found;
    }

    /** Draws a maze as lines of text. */
    static String drawing(Maze maze) {
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < maze.getHeight(); row++) {
            for (int col = 0; col < maze.getWidth(); col++) {
                text.append(maze.isOpen(row, col) ? '.' : '#');
            }
            text.append('\n');
        }
        return text.toString();
    }
}
