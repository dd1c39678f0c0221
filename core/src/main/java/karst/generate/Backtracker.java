package karst.generate;

import java.util.Arrays;
import karst.maze.ChunkedMaze;
import karst.maze.DimensionException;

/**
 * Digs a maze by randomised depth-first search: walk on into any solid room next door, and back up when there is none.
 * The passages are long and winding, with few dead ends.
 */
public final class Backtracker {
    private static final long MAX_CELLS = 1L << 30;
    private static final int[] ROW_STEP = {-1, 0, 1, 0};
    private static final int[] COL_STEP = {0, 1, 0, -1};

    private final ChunkedMaze maze;
    private final Dice dice;
    private final int[] choices = new int[ROW_STEP.length];

    private Backtracker(ChunkedMaze maze, Dice dice) {
        this.maze = maze;
        this.dice = dice;
    }

    /**
     * Digs a perfect maze, in which exactly one way joins any two rooms. Rooms are the cells at odd rows and columns;
     * an even side leaves a thicker last wall. Time is linear in the area.
     *
     * @param width in cells, walls included
     * @param height in cells, walls included
     * @throws DimensionException if a side is below 3, or there are more than 2<sup>30</sup> cells
     */
    public static ChunkedMaze dig(int width, int height, Dice dice) {
        if (width < 3 || height < 3 || (long) width * height > MAX_CELLS) {
            throw new DimensionException("cannot dig " + width + " x " + height
                    + ": a side must be 3 or more, and the area at most " + MAX_CELLS);
        }
        ChunkedMaze maze = new ChunkedMaze(width, height, false);
        int row = 2 * dice.nextInt((height - 1) / 2) + 1;
        int col = 2 * dice.nextInt((width - 1) / 2) + 1;
        new Backtracker(maze, dice).digFrom(row, col);
        return maze;
    }

    private void digFrom(int startRow, int startCol) {
        byte[] trail = new byte[64]; // the direction of each step from the start to here
        int depth = 0;
        int row = startRow;
        int col = startCol;
        maze.setCell(row, col, true);
        while (true) {
            int count = findSolidNeighbors(row, col);
            if (count > 0) {
                int way = choices[dice.nextInt(count)];
                maze.setCell(row + ROW_STEP[way], col + COL_STEP[way], true);
                row += 2 * ROW_STEP[way];
                col += 2 * COL_STEP[way];
                maze.setCell(row, col, true);
                if (depth == trail.length) {
                    trail = Arrays.copyOf(trail, 2 * depth);
                }
                trail[depth++] = (byte) way;
            } else if (depth > 0) {
                int way = trail[--depth];
                row -= 2 * ROW_STEP[way];
                col -= 2 * COL_STEP[way];
            } else {
                return;
            }
        }
    }

    /** Puts the directions of the solid rooms next door into {@link #choices}, and returns how many there are. */
    private int findSolidNeighbors(int row, int col) {
        int count = 0;
        for (int way = 0; way < ROW_STEP.length; way++) {
            int nextRow = row + 2 * ROW_STEP[way];
            int nextCol = col + 2 * COL_STEP[way];
            boolean inside =
                    nextRow > 0 && nextRow < maze.getHeight() - 1 && nextCol > 0 && nextCol < maze.getWidth() - 1;
            if (inside && !maze.isOpen(nextRow, nextCol)) {
                choices[count++] = way;
            }
        }
        return count;
    }
}
