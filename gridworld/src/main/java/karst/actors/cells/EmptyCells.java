package karst.actors.cells;

import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.util.Iterator;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import karst.actors.runtime.Run;
import karst.actors.store.Occupants;
import karst.actors.store.Shortcuts;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import org.jspecify.annotations.Nullable;

/** Picks an empty cell at random. */
public final class EmptyCells {
    /** How far from the origin, typically, along an axis that has no bound. */
    private static final int SPREAD = 10;

    /** After so many misses the origin is crowded, and the search widens rather than going on for ever. */
    private static final int TRIES_PER_SPREAD = 10_000;

    /** How far from its entrance a vast maze is searched cell by cell. */
    private static final int WIDEST_SEARCH = 2_000;

    private EmptyCells() {}

    /** Returns a valid empty cell; in a bounded grid each is as likely as the next, and there may be none. */
    public static @Nullable Location anyOf(Grid<?> grid) {
        RandomGenerator chance = Run.placement();
        Occupants<?> cells = Shortcuts.occupantsOf(grid, Shortcuts.Question.CELLS);
        if (cells != null) {
            return cells.emptyCount() == 0 ? null : cells.emptyCell(chance.nextLong(cells.emptyCount()), Location::new);
        }
        Cave<?> cave = Cave.of(grid);
        if (cave != null) {
            return Extents.isVast(grid) ? nearTheEntrance(grid, cave, chance) : cave.pickEmpty(chance::nextLong);
        }
        return grid.getNumRows() > 0 && grid.getNumCols() > 0 ? byScanning(grid, chance) : byTrying(grid, chance);
    }

    /**
     * Keeps the actors of a vast maze together, in a square that is at most half full: at the north-west corner, or
     * where the maze was first dug if it began as solid rock. If all is wall there, it tries anywhere.
     */
    private static @Nullable Location nearTheEntrance(Grid<?> grid, Cave<?> cave, RandomGenerator chance) {
        ChunkedMaze maze = cave.maze();
        Iterator<Cell> dug = maze.storedCells().iterator();
        Cell first = (!maze.getDefaultValue() && maze.getBackground().isEmpty() && dug.hasNext())
                ? dug.next()
                : new Cell(0, 0);
        Area area;
        int range = SPREAD;
        do {
            range *= 2;
            area = Extents.around(grid, new Location(first.row(), first.col()), range)
                    .orElseThrow();
        } while (range < WIDEST_SEARCH
                && cave.countEmpty(area) <= cave.occupants().size());
        Location near = cave.pickEmpty(area, chance::nextLong);
        return near != null
                ? near
                : Stream.generate(() -> drawn(grid, SPREAD, chance))
                        .limit(TRIES_PER_SPREAD)
                        .filter(cell -> isEmpty(grid, cell))
                        .findFirst()
                        .orElse(null);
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
            Location cell = drawn(grid, SPREAD * (1 + tries / TRIES_PER_SPREAD), chance);
            if (isEmpty(grid, cell)) {
                return cell;
            }
        }
    }

    private static Location drawn(Grid<?> grid, long spread, RandomGenerator chance) {
        return new Location(along(grid.getNumRows(), spread, chance), along(grid.getNumCols(), spread, chance));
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
