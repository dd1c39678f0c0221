package karst.actors.tracking;

import info.gridworld.actor.Actor;
import info.gridworld.grid.Grid;
import info.gridworld.grid.UnboundedGrid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import karst.actors.store.GridInternals;
import karst.actors.store.MazeOccupancy;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Moves;
import karst.path.PathFinder;
import karst.path.PathOptions;

/**
 * A view of a grid for trackers, which is blocked at walls and at the actors that they avoid. Nothing is copied, so a
 * search costs only the chunks that it enters.
 *
 * @param index the grid's actors
 * @param obstacles the classes of actor to go round
 */
record ObstacleMap(OccupantIndex index, Set<Class<?>> obstacles) {

    /** Returns a number that grows whenever a wall or an obstacle may have changed. */
    long version() {
        long version = 0;
        for (ChunkedMaze layer : layers()) {
            version += layer.getVersion();
        }
        return version;
    }

    /** Returns a finder for use at once, to which some cells are open even if an obstacle is on them. */
    PathFinder finder(List<Cell> targets) {
        List<ChunkedMaze> layers = layers();
        ChunkedMaze passable = ChunkedMaze.over(
                index.whole().right() + 1, index.whole().bottom() + 1, (top, left) -> openInAll(layers, top, left));
        targets.forEach(cell -> passable.setCell(cell.row(), cell.col(), true));
        PathOptions options = hasOwnWalls() ? PathOptions.DEFAULT.withCosts(1, this::costAt) : PathOptions.DEFAULT;
        return PathFinder.on(passable, Moves.EIGHT, options);
    }

    private List<ChunkedMaze> layers() {
        List<ChunkedMaze> layers = new ArrayList<>();
        obstacles.forEach(kind -> layers.add(index.mapOf(kind)));
        MazeOccupancy<?> occupancy = GridInternals.of(index.grid()).mazeOccupancy();
        if (occupancy != null) {
            layers.add(occupancy.maze());
        }
        return layers;
    }

    private static long[] openInAll(List<ChunkedMaze> layers, int top, int left) {
        long[] words = new long[Long.SIZE];
        Arrays.fill(words, -1L);
        for (ChunkedMaze layer : layers) {
            for (int line = 0; line < words.length; line++) {
                words[line] &= layer.getOpenBits(top + line, left);
            }
        }
        return words;
    }

    private boolean hasOwnWalls() {
        Grid<Actor> grid = index.grid();
        return !(GridInternals.of(grid).isMaze()
                || grid.getClass() == UnboundedGrid.class
                || GridInternals.of(grid).occupantsForCells() != null);
    }

    private double costAt(int row, int col) {
        return index.grid().isValid(index.locationOf(row, col)) ? 1 : Double.POSITIVE_INFINITY;
    }
}
