package karst.actors.scene;

import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import karst.actors.art.Beans;
import karst.actors.runtime.Spotlight;
import karst.actors.store.Shortcuts;
import karst.maze.Area;
import org.jspecify.annotations.Nullable;

/**
 * Part of a grid as it looked at one moment. Taking it runs the program's code; drawing it does not, so it can be drawn
 * while the program is busy. Areas are in cells, with x for the column.
 */
public final class Scene {
    /** With fewer pixels to a cell than this, an occupant is only a colour. */
    private static final int SMALLEST_PICTURE = 6;

    /** Up to so many cells are asked about one by one; beyond that, it is quicker to list the occupants. */
    private static final long MOST_CELLS_ASKED = 40_000;

    /** Only asking shows which cells a grid of the program's own calls invalid, so there it is worth more time. */
    private static final long MOST_CELLS_ASKED_OF_OTHERS = 400_000;

    /** Far beyond any cell, and still exact in a double. */
    private static final double ENDLESS = 1e12;

    private static final Figure INVALID = new Figure.Invalid();
    private static final Figure BROKEN = new Figure.Lettered(null, "?", null);

    private final Rectangle2D bounds;
    private final List<Placed> figures = new ArrayList<>();
    private @Nullable Failure failure;

    record Placed(int row, int col, Figure figure) {}

    private record Failure(Object occupant, RuntimeException thrown) {}

    private Scene(Rectangle2D bounds) {
        this.bounds = bounds;
    }

    /** Returns a scene with nothing in it. */
    public static Scene empty() {
        return new Scene(new Rectangle2D.Double());
    }

    /** Looks at the cells in a view, to be drawn with so many pixels to a cell. The cost follows what is in view. */
    public static Scene of(Grid<?> grid, Rectangle2D view, int cellPixels) {
        Scene scene = new Scene(boundsOf(grid));
        Rectangle2D seen = view.createIntersection(scene.bounds);
        if (seen.isEmpty()) {
            return scene;
        }
        Area area = new Area(
                (int) Math.floor(seen.getMinY()), (int) Math.floor(seen.getMinX()),
                (int) (Math.ceil(seen.getMaxY()) - 1), (int) (Math.ceil(seen.getMaxX()) - 1));
        boolean mayHaveHoles = Shortcuts.occupantsOf(grid, Shortcuts.Question.CELLS) == null && grid.getNumRows() > 0;
        if ((seen.getWidth() + 1) * (seen.getHeight() + 1)
                <= (mayHaveHoles ? MOST_CELLS_ASKED_OF_OTHERS : MOST_CELLS_ASKED)) {
            scene.askEachCell(grid, area, cellPixels);
        } else {
            grid.getOccupiedLocations().stream()
                    .filter(cell -> seen.intersects(cell.getCol(), cell.getRow(), 1, 1))
                    .forEach(cell -> scene.add(cell, grid.get(cell), cellPixels));
        }
        return scene;
    }

    /** Returns what is worth showing of a grid: all of it or, where it has no bound, its occupants and some room. */
    public static Rectangle2D extentOf(Grid<?> grid) {
        Rectangle2D bounds = boundsOf(grid);
        if (grid.getNumRows() > 0 && grid.getNumCols() > 0) {
            return bounds;
        }
        Rectangle2D used = new Rectangle2D.Double(0, 0, 10, 10);
        grid.getOccupiedLocations()
                .forEach(cell -> used.add(new Rectangle2D.Double(cell.getCol() - 1.0, cell.getRow() - 1.0, 3, 3)));
        double top = grid.getNumRows() > 0 ? 0 : used.getMinY();
        double left = grid.getNumCols() > 0 ? 0 : used.getMinX();
        return new Rectangle2D.Double(
                left,
                top,
                grid.getNumCols() > 0 ? grid.getNumCols() : used.getWidth(),
                grid.getNumRows() > 0 ? grid.getNumRows() : used.getHeight());
    }

    private static Rectangle2D boundsOf(Grid<?> grid) {
        int rows = grid.getNumRows();
        int cols = grid.getNumCols();
        return new Rectangle2D.Double(
                cols < 0 ? -ENDLESS : 0,
                rows < 0 ? -ENDLESS : 0,
                cols < 0 ? 2 * ENDLESS : cols,
                rows < 0 ? 2 * ENDLESS : rows);
    }

    private void askEachCell(Grid<?> grid, Area area, int cellPixels) {
        for (long row = area.top(); row <= area.bottom(); row++) {
            for (long col = area.left(); col <= area.right(); col++) {
                Location cell = new Location((int) row, (int) col);
                if (grid.isValid(cell)) {
                    add(cell, grid.get(cell), cellPixels);
                } else {
                    figures.add(new Placed((int) row, (int) col, INVALID));
                }
            }
        }
    }

    private void add(Location cell, @Nullable Object occupant, int cellPixels) {
        if (occupant != null) {
            figures.add(new Placed(cell.getRow(), cell.getCol(), figureOf(occupant, cellPixels)));
        }
    }

    private Figure figureOf(Object occupant, int cellPixels) {
        try {
            return cellPixels < SMALLEST_PICTURE
                    ? new Figure.Dot(Beans.colorOf(occupant))
                    : Looks.figureOf(occupant, cellPixels);
        } catch (RuntimeException thrown) {
            failure = failure != null ? failure : new Failure(occupant, thrown);
            return BROKEN;
        }
    }

    /** If an occupant's own code failed, it is shown as a question mark; this throws what the first of them threw. */
    public void passOnFailure() {
        if (failure != null) {
            Spotlight.ofThisThread().turnTo(failure.occupant());
            throw failure.thrown();
        }
    }

    /** Returns the grid's rows and columns; along an axis with no bound, that is all but endless. */
    public Rectangle2D bounds() {
        return bounds.getBounds2D();
    }

    List<Placed> figures() {
        return figures;
    }
}
