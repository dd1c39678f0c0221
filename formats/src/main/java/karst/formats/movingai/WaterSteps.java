package karst.formats.movingai;

import java.util.stream.IntStream;
import karst.maze.ChunkedMaze;
import karst.maze.Maze;
import karst.path.Corners;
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
    private final int mostWallsBeside;
    private final Size mover;

    private record Size(int width, int height) {}

    private WaterSteps(Maze land, Moves moves, PathOptions options) {
        this.land = land;
        this.moves = moves;
        this.mostWallsBeside = options.equals(options.withCorners(Corners.NEVER))
                ? 0
                : options.equals(options.withCorners(Corners.ONE_WALL)) ? 1 : 2;
        int most = PathOptions.LARGEST_MOVER;
        this.mover = IntStream.range(0, most * most)
                .mapToObj(index -> new Size(index % most + 1, index / most + 1))
                .filter(size -> options.equals(options.withMoverSize(size.width(), size.height())))
                .findFirst()
                .orElseThrow();
    }

    /**
     * Returns a finder on a copy of the land and the water together. The two are of one size, and a cell that is open
     * in both is land.
     *
     * @throws IllegalArgumentException for diamonds, smoothing, or step costs of the caller's own
     */
    public static PathFinder finder(ChunkedMaze land, ChunkedMaze water, Moves moves, PathOptions options) {
        String clash = !moves.isSquare() && !moves.isHex()
                ? "staggered cells"
                : options.equals(options.withSmoothing(true))
                        ? "smoothing"
                        : options.toString().contains("step costs") ? "step costs" : null;
        if (clash != null) {
            throw new IllegalArgumentException(
                    "water cannot be used with " + clash + "; for movers on land, use PathFinder.on(maze(), ...)");
        }
        return PathFinder.on(union(land, water), moves, options.withStepCosts(1, new WaterSteps(land, moves, options)));
    }

    @Override
    public double get(int fromRow, int fromCol, int toRow, int toCol) {
        boolean isDiagonal = moves.isSquare() && fromRow != toRow && fromCol != toCol;
        if (isOnLand(fromRow, fromCol)) {
            int wallsBeside = isDiagonal ? (isOnLand(fromRow, toCol) ? 0 : 1) + (isOnLand(toRow, fromCol) ? 0 : 1) : 0;
            if (wallsBeside > mostWallsBeside || !isOnLand(toRow, toCol)) {
                return Double.POSITIVE_INFINITY;
            }
        }
        return isDiagonal && moves == Moves.EIGHT ? Math.sqrt(2) : 1;
    }

    /** A mover reaches past an edge only if the maze wraps around there. */
    private boolean isOnLand(int top, int left) {
        for (int row = top; row < top + mover.height(); row++) {
            for (int col = left; col < left + mover.width(); col++) {
                if (!land.isOpen(row % land.getHeight(), col % land.getWidth())) {
                    return false;
                }
            }
        }
        return true;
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
