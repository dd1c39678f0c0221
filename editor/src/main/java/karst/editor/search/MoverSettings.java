package karst.editor.search;

import java.util.Optional;
import karst.maze.ChunkedMaze;
import karst.path.CostMap;
import karst.path.Moves;
import karst.path.PathFinder;
import karst.path.PathOptions;

/**
 * The options of the search: how the mover steps, its size, and what kind of route it takes.
 *
 * @param moves how it steps
 * @param size the side of its square
 * @param nearest whether the nearest cell will do, when no goal can be reached
 * @param smoothing whether it walks in lines at any angle
 */
public record MoverSettings(Moves moves, int size, boolean nearest, boolean smoothing) {
    public static final MoverSettings DEFAULT = new MoverSettings(Moves.EIGHT, 1, false, false);

    public MoverSettings withMoves(Moves other) {
        return new MoverSettings(other, size, nearest, smoothing);
    }

    /** Returns a mover of that size, or of the nearest that there can be. */
    public MoverSettings withSize(int other) {
        return new MoverSettings(moves, Math.max(1, Math.min(PathOptions.LARGEST_MOVER, other)), nearest, smoothing);
    }

    public MoverSettings withNearest(boolean other) {
        return new MoverSettings(moves, size, other, smoothing);
    }

    public MoverSettings withSmoothing(boolean other) {
        return new MoverSettings(moves, size, nearest, other);
    }

    public PathFinder finderOn(ChunkedMaze maze, Optional<CostMap> costs) {
        PathOptions options =
                PathOptions.DEFAULT.withMoverSize(size).withNearest(nearest).withSmoothing(smoothing);
        return PathFinder.on(maze, moves, costs.map(options::withCosts).orElse(options));
    }
}
