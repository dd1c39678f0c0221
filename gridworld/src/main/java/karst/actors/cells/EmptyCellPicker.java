package karst.actors.cells;

import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.util.random.RandomGenerator;
import karst.actors.runtime.RunContext;
import karst.actors.store.EmptyCellIndex;
import karst.actors.store.GridInternals;
import karst.actors.store.MazeOccupancy;
import karst.actors.store.Occupants;
import karst.maze.Cell;
import org.jspecify.annotations.Nullable;

/** Picks empty cells at random, for one world. */
public final class EmptyCellPicker {
    /** How far from its entrance a vast maze is searched, at first and at most. */
    private static final int NARROWEST_SEARCH = 20;

    private static final int WIDEST_SEARCH = 2_000;

    /** How often a cell is then drawn from the whole maze. */
    private static final int DRAWS_ANYWHERE = 10_000;

    private final UnboundedPlacement unbounded = new UnboundedPlacement();

    /** Makes a picker. */
    public EmptyCellPicker() {}

    /** Returns a valid empty cell; in a bounded grid each is as likely as the next, and there may be none. */
    public @Nullable Location anyOf(Grid<?> grid) {
        RandomGenerator random = RunContext.placement();
        Occupants<?> cells = GridInternals.of(grid).occupantsForCells();
        if (cells != null) {
            return cells.emptyCount() == 0 ? null : cells.emptyCell(random.nextLong(cells.emptyCount()), Location::new);
        }
        MazeOccupancy<?> occupancy = GridInternals.of(grid).mazeOccupancy();
        if (occupancy != null) {
            return GridAreas.isVast(grid)
                    ? nearTheEntrance(grid, occupancy, random)
                    : occupancy.emptyCells().pick(random::nextLong, Location::new);
        }
        return grid.getNumRows() > 0 && grid.getNumCols() > 0 ? byScanning(grid, random) : unbounded.pick(grid, random);
    }

    /**
     * Keeps the actors of a vast maze together, in a square around its entrance that is at most half full. If no cell
     * is empty there, it tries anywhere, and at last takes the first empty one that has been dug.
     */
    private static @Nullable Location nearTheEntrance(
            Grid<?> grid, MazeOccupancy<?> occupancy, RandomGenerator random) {
        Location entrance =
                new Location(occupancy.entrance().row(), occupancy.entrance().col());
        EmptyCellIndex square;
        int range = NARROWEST_SEARCH / 2;
        do {
            range *= 2;
            square = occupancy.cachedEmptyCellsIn(
                    GridAreas.around(grid, entrance, range).orElseThrow());
        } while (range < WIDEST_SEARCH
                && square.count() <= occupancy.occupants().size());
        Location near = square.pick(random::nextLong, Location::new);
        if (near != null) {
            return near;
        }
        for (int draw = 0; draw < DRAWS_ANYWHERE; draw++) {
            Location cell =
                    new Location((int) random.nextLong(grid.getNumRows()), (int) random.nextLong(grid.getNumCols()));
            if (isEmpty(grid, cell)) {
                return cell;
            }
        }
        for (Cell dug : occupancy.dugCells()) {
            Location cell = new Location(dug.row(), dug.col());
            if (isEmpty(grid, cell)) {
                return cell;
            }
        }
        return null;
    }

    /** Counts first, so that it needs no list, and lands where the fast path would. */
    private static @Nullable Location byScanning(Grid<?> grid, RandomGenerator random) {
        long area = (long) grid.getNumRows() * grid.getNumCols();
        long empty = 0;
        for (long index = 0; index < area; index++) {
            empty += isEmpty(grid, cellAt(index, grid)) ? 1 : 0;
        }
        long toSkip = empty == 0 ? 0 : random.nextLong(empty);
        for (long index = 0; index < area; index++) {
            if (isEmpty(grid, cellAt(index, grid)) && toSkip-- == 0) {
                return cellAt(index, grid);
            }
        }
        return null;
    }

    private static Location cellAt(long index, Grid<?> grid) {
        return new Location((int) (index / grid.getNumCols()), (int) (index % grid.getNumCols()));
    }

    private static boolean isEmpty(Grid<?> grid, Location cell) {
        return grid.isValid(cell) && grid.get(cell) == null;
    }
}
