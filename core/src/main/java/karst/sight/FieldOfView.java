package karst.sight;

import java.util.List;
import java.util.Objects;
import karst.maze.Cell;
import karst.maze.CellIndexOutOfBoundsException;
import karst.maze.DimensionException;
import karst.maze.FloorPlan;
import karst.maze.Maze;
import karst.path.CellVisitor;
import karst.path.Moves;
import karst.path.grid.CellRuns;

/**
 * A field of view: the cells that can be seen from one cell, walls included, by symmetric shadowcasting.
 *
 * <pre>{@code
 * FieldOfView sight = FieldOfView.over(maze);  // once
 * sight.compute(hero, 8);                      // each turn
 * sight.forEachVisible((row, col) -> explored[row][col] = true);
 * boolean spotted = sight.isVisible(orc);
 * }</pre>
 *
 * <p>Sight between open cells is mutual: if one sees another, that one sees it at the same radius. A wall is seen if
 * any light falls on it, so a room shows all of its walls. Light passes between two walls that touch only at their
 * corners. The viewer's own cell is always seen, and blocks nothing.
 *
 * <p>The range is a disc: the cells whose centres are less than {@code radius + 0.5} from the viewer's, in sides of a
 * square or a diamond. On hexes it is the hexagon of cells up to {@code radius} steps away.
 *
 * <p>Time follows the cells that are seen, whatever the map's size. Memory is a bit for each cell of the square around
 * the disc, and is used again, so a view allocates nothing once it has grown. Use it on one thread at a time; any
 * number of views may share a maze.
 */
public final class FieldOfView {
    /** The largest radius, at which a view takes up to 8 MB, or 19 MB of diamonds. */
    public static final int MAX_RADIUS = 4_096;

    private final FloorPlan plan;
    private final GridAxis rows;
    private final GridAxis cols;
    private final Tiling tiling;
    private final VisibleCells visible;
    private final Shadowcaster caster;
    private final LineProbe probe;

    private FieldOfView(FloorPlan plan, GridAxis rows, GridAxis cols, Tiling tiling) {
        tiling.checkWrap(rows, cols);
        this.plan = Objects.requireNonNull(plan, "the floor plan is null");
        this.rows = rows;
        this.cols = cols;
        this.tiling = tiling;
        this.visible = new VisibleCells(rows, cols);
        this.caster = new Shadowcaster(plan, rows, cols, tiling, visible::add);
        this.probe = new LineProbe(plan, rows, cols, tiling);
    }

    /** Returns an empty view of a maze, whose blocked cells stop light. It reads the maze anew for each question. */
    public static FieldOfView over(Maze maze) {
        return over(maze.getWidth(), maze.getHeight(), maze::isOpen);
    }

    /**
     * Returns an empty view of a map that a lambda defines, as for windows, smoke or a game's own array.
     *
     * @param letsLightPass is asked only about cells of the map, and about some of them twice
     * @throws DimensionException if a side is below 1
     */
    public static FieldOfView over(int width, int height, FloorPlan letsLightPass) {
        return new FieldOfView(
                letsLightPass, GridAxis.of("height", height), GridAxis.of("width", width), Tiling.SQUARES);
    }

    /** Returns an empty view of a plane without edges, in which rows and columns may be negative. */
    public static FieldOfView over(FloorPlan letsLightPass) {
        return new FieldOfView(letsLightPass, GridAxis.UNBOUNDED, GridAxis.UNBOUNDED, Tiling.SQUARES);
    }

    /**
     * Returns a new, empty view whose cells have the shape and the layout of these moves: squares, as at first, hexes
     * or diamonds. Which steps they allow plays no part.
     *
     * @throws IllegalArgumentException if a wrap would then join two shifted lines or two unshifted ones
     */
    public FieldOfView withMoves(Moves moves) {
        return new FieldOfView(plan, rows, cols, new Tiling(moves));
    }

    /**
     * Returns a new, empty view in which sight goes on across the map's edges. Cells keep their own rows and columns,
     * and one that is seen in two directions is still listed once.
     *
     * @param joinRows whether the last row is joined to the first
     * @param joinCols whether the last column is joined to the first
     * @throws IllegalArgumentException if the map has no edges, or would join two shifted lines or two unshifted ones
     */
    public FieldOfView withWrap(boolean joinRows, boolean joinCols) {
        return new FieldOfView(plan, rows.withWrap(joinRows), cols.withWrap(joinCols), tiling);
    }

    /**
     * Finds what is seen from a cell, in place of what was seen before, and returns this view. Later edits of the map
     * do not change the answer.
     *
     * @throws CellIndexOutOfBoundsException if the cell is outside the map
     * @throws IllegalArgumentException if the radius is not from 0 to {@link #MAX_RADIUS}
     */
    public FieldOfView compute(Cell viewer, int radius) {
        return compute(viewer.row(), viewer.col(), radius);
    }

    /** Does the same as {@link #compute(Cell, int)}. */
    public FieldOfView compute(int row, int col, int radius) {
        checkViewer(row, col, radius);
        visible.reset(row, col, tiling.reach(radius));
        caster.standAt(row, col, radius);
        caster.castAround();
        return this;
    }

    /** Tells whether a cell is in view, in constant time. None outside the map is. */
    public boolean isVisible(Cell cell) {
        return visible.contains(cell.row(), cell.col());
    }

    /** Does the same as {@link #isVisible(Cell)}. */
    public boolean isVisible(int row, int col) {
        return visible.contains(row, col);
    }

    /**
     * Visits each cell in view once, row by row. A view that crosses a joined edge may begin before that edge.
     *
     * @throws java.util.ConcurrentModificationException if the visitor computes this view again
     */
    public void forEachVisible(CellVisitor visitor) {
        visible.forEach(visitor);
    }

    /** Returns the cells in view, row by row, in a new list that never changes. */
    public List<Cell> cells() {
        CellRuns.Builder cells = new CellRuns.Builder();
        visible.forEach(cells::add);
        return cells.build();
    }

    /**
     * Tells what {@code compute(viewer, radius).isVisible(target)} would, in time linear in their distance. It leaves
     * this view as it is.
     *
     * @throws CellIndexOutOfBoundsException if the viewer is outside the map
     * @throws IllegalArgumentException if the radius is not from 0 to {@link #MAX_RADIUS}
     */
    public boolean canSee(Cell viewer, Cell target, int radius) {
        checkViewer(viewer.row(), viewer.col(), radius);
        return probe.sees(viewer, target, radius);
    }

    private void checkViewer(int row, int col, int radius) {
        if (radius < 0 || radius > MAX_RADIUS) {
            throw new IllegalArgumentException("radius " + radius + " is outside 0 to " + MAX_RADIUS);
        }
        rows.check("row", row);
        cols.check("column", col);
    }
}
