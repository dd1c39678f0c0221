package karst.actors;

import info.gridworld.grid.AbstractGrid;
import info.gridworld.grid.Location;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import karst.actors.cells.GridAreas;
import karst.actors.cells.WallCorners;
import karst.actors.store.GridInternals;
import karst.actors.store.MazeOccupancy;
import karst.maze.ChunkedMaze;
import org.jspecify.annotations.Nullable;

/**
 * A grid in a maze. A wall is an invalid location, so every bug and critter keeps out of the walls as it keeps inside
 * any grid, and the window draws the cave.
 *
 * <pre>{@code
 * ActorWorld world = new ActorWorld(new MazeGrid<>(Generator.CAVE.generate(60, 40, 7)));
 * world.add(new Bug());  // somewhere open
 * }</pre>
 *
 * <p>The grid shares its maze, and sees every edit of it. No wall ever stands on an occupant: {@link #setWall} refuses,
 * and a wall that is put there through the maze itself is taken away again when the grid is next used.
 *
 * <p>Time and memory follow the occupants, so the maze may be endless. Not thread-safe.
 *
 * @param <E> the type of the occupants
 */
@SuppressWarnings("NonApiType") // ArrayList is the contract.
public final class MazeGrid<E> extends AbstractGrid<E> {
    /** How far a message looks for an open cell to suggest. */
    private static final int NEARBY = 20;

    private final MazeOccupancy<E> occupancy;

    /** Makes an empty grid in a maze, which is not copied. */
    public MazeGrid(ChunkedMaze maze) {
        occupancy = new MazeOccupancy<>(maze);
        GridInternals.shareMaze(this, occupancy);
        GridInternals.shareWrites(this);
    }

    /** Returns the maze, in which to find routes or build walls by the thousand. */
    public ChunkedMaze getMaze() {
        return occupancy.maze();
    }

    @Override
    public int getNumRows() {
        return occupancy.occupants().rows();
    }

    @Override
    public int getNumCols() {
        return occupancy.occupants().cols();
    }

    /** Tells whether a location is inside the maze, and open. */
    @Override
    public boolean isValid(Location loc) {
        return isInside(loc) && occupancy.maze().isOpen(loc.getRow(), loc.getCol());
    }

    /** Tells whether a location is inside the maze, and a wall. */
    public boolean isWall(Location loc) {
        return isInside(loc) && !isValid(loc);
    }

    /**
     * Builds a wall, or digs one away.
     *
     * @throws IllegalArgumentException if the location is outside the maze
     * @throws IllegalStateException if the wall would stand on an occupant
     */
    public void setWall(Location loc, boolean isWall) {
        checkInside(loc);
        E occupant = occupancy.occupants().get(loc.getRow(), loc.getCol());
        if (isWall && occupant != null) {
            throw new IllegalStateException(
                    "a wall cannot be built on the " + occupant.getClass().getName() + " at " + loc);
        }
        occupancy.maze().setCell(loc.getRow(), loc.getCol(), !isWall);
    }

    /**
     * Returns the open cells beside a cell, but for any beyond two walls that touch at their corners. The lists of
     * neighbours, and of empty and occupied adjacent cells, leave those out too.
     */
    @Override
    public ArrayList<Location> getValidAdjacentLocations(Location loc) {
        ArrayList<Location> adjacent = super.getValidAdjacentLocations(loc);
        adjacent.removeIf(next -> WallCorners.sealOff(this, loc, next));
        return adjacent;
    }

    /** Returns the occupied cells row by row. */
    @Override
    public ArrayList<Location> getOccupiedLocations() {
        ArrayList<Location> occupied = new ArrayList<>(occupancy.occupants().size());
        occupancy.occupants().forEach((row, col) -> occupied.add(new Location(row, col)));
        return occupied;
    }

    /**
     * Returns a cell's occupant, or null. A wall has none, so a program may look through all rows and columns.
     *
     * @throws IllegalArgumentException if the location is outside the maze
     */
    @Override
    public @Nullable E get(Location loc) {
        checkInside(loc);
        return occupancy.occupants().get(loc.getRow(), loc.getCol());
    }

    /**
     * Sets a cell's occupant, and returns the one before, or null.
     *
     * @throws IllegalArgumentException if the location is a wall, or outside the maze
     */
    @Override
    public @Nullable E put(Location loc, E obj) {
        if (isWall(loc)) {
            throw new IllegalArgumentException(loc + " is a wall, so nothing can be there"
                    + nearestOpenTo(loc)
                            .map(open -> "; the nearest open cell is " + open)
                            .orElse(""));
        }
        E before = get(loc);
        occupancy.put(loc.getRow(), loc.getCol(), Objects.requireNonNull(obj, "the occupant is null"));
        GridInternals.reportWrite(this, loc.getRow(), loc.getCol(), before, obj);
        return before;
    }

    @Override
    public @Nullable E remove(Location loc) {
        E before = get(loc);
        occupancy.remove(loc.getRow(), loc.getCol());
        GridInternals.reportWrite(this, loc.getRow(), loc.getCol(), before, null);
        return before;
    }

    private boolean isInside(Location loc) {
        return occupancy.occupants().contains(loc.getRow(), loc.getCol());
    }

    private void checkInside(Location loc) {
        if (!isInside(loc)) {
            throw new IllegalArgumentException(
                    loc + " is outside this maze of " + getNumRows() + " rows and " + getNumCols() + " columns");
        }
    }

    private Optional<Location> nearestOpenTo(Location wall) {
        return GridAreas.around(this, wall, NEARBY).stream()
                .flatMap(GridAreas::cellsOf)
                .filter(this::isValid)
                .min(Comparator.comparingDouble(
                        open -> Math.hypot(open.getRow() - wall.getRow(), open.getCol() - wall.getCol())));
    }
}
