package karst.actors.scene;

import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import karst.actors.art.BeanProperties;
import karst.actors.cells.GridAreas;
import karst.actors.game.DisplaySettings;
import karst.actors.game.FogOfWar;
import karst.actors.runtime.TurnTracker;
import karst.actors.store.GridInternals;
import karst.actors.store.MazeOccupancy;
import karst.maze.Area;
import karst.maze.ChunkedMaze;
import org.jspecify.annotations.Nullable;

/**
 * A snapshot of part of a grid. Taking it runs the program's code; drawing it does not, so it can be drawn while the
 * program is busy. Areas are in cells, with x for the column.
 */
public final class GridSnapshot {
    /** With fewer pixels to a cell than this, an occupant is only a colour. */
    private static final int SMALLEST_PICTURE = 6;

    /** Up to so many cells are asked about one by one; beyond that, it is quicker to list the occupants. */
    private static final long MOST_CELLS_ASKED = 40_000;

    /** Only asking shows which cells a grid of the program's own calls invalid, so there it is worth more time. */
    private static final long MOST_CELLS_ASKED_OF_OTHERS = 400_000;

    private static final CellGraphic INVALID = new CellGraphic.Invalid();
    private static final CellGraphic BROKEN = new CellGraphic.Label(null, "?", null);

    private final Rectangle2D bounds;
    private final Style style;
    private final List<Placed> graphics = new ArrayList<>();
    private TerrainLayer terrain = new TerrainLayer.Strips(List.of());
    private @Nullable WallsRead wallsRead;
    private @Nullable Failure failure;

    record Placed(int row, int col, CellGraphic graphic) {}

    /** What the program has asked for. Under fog, only the terrain is floor, and all else is dark. */
    record Style(Optional<Color> background, boolean hasLines, boolean isFoggy) {}

    private record WallsRead(ChunkedMaze maze, long version, Area area) {}

    private record Failure(Object occupant, RuntimeException thrown) {}

    private GridSnapshot(Rectangle2D bounds, Style style) {
        this.bounds = bounds;
        this.style = style;
    }

    /** Returns a snapshot with nothing in it. */
    public static GridSnapshot empty() {
        return new GridSnapshot(new Rectangle2D.Double(), new Style(Optional.empty(), false, false));
    }

    /**
     * Looks at the cells in a view, to be drawn with so many pixels to a cell. The cost follows what is in view.
     *
     * @param earlier a snapshot whose walls are used again, if they are the same
     */
    public static GridSnapshot of(Grid<?> grid, Rectangle2D view, int cellPixels, GridSnapshot earlier) {
        DisplaySettings settings = DisplaySettings.current();
        Optional<FogOfWar> fog = settings.fogOn(grid);
        GridSnapshot snapshot = new GridSnapshot(
                GridFraming.boundsOf(grid), new Style(settings.background(), settings.hasGridLines(), fog.isPresent()));
        Rectangle2D seen = view.createIntersection(snapshot.bounds);
        if (seen.isEmpty()) {
            return snapshot;
        }
        Area area = GridFraming.cellsIn(seen);
        MazeOccupancy<?> occupancy = GridInternals.of(grid).mazeOccupancy();
        if (fog.isPresent()) {
            snapshot.terrain = TerrainSampler.seen(occupancy == null ? null : occupancy.maze(), area, fog.get());
        } else if (occupancy != null) {
            snapshot.wallsRead =
                    new WallsRead(occupancy.maze(), occupancy.maze().getVersion(), area);
            snapshot.terrain = snapshot.wallsRead.equals(earlier.wallsRead)
                    ? earlier.terrain
                    : TerrainSampler.walls(occupancy.maze(), area);
        }
        snapshot.addOccupants(
                grid,
                seen,
                cellPixels,
                cell -> fog.map(active -> active.isLit(cell)).orElse(true));
        return snapshot;
    }

    private void addOccupants(Grid<?> grid, Rectangle2D seen, int cellPixels, Predicate<Location> isLit) {
        boolean isMaze = GridInternals.of(grid).isMaze();
        boolean mayHaveHoles = !isMaze && GridInternals.of(grid).occupantsForCells() == null && grid.getNumRows() > 0;
        boolean asksEachCell = (seen.getWidth() + 1) * (seen.getHeight() + 1)
                <= (mayHaveHoles ? MOST_CELLS_ASKED_OF_OTHERS : MOST_CELLS_ASKED);
        Stream<Location> cells = asksEachCell
                ? GridAreas.cellsOf(GridFraming.cellsIn(seen))
                : grid.getOccupiedLocations().stream()
                        .filter(cell -> seen.intersects(cell.getCol(), cell.getRow(), 1, 1));
        cells.filter(isLit).forEach(cell -> {
            if (grid.isValid(cell)) {
                add(cell, grid.get(cell), cellPixels);
            } else if (!isMaze) {
                graphics.add(new Placed(cell.getRow(), cell.getCol(), INVALID));
            }
        });
    }

    private void add(Location cell, @Nullable Object occupant, int cellPixels) {
        if (occupant != null) {
            graphics.add(new Placed(cell.getRow(), cell.getCol(), graphicOf(occupant, cellPixels)));
        }
    }

    private CellGraphic graphicOf(Object occupant, int cellPixels) {
        try {
            return cellPixels < SMALLEST_PICTURE
                    ? new CellGraphic.Dot(BeanProperties.colorOf(occupant))
                    : OccupantRenderers.graphicOf(occupant, cellPixels);
        } catch (RuntimeException thrown) {
            failure = failure != null ? failure : new Failure(occupant, thrown);
            return BROKEN;
        }
    }

    /** If an occupant's own code failed, it is shown as a question mark; this throws what the first of them threw. */
    public void rethrowFailure() {
        if (failure != null) {
            TurnTracker.ofThisThread().beginTurn(failure.occupant());
            throw failure.thrown();
        }
    }

    /** Returns the grid's rows and columns; along an axis with no bound, that is all but endless. */
    public Rectangle2D bounds() {
        return bounds.getBounds2D();
    }

    Style style() {
        return style;
    }

    boolean isMaze() {
        return wallsRead != null;
    }

    TerrainLayer terrain() {
        return terrain;
    }

    List<Placed> graphics() {
        return graphics;
    }
}
