package karst.actors.cells;

import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.util.random.RandomGenerator;
import karst.actors.runtime.Run;
import karst.actors.store.Occupants;
import karst.actors.store.Shortcuts;
import org.jspecify.annotations.Nullable;

/** Picks an empty cell at random. */
public final class EmptyCells {
    /** How far from the origin, typically, along an axis that has no bound. */
    private static final int SPREAD = 10;

    /** After so many misses the origin is crowded, and the search widens rather than going on for ever. */
    private static final int TRIES_PER_SPREAD = 10_000;

    private EmptyCells() {}

    /** Returns a valid empty cell; in a bounded grid each is as likely as the next, and there may be none. */
    public static @Nullable Location anyOf(Grid<?> grid) {
        RandomGenerator chance = Run.placement();
        Occupants<?> cells = Shortcuts.occupantsOf(grid, Shortcuts.Question.CELLS);
        if (cells != null) {
            return cells.emptyCount() == 0 ? null : cells.emptyCell(chance.nextLong(cells.emptyCount()), Location::new);
        }
        return grid.getNumRows() > 0 && grid.getNumCols() > 0 ? byScanning(grid, chance) : byTrying(grid, chance);
    }

    /** Counts first, so that it needs no list, and lands where the shortcut would. */
    private static @Nullable Location byScanning(Grid<?> grid, RandomGenerator chance) {
        long area = (long) grid.getNumRows() * grid.getNumCols();
        long empty = 0;
        for (long index = 0; index < area; index++) {
            empty += isEmpty(grid, cellAt(index, grid)) ? 1 : 0;
        }
        long toSkip = empty == 0 ? 0 : chance.nextLong(empty);
        for (long index = 0; index < area; index++) {
            if (isEmpty(grid, cellAt(index, grid)) && toSkip-- == 0) {
                return cellAt(index, grid);
            }
        }
        return null;
    }

    private static Location byTrying(Grid<?> grid, RandomGenerator chance) {
        for (long tries = 0; ; tries++) {
            long spread = SPREAD * (1 + tries / TRIES_PER_SPREAD);
            Location cell =
                    new Location(along(grid.getNumRows(), spread, chance), along(grid.getNumCols(), spread, chance));
            if (isEmpty(grid, cell)) {
                return cell;
            }
        }
    }

    /** A normal draw by the Box-Muller transform, since the JDK's own may change between releases. */
    private static int along(int size, long spread, RandomGenerator chance) {
        if (size > 0) {
            return (int) chance.nextLong(size);
        }
        double radius = StrictMath.sqrt(-2 * StrictMath.log(1 - chance.nextDouble()));
        return (int) ((double) spread * radius * StrictMath.cos(2 * Math.PI * chance.nextDouble()));
    }

    private static Location cellAt(long index, Grid<?> grid) {
        return new Location((int) (index / grid.getNumCols()), (int) (index % grid.getNumCols()));
    }

    private static boolean isEmpty(Grid<?> grid, Location cell) {
        return grid.isValid(cell) && grid.get(cell) == null;
    }
}
