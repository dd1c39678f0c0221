package karst.generate;

import karst.maze.Maze;

/**
 * Knocks through walls of a maze whose rooms are at odd rows and columns, so that there is more than one way round.
 *
 * <p>It takes no memory of its own. No other thread may use the maze or the dice meanwhile.
 */
public final class Loops {
    private final Maze maze;
    private final Dice dice;
    private long wallsLeft;
    private long toOpen;

    private Loops(Maze maze, Dice dice) {
        this.maze = maze;
        this.dice = dice;
    }

    /**
     * Opens a share of the walls that stand between two rooms, rounded to the nearest whole wall. Every choice of that
     * many walls is equally likely. Time is linear in the area.
     *
     * @throws IllegalArgumentException if the share is outside 0 to 1
     * @throws karst.maze.DimensionException if there are more than 2<sup>30</sup> cells
     */
    public static void open(Maze maze, double share, Dice dice) {
        if (!(share >= 0 && share <= 1)) {
            throw new IllegalArgumentException("share " + share + " is outside 0 to 1");
        }
        GeneratorLimits.checkArea(maze.getWidth(), maze.getHeight());
        Loops loops = new Loops(maze, dice);
        loops.forEachWall((row, col) -> loops.wallsLeft++);
        loops.toOpen = (long) (share * (double) loops.wallsLeft + 0.5);
        loops.forEachWall(loops::consider);
    }

    /** Selection sampling: opening each wall with the chance {@code toOpen / wallsLeft} needs no list of them. */
    private void consider(int row, int col) {
        if (dice.nextDouble() * (double) wallsLeft < (double) toOpen) {
            maze.setCell(row, col, true);
            toOpen--;
        }
        wallsLeft--;
    }

    private void forEachWall(WallAction action) {
        for (int row = 1; row < maze.getHeight() - 1; row += 2) {
            for (int col = 1; col < maze.getWidth() - 1; col += 2) {
                if (col + 2 < maze.getWidth() - 1 && !maze.isOpen(row, col + 1)) {
                    action.at(row, col + 1);
                }
                if (row + 2 < maze.getHeight() - 1 && !maze.isOpen(row + 1, col)) {
                    action.at(row + 1, col);
                }
            }
        }
    }

    private interface WallAction {
        void at(int row, int col);
    }
}
