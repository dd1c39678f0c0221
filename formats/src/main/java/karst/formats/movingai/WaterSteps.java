package karst.formats.movingai;

import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.maze.Maze;
import karst.path.Moves;
import karst.path.PathFinder;
import karst.path.PathOptions;
import karst.path.StepCost;

/**
 * The step costs of Moving AI's water, which can be crossed and left, but not entered from land. To a mover that is
 * wholly on land, water is a wall, beside a diagonal step too. To any other it is open ground.
 */
public final class WaterSteps implements StepCost {
    private final Maze land;
    private final Moves moves;
    private final PathOptions options;

    private WaterSteps(Maze land, Moves moves, PathOptions options) {
        this.land = land;
        this.moves = moves;
        this.options = options;
    }

    /**
     * Returns a finder on a copy of the land and the water together. The two are of one size, and a cell that is open
     * in both is land.
     *
     * @throws IllegalArgumentException for smoothing, or step costs of the caller's own
     */
    public static PathFinder finder(ChunkedMaze land, ChunkedMaze water, Moves moves, PathOptions options) {
        if (options.smooths()) {
            throw clashWith("smoothing");
        }
        if (options.hasStepCosts()) {
            throw clashWith("step costs");
        }
        return PathFinder.on(union(land, water), moves, options.withStepCosts(1, new WaterSteps(land, moves, options)));
    }

    @Override
    public double get(int fromRow, int fromCol, int toRow, int toCol) {
        boolean isDiagonal = moves.isSquare()
                ? fromRow != toRow && fromCol != toCol
                : !moves.isHex() && moves.isShifted(fromRow, fromCol) == moves.isShifted(toRow, toCol);
        if (isOnLand(fromRow, fromCol)
                && (!isOnLand(toRow, toCol)
                        || (isDiagonal && wallsBeside(fromRow, fromCol, toRow, toCol) > mostWallsBeside()))) {
            return Double.POSITIVE_INFINITY;
        }
        return isDiagonal && moves != Moves.EIGHT_UNIFORM ? Math.sqrt(2) : 1;
    }

    private int mostWallsBeside() {
        return switch (options.corners()) {
            case NEVER -> 0;
            case ONE_WALL -> 1;
            case ALWAYS -> 2;
        };
    }

    /** Counts the two cells beside a diagonal step that are not land. */
    private int wallsBeside(int fromRow, int fromCol, int toRow, int toCol) {
        if (moves.isSquare()) {
            return (isOnLand(fromRow, toCol) ? 0 : 1) + (isOnLand(toRow, fromCol) ? 0 : 1);
        }
        Cell from = new Cell(fromRow, fromCol);
        Cell to = new Cell(unwrapped(fromRow, toRow, land.getHeight()), unwrapped(fromCol, toCol, land.getWidth()));
        return (int) moves.neighbors(from).stream()
                .filter(side -> moves.distance(from, side) == 1 && moves.distance(side, to) == 1)
                .filter(side -> !isOnLand(side.row(), side.col()))
                .count();
    }

    /** No step is longer than 2, so one that seems so goes over a joined edge. */
    private static int unwrapped(int from, int to, int size) {
        return Math.abs(to - from) <= 2 ? to : to - Integer.signum(to - from) * size;
    }

    /** Beyond an edge is the far side of the maze if it wraps around there, and otherwise no land. */
    private boolean isOnLand(int top, int left) {
        for (int row = top; row < top + options.moverHeight(); row++) {
            for (int col = left; col < left + options.moverWidth(); col++) {
                if (!isLand(row, col)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean isLand(int row, int col) {
        int inRow = Math.floorMod(row, land.getHeight());
        int inCol = Math.floorMod(col, land.getWidth());
        return (options.wrapsRows() || inRow == row)
                && (options.wrapsCols() || inCol == col)
                && land.isOpen(inRow, inCol);
    }

    private static IllegalArgumentException clashWith(String option) {
        return new IllegalArgumentException(
                "water cannot be used with " + option + "; for movers on land, use PathFinder.on(maze(), ...)");
    }

    private static ChunkedMaze union(ChunkedMaze land, ChunkedMaze water) {
        ChunkedMaze both = new ChunkedMaze(land.getWidth(), land.getHeight());
        for (int row = 0; row < land.getHeight(); row++) {
            for (int col = 0; col < land.getWidth(); col += Long.SIZE) {
                both.setOpenBits(row, col, land.getOpenBits(row, col) | water.getOpenBits(row, col));
            }
        }
        return both;
    }
}
