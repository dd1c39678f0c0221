package karst.actors.scene;

import info.gridworld.grid.Grid;
import java.awt.Dimension;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import karst.actors.cells.GridAreas;
import karst.actors.game.DisplaySettings;
import karst.actors.store.GridInternals;
import karst.maze.Area;

/** Chooses what to show of a grid. Areas are in cells, with x for the column. */
public final class GridFraming {
    /** Far beyond any cell, and still exact in a double. */
    private static final double ENDLESS = 1e12;

    /** What a camera shows around its actor, in pixels. */
    private static final Dimension CAMERA = new Dimension(1_000, 620);

    /** The pixels to a cell, unless the program or the screen says otherwise. */
    public static final int USUAL_CELL = 48;

    /** How much of an endless maze is shown beyond its occupants. */
    private static final int SURROUNDINGS = 8;

    private GridFraming() {}

    /**
     * Returns what is worth showing of a grid: the surroundings of the camera's actor; or all of it; or, where it has
     * no end, its occupants and some room.
     */
    public static Rectangle2D extentOf(Grid<?> grid) {
        DisplaySettings settings = DisplaySettings.current();
        Rectangle2D bounds = boundsOf(grid);
        if (settings.followedIn(grid).isPresent()) {
            int cell = settings.cellSize().orElse(USUAL_CELL);
            // With odd sides, the actor is in the very middle.
            Rectangle2D view = new Rectangle2D.Double(0, 0, (CAMERA.width / cell) | 1, (CAMERA.height / cell) | 1);
            return following(grid, view).createIntersection(bounds);
        }
        if (GridInternals.of(grid).isMaze() && GridAreas.isVast(grid)) {
            return occupiedBounds(grid, SURROUNDINGS)
                    .orElse(new Rectangle2D.Double(0, 0, 4 * SURROUNDINGS, 4 * SURROUNDINGS))
                    .createIntersection(bounds);
        }
        if (grid.getNumRows() > 0 && grid.getNumCols() > 0) {
            return bounds;
        }
        Rectangle2D used = new Rectangle2D.Double(0, 0, 10, 10);
        occupiedBounds(grid, 1).ifPresent(used::add);
        return new Rectangle2D.Double(
                grid.getNumCols() > 0 ? 0 : used.getMinX(),
                grid.getNumRows() > 0 ? 0 : used.getMinY(),
                grid.getNumCols() > 0 ? grid.getNumCols() : used.getWidth(),
                grid.getNumRows() > 0 ? grid.getNumRows() : used.getHeight());
    }

    /** Moves a view to the camera's actor, but not over an edge. If no such actor is in the grid, it stays. */
    public static Rectangle2D following(Grid<?> grid, Rectangle2D view) {
        Rectangle2D bounds = boundsOf(grid);
        return DisplaySettings.current()
                .followedIn(grid)
                .<Rectangle2D>map(actor -> new Rectangle2D.Double(
                        start(actor.getCol(), view.getWidth(), bounds.getMinX(), bounds.getMaxX()),
                        start(actor.getRow(), view.getHeight(), bounds.getMinY(), bounds.getMaxY()),
                        view.getWidth(),
                        view.getHeight()))
                .orElse(view);
    }

    /** Returns the cells that an area touches. It must lie within the range of an int. */
    public static Area cellsIn(Rectangle2D area) {
        return new Area(
                (int) Math.floor(area.getMinY()), (int) Math.floor(area.getMinX()),
                (int) (Math.ceil(area.getMaxY()) - 1), (int) (Math.ceil(area.getMaxX()) - 1));
    }

    /** Returns a grid's rows and columns; along an axis with no bound, that is all but endless. */
    static Rectangle2D boundsOf(Grid<?> grid) {
        int rows = grid.getNumRows();
        int cols = grid.getNumCols();
        return new Rectangle2D.Double(
                cols < 0 ? -ENDLESS : 0,
                rows < 0 ? -ENDLESS : 0,
                cols < 0 ? 2 * ENDLESS : cols,
                rows < 0 ? 2 * ENDLESS : rows);
    }

    private static double start(int cell, double length, double least, double most) {
        return length >= most - least
                ? (least + most - length) / 2
                : Math.max(least, Math.min(most - length, cell + 0.5 - length / 2));
    }

    private static Optional<Rectangle2D> occupiedBounds(Grid<?> grid, double margin) {
        return grid.getOccupiedLocations().stream()
                .<Rectangle2D>map(cell -> new Rectangle2D.Double(
                        cell.getCol() - margin, cell.getRow() - margin, 2 * margin + 1, 2 * margin + 1))
                .reduce(Rectangle2D::createUnion);
    }
}
