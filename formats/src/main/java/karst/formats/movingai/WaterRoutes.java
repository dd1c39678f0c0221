package karst.formats.movingai;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.ObjDoubleConsumer;
import karst.graph.GraphRoute;
import karst.graph.GraphSearch;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.maze.Maze;
import karst.maze.MazeException;
import karst.path.CostMap;
import karst.path.Moves;
import karst.path.PathFinder;
import karst.path.PathOptions;
import karst.path.Route;

/**
 * Finds shortest routes from Moving AI's water, which can be crossed and left, but not entered from land. A step ashore
 * is one-way, so the map is searched as a directed graph. A diagonal step needs both cells beside it to be ones that
 * the mover could step into.
 */
public final class WaterRoutes {
    private static final double DIAGONAL = Math.sqrt(2);

    private final Maze land;
    private final Maze water;
    private final Moves moves;

    /** The two mazes are of one size. A cell that is open in both is land. */
    public WaterRoutes(Maze land, Maze water, Moves moves) {
        this.land = land;
        this.water = water;
        this.moves = moves;
    }

    /** Returns a shortest route to any of some goals, or refuses if the search outgrows its memory budget. */
    public Route find(Cell start, Collection<Cell> goals) {
        GraphRoute<Cell> found = GraphSearch.toNearest(start, Set.copyOf(goals)::contains, this::forEachStep)
                .withEstimate(cell -> goals.stream()
                        .mapToDouble(goal -> distanceOverOpenGround(cell, goal))
                        .min()
                        .orElse(0))
                .withBudget(Integer.MAX_VALUE)
                .finish();
        if (found.status() == Route.Status.GAVE_UP) {
            throw new MazeException(
                    "the search from the water at " + start + " outgrew its share of Java's heap (see -Xmx)");
        }
        return confinedTo(found.nodes()).find(start, goals);
    }

    private void forEachStep(Cell from, ObjDoubleConsumer<Cell> step) {
        boolean afloat = !land.isOpen(from.row(), from.col());
        for (int row = from.row() - 1; row <= from.row() + 1; row++) {
            for (int col = from.col() - 1; col <= from.col() + 1; col++) {
                boolean straight = (row == from.row()) != (col == from.col());
                boolean diagonal = moves == Moves.EIGHT
                        && row != from.row()
                        && col != from.col()
                        && canEnter(row, from.col(), afloat)
                        && canEnter(from.row(), col, afloat);
                if ((straight || diagonal) && canEnter(row, col, afloat)) {
                    step.accept(new Cell(row, col), straight ? 1 : DIAGONAL);
                }
            }
        }
    }

    private boolean canEnter(int row, int col, boolean afloat) {
        boolean inside = row >= 0 && row < land.getHeight() && col >= 0 && col < land.getWidth();
        return inside && (land.isOpen(row, col) || (afloat && water.isOpen(row, col)));
    }

    private double distanceOverOpenGround(Cell from, Cell to) {
        int rows = Math.abs(from.row() - to.row());
        int cols = Math.abs(from.col() - to.col());
        return Math.max(rows, cols) + (moves == Moves.EIGHT ? DIAGONAL - 1 : 1) * Math.min(rows, cols);
    }

    /**
     * Returns a finder that can only follow some cells, as only a finder makes a {@link Route}. The corners that their
     * diagonal steps pass are open, but too dear to enter.
     */
    private PathFinder confinedTo(List<Cell> cells) {
        ChunkedMaze corridor = new ChunkedMaze(land.getWidth(), land.getHeight(), false);
        for (int index = 0; index < cells.size(); index++) {
            corridor.fill(cells.get(Math.max(0, index - 1)), cells.get(index), true);
        }
        Set<Cell> onRoute = Set.copyOf(cells);
        return PathFinder.on(
                corridor,
                moves,
                PathOptions.DEFAULT.withCosts(
                        1, (row, col) -> onRoute.contains(new Cell(row, col)) ? 1 : CostMap.HIGHEST_COST));
    }
}
