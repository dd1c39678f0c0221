package karst.actors;

import info.gridworld.actor.Actor;
import info.gridworld.actor.Critter;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.util.ArrayList;
import karst.actors.cells.GridAreas;
import karst.actors.cells.WallCorners;
import karst.actors.runtime.RunContext;
import karst.actors.store.EmptyCellIndex;
import karst.actors.store.GridInternals;
import karst.actors.store.MazeOccupancy;
import karst.actors.store.Occupants;
import karst.actors.store.OverrideDetector;
import org.jspecify.annotations.Nullable;

/**
 * A critter that jumps to a random empty cell anywhere in its grid, or leaves the grid if there is none. In a {@link
 * MazeGrid} it lands only on open ground, and if that has a side of more than 8,192 cells, as an endless one does,
 * within 50 rows and columns.
 *
 * <p>Unless a subclass overrides {@link #getMoveLocations} or {@link #selectMoveLocation}, a jump in a {@code
 * BoundedGrid} or a maze lands on the cell that they would choose without building the list, so the grid may be of any
 * size.
 */
@SuppressWarnings({"NonApiType", "NullAway"}) // ArrayList is the contract, and a critter that acts is in a grid.
public class JumpingCritter extends Critter {
    private static final int ANYWHERE = 0;
    private static final int LONGEST_RANGE = 1_000;
    private static final OverrideDetector CHOICE =
            new OverrideDetector(JumpingCritter.class, "getMoveLocations", "selectMoveLocation");

    private final int ownRange;
    private final boolean overridesChoice = CHOICE.isOverriddenIn(getClass());

    /** Makes a blue jumping critter. */
    public JumpingCritter() {
        ownRange = ANYWHERE;
    }

    /**
     * Makes one that jumps no more than so many rows and columns, in any grid, even an unbounded one.
     *
     * @throws IllegalArgumentException if the range is not from 1 to 1,000
     */
    public JumpingCritter(int range) {
        if (range < 1 || range > LONGEST_RANGE) {
            throw new IllegalArgumentException("a range of " + range + " is not from 1 to " + LONGEST_RANGE);
        }
        ownRange = range;
    }

    /** Goes through a critter's five stages. Walls limit what it eats, but not where it jumps. */
    @Override
    public void act() {
        Grid<Actor> grid = getGrid();
        if (grid != null) {
            processActors(WallCorners.withinReachInMaze(grid, getLocation(), getActors(), Actor::getLocation));
            makeMove(overridesChoice ? selectMoveLocation(getMoveLocations()) : jump());
        }
    }

    /** Returns every empty cell that it can jump to, row by row. */
    @Override
    public ArrayList<Location> getMoveLocations() {
        Grid<Actor> grid = getGrid();
        int range = rangeIn(grid);
        return range == ANYWHERE
                ? GridWorldUtilities.getEmptyLocations(grid)
                : GridWorldUtilities.getEmptyLocations(grid, getLocation(), range);
    }

    /** Picks one as any critter does; or returns null if there are none, so that {@link #makeMove} removes it. */
    @Override
    public @Nullable Location selectMoveLocation(ArrayList<Location> locs) {
        if (locs.isEmpty()) {
            return null;
        }
        return super.selectMoveLocation(locs);
    }

    /** Picks the very cell that the list and its one draw would, without making the list if the grid allows. */
    private @Nullable Location jump() {
        Grid<Actor> grid = getGrid();
        int range = rangeIn(grid);
        Occupants<?> cells = GridInternals.of(grid).occupantsForCells();
        if (cells != null && range == ANYWHERE) {
            return cells.emptyCount() == 0 ? null : cells.emptyCell(drawBelow(cells.emptyCount()), Location::new);
        }
        MazeOccupancy<?> occupancy = GridInternals.of(grid).mazeOccupancy();
        if (occupancy == null) {
            return selectMoveLocation(getMoveLocations());
        }
        EmptyCellIndex empty = range == ANYWHERE
                ? occupancy.emptyCells()
                : occupancy.emptyCellsIn(
                        GridAreas.around(grid, getLocation(), range).orElseThrow());
        return empty.pick(JumpingCritter::drawBelow, Location::new);
    }

    private int rangeIn(Grid<Actor> grid) {
        return (ownRange == ANYWHERE && grid instanceof MazeGrid && GridAreas.isVast(grid))
                ? GridAreas.USUAL_RANGE
                : ownRange;
    }

    private static long drawBelow(long count) {
        return (long) (RunContext.random() * (double) count);
    }
}
