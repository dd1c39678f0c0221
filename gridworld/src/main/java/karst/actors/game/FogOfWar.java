package karst.actors.game;

import info.gridworld.actor.Actor;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.util.HashMap;
import java.util.Map;
import karst.actors.cells.GridAreas;
import karst.actors.store.GridInternals;
import karst.actors.store.MazeOccupancy;
import karst.maze.Area;
import karst.maze.Cell;
import karst.sight.FieldOfView;
import org.jspecify.annotations.Nullable;

/**
 * Fog of war: the cells that one actor sees in its grid, and those that it has seen. If it leaves the grid, its last
 * field of view stays lit. Memory is about a byte for each cell seen. Thread-safe.
 */
@SuppressWarnings("ReferenceEquality") // An equal grid or actor is still another one.
public final class FogOfWar {
    /** Cells are remembered in squares of 8 x 8, a bit for each. */
    private static final int SHIFT = 3;

    private static final int SIDE = 1 << SHIFT;

    // From 0 for darkness to 1 for daylight.
    private static final double REMEMBERED = 0.3;
    private static final double AT_THE_RIM = 0.5;

    private final Actor viewer;
    private final Map<Cell, Long> seen = new HashMap<>();
    private int radius;
    private @Nullable Viewpoint viewpoint;
    private @Nullable FieldOfView lit;

    // The size of the viewpoint's grid. Each is negative where that is unbounded.
    private int rowCount;
    private int colCount;

    /** All that decides what is lit. */
    private record Viewpoint(Grid<?> grid, Location cell, int radius, long mazeVersion) {}

    /** A visitor of the cells that have been seen. */
    @FunctionalInterface
    public interface SeenCellVisitor {
        /** Visits a cell, with its brightness from 0 to 1. */
        void visit(Location cell, double light);
    }

    FogOfWar(Actor viewer) {
        this.viewer = viewer;
    }

    boolean hasViewer(Actor actor) {
        return actor == viewer;
    }

    /** Fog whose viewer has yet to be placed hides every grid, or the first frame would give the game away. */
    synchronized boolean covers(Grid<?> grid) {
        return viewpoint == null || viewpoint.grid() == grid;
    }

    synchronized void setRadius(int cells) {
        radius = cells;
    }

    /** Tells whether the viewer sees a cell. */
    public synchronized boolean isLit(Location loc) {
        return isLit(loc.getRow(), loc.getCol());
    }

    /** Visits each cell in an area that has been seen, in no order. */
    public synchronized void visitSeen(Area area, SeenCellVisitor visitor) {
        seen.forEach((square, bits) -> {
            int top = square.row() << SHIFT;
            int left = square.col() << SHIFT;
            new Area(top, left, top + SIDE - 1, left + SIDE - 1)
                    .overlap(area).stream()
                            .flatMap(GridAreas::cellsOf)
                            .filter(cell -> (bits & bitOf(cell.getRow(), cell.getCol())) != 0)
                            .forEach(cell -> visitor.visit(cell, lightAt(cell)));
        });
    }

    synchronized void updateFieldOfView() {
        Grid<?> grid = viewer.getGrid();
        Location here = viewer.getLocation();
        if (grid == null || here == null) {
            return;
        }
        MazeOccupancy<?> occupancy = GridInternals.of(grid).mazeOccupancy();
        Viewpoint now = new Viewpoint(
                grid, here, radius, occupancy == null ? 0 : occupancy.maze().getVersion());
        if (now.equals(viewpoint)) {
            return;
        }
        if (!covers(grid)) {
            seen.clear();
        }
        viewpoint = now;
        rowCount = grid.getNumRows();
        colCount = grid.getNumCols();
        lit = occupancy == null ? FieldOfView.over((row, col) -> true) : FieldOfView.over(occupancy.maze());
        lit.compute(here.getRow(), here.getCol(), radius).forEachVisible(this::remember);
    }

    private void remember(int row, int col) {
        if (isLit(row, col)) {
            seen.merge(new Cell(row >> SHIFT, col >> SHIFT), bitOf(row, col), (old, bit) -> old | bit);
        }
    }

    private boolean isLit(int row, int col) {
        return lit != null && lit.isVisible(row, col) && isWithin(row, rowCount) && isWithin(col, colCount);
    }

    private static boolean isWithin(int index, int count) {
        return count < 0 || (index >= 0 && index < count);
    }

    private double lightAt(Location cell) {
        if (viewpoint == null || !isLit(cell)) {
            return REMEMBERED;
        }
        double share = distance(viewpoint.cell(), cell) / (viewpoint.radius() + 0.5);
        return 1 - (1 - AT_THE_RIM) * share * share;
    }

    private static long bitOf(int row, int col) {
        return 1L << (Math.floorMod(row, SIDE) * SIDE + Math.floorMod(col, SIDE));
    }

    private static double distance(Location from, Location to) {
        return Math.hypot(from.getRow() - to.getRow(), from.getCol() - to.getCol());
    }
}
