package karst.app.edit;

import java.util.Optional;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.CostMap;
import karst.path.Moves;
import karst.path.PathFinder;
import karst.path.PathOptions;

/**
 * Who walks the route, and what route it wants.
 *
 * @param moves how it steps
 * @param size the side of its square
 * @param settles whether the nearest cell will do, when no goal can be reached
 * @param smooths whether it walks in lines at any angle
 */
record Mover(Moves moves, int size, boolean settles, boolean smooths) {
    static final Mover USUAL = new Mover(Moves.EIGHT, 1, false, false);

    Mover withMoves(Moves other) {
        return new Mover(other, size, settles, smooths);
    }

    /** Returns a mover of that size, or of the nearest that there can be. */
    Mover withSize(int other) {
        return new Mover(moves, Math.max(1, Math.min(PathOptions.LARGEST_MOVER, other)), settles, smooths);
    }

    Mover settling(boolean other) {
        return new Mover(moves, size, other, smooths);
    }

    Mover smoothing(boolean other) {
        return new Mover(moves, size, settles, other);
    }

    PathFinder finderOn(ChunkedMaze maze, Optional<CostMap> costs) {
        PathOptions options =
                PathOptions.DEFAULT.withMoverSize(size).withNearest(settles).withSmoothing(smooths);
        return PathFinder.on(maze, moves, costs.map(options::withCosts).orElse(options));
    }

    /** Returns the cells that it covers when it stands at one, whether or not they are on the map. */
    Area squareAt(Cell cell) {
        return new Area(cell.row(), cell.col(), farSide(cell.row()), farSide(cell.col()));
    }

    private int farSide(int near) {
        return (int) Math.min(Integer.MAX_VALUE, near + (size - 1L));
    }
}
