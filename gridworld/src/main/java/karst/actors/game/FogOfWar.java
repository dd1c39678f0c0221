package karst.actors.game;

import info.gridworld.actor.Actor;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import karst.actors.cells.GridAreas;
import karst.actors.cells.WallCorners;
import karst.actors.store.GridInternals;
import karst.actors.store.MazeOccupancy;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.Moves;
import karst.path.PathFinder;
import org.jspecify.annotations.Nullable;

/**
 * What one actor sees of its grid, and has seen. If it leaves the grid, its light stays where it fell. Memory is about
 * a byte for each cell seen. Thread-safe.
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
    private final Set<Cell> lit = new HashSet<>();
    private int radius;
    private @Nullable Standpoint standpoint;

    /** All that decides what is lit. */
    private record Standpoint(Grid<?> grid, Location cell, int radius, long mazeVersion) {}

    /** Hears of a cell that has been seen. */
    @FunctionalInterface
    public interface Sightings {
        /** Hears of it, and how bright it is from 0 to 1. */
        void add(Location cell, double light);
    }

    FogOfWar(Actor viewer) {
        this.viewer = viewer;
    }

    boolean isAround(Actor actor) {
        return actor == viewer;
    }

    /** Fog whose viewer has yet to be placed hides every grid, or the first frame would give the game away. */
    synchronized boolean covers(Grid<?> grid) {
        return standpoint == null || standpoint.grid() == grid;
    }

    synchronized void setRadius(int cells) {
        radius = cells;
    }

    /** Tells whether the viewer sees a cell. */
    public synchronized boolean isLit(Location loc) {
        return lit.contains(new Cell(loc.getRow(), loc.getCol()));
    }

    /** Tells of each cell in an area that has been seen, in no order. */
    public synchronized void visitSeen(Area area, Sightings sightings) {
        seen.forEach((square, bits) -> {
            int top = square.row() << SHIFT;
            int left = square.col() << SHIFT;
            new Area(top, left, top + SIDE - 1, left + SIDE - 1)
                    .overlap(area).stream()
                            .flatMap(GridAreas::cellsOf)
                            .filter(cell -> (bits & bitOf(cell)) != 0)
                            .forEach(cell -> sightings.add(cell, lightAt(cell)));
        });
    }

    synchronized void lookAround() {
        Grid<?> grid = viewer.getGrid();
        Location here = viewer.getLocation();
        if (grid == null || here == null) {
            return;
        }
        MazeOccupancy<?> cave = GridInternals.of(grid).mazeOccupancy();
        Standpoint now = new Standpoint(
                grid, here, radius, cave == null ? 0 : cave.maze().getVersion());
        if (now.equals(standpoint)) {
            return;
        }
        if (!covers(grid)) {
            seen.clear();
        }
        standpoint = now;
        lit.clear();
        PathFinder walls = cave == null ? null : PathFinder.on(cave.maze(), Moves.EIGHT);
        // What is beside a cell in plain sight is seen too: the walls of a passage, and the mouths of its turnings.
        cellsAround(grid, here, radius)
                .filter(cell -> walls == null || walls.hasLineOfSight(cellOf(here), cellOf(cell)))
                .flatMap(cell -> cellsAround(grid, cell, 1)
                        .filter(next -> !grid.isValid(next) || !WallCorners.sealOff(grid, cell, next)))
                .filter(cell -> distance(here, cell) < radius + 0.5)
                .forEach(this::light);
    }

    private void light(Location cell) {
        if (lit.add(cellOf(cell))) {
            seen.merge(new Cell(cell.getRow() >> SHIFT, cell.getCol() >> SHIFT), bitOf(cell), (old, bit) -> old | bit);
        }
    }

    private double lightAt(Location cell) {
        if (standpoint == null || !isLit(cell)) {
            return REMEMBERED;
        }
        double share = distance(standpoint.cell(), cell) / (standpoint.radius() + 0.5);
        return 1 - (1 - AT_THE_RIM) * share * share;
    }

    private static Stream<Location> cellsAround(Grid<?> grid, Location centre, int range) {
        return GridAreas.around(grid, centre, range).stream().flatMap(GridAreas::cellsOf);
    }

    private static long bitOf(Location cell) {
        return 1L << (Math.floorMod(cell.getRow(), SIDE) * SIDE + Math.floorMod(cell.getCol(), SIDE));
    }

    private static double distance(Location from, Location to) {
        return Math.hypot(from.getRow() - to.getRow(), from.getCol() - to.getCol());
    }

    private static Cell cellOf(Location loc) {
        return new Cell(loc.getRow(), loc.getCol());
    }
}
