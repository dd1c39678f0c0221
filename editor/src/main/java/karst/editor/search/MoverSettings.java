package karst.editor.search;

import java.util.Optional;
import karst.editor.document.MapDocument;
import karst.editor.document.Placements;
import karst.maze.ChunkedMaze;
import karst.path.Corners;
import karst.path.CostMap;
import karst.path.Moves;
import karst.path.PathFinder;
import karst.path.PathOptions;
import karst.view.map.GridTopology;
import karst.view.map.WrapAround;

/**
 * The options of the search: how the mover steps, its size, and what kind of route it takes.
 *
 * @param moves how it steps
 * @param corners when a diagonal step may pass a wall
 * @param wrapsRows whether the last row is next to the first
 * @param wrapsCols whether the last column is next to the first
 * @param width how many columns it covers, which is brought within the limits
 * @param height how many rows, likewise
 * @param nearest whether the nearest cell will do, when no goal can be reached
 * @param smoothing whether it walks in lines at any angle
 */
public record MoverSettings(
        Moves moves,
        Corners corners,
        boolean wrapsRows,
        boolean wrapsCols,
        int width,
        int height,
        boolean nearest,
        boolean smoothing) {
    public static final MoverSettings DEFAULT =
            new MoverSettings(Moves.EIGHT, Corners.NEVER, false, false, 1, 1, false, false);

    public MoverSettings {
        width = Math.max(1, Math.min(PathOptions.LARGEST_MOVER, width));
        height = Math.max(1, Math.min(PathOptions.LARGEST_MOVER, height));
    }

    public MoverSettings withMoves(Moves other) {
        return new MoverSettings(other, corners, wrapsRows, wrapsCols, width, height, nearest, smoothing);
    }

    public MoverSettings withCorners(Corners other) {
        return new MoverSettings(moves, other, wrapsRows, wrapsCols, width, height, nearest, smoothing);
    }

    public MoverSettings withWrap(boolean rows, boolean cols) {
        return new MoverSettings(moves, corners, rows, cols, width, height, nearest, smoothing);
    }

    public MoverSettings withSize(int across, int down) {
        return new MoverSettings(moves, corners, wrapsRows, wrapsCols, across, down, nearest, smoothing);
    }

    public MoverSettings withNearest(boolean other) {
        return new MoverSettings(moves, corners, wrapsRows, wrapsCols, width, height, other, smoothing);
    }

    public MoverSettings withSmoothing(boolean other) {
        return new MoverSettings(moves, corners, wrapsRows, wrapsCols, width, height, nearest, other);
    }

    public boolean isOneCell() {
        return width == 1 && height == 1;
    }

    /** Returns the options for plain ground without links. */
    public PathOptions options() {
        return PathOptions.DEFAULT
                .withCorners(corners)
                .withWrap(wrapsRows, wrapsCols)
                .withMoverSize(width, height)
                .withNearest(nearest)
                .withSmoothing(smoothing);
    }

    public WrapAround wrapOn(ChunkedMaze maze) {
        return new WrapAround(wrapsRows ? maze.getHeight() : 0, wrapsCols ? maze.getWidth() : 0);
    }

    public GridTopology topologyOf(MapDocument document) {
        return new GridTopology(
                moves, wrapOn(document.maze()), document.placements().links());
    }

    /** Makes a finder that takes the links, but knows nothing of the occupied cells. */
    public PathFinder finderOn(ChunkedMaze maze, Optional<CostMap> costs, Placements placed) {
        PathOptions linked = options().withLinks(placed.toLinks());
        return PathFinder.on(maze, moves, costs.map(linked::withCosts).orElse(linked));
    }
}
