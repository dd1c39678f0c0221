package karst.actors.cells;

import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.util.random.RandomGenerator;

/**
 * Picks empty cells in a grid that has no bound, by normal draws around the origin. Once the origin is crowded it
 * draws from further out, and remembers how far, so that a pick takes a few draws however many came before.
 */
final class UnboundedPlacement {
    /** The standard deviation that GridWorld uses, along an axis that has no bound. */
    private static final long USUAL_DEVIATION = 10;

    /** So many occupied cells in one pick show that the origin is crowded. It takes over a thousand occupants. */
    private static final int MISSES_AT_ORIGIN = 64;

    /** So many in one pick double a deviation that has been widened already. */
    private static final int MISSES_FURTHER_OUT = 8;

    /** So many picks in a row whose first draw is empty show that the origin has room again. */
    private static final int HITS_AT_ORIGIN = 4;

    /** A grid's valid cells may all lie far out, so the search also widens after so many draws of any kind. */
    private static final int DRAWS_PER_WIDENING = 10_000;

    private long deviation = USUAL_DEVIATION;
    private int hitsAtOrigin;

    Location pick(Grid<?> grid, RandomGenerator random) {
        if (deviation > USUAL_DEVIATION) {
            Location usual = drawn(grid, USUAL_DEVIATION, random);
            hitsAtOrigin = grid.isValid(usual) && grid.get(usual) == null ? hitsAtOrigin + 1 : 0;
            if (hitsAtOrigin > 0) {
                deviation = hitsAtOrigin >= HITS_AT_ORIGIN ? USUAL_DEVIATION : deviation;
                return usual;
            }
        }
        int misses = 0;
        for (long draws = 0; ; draws++) {
            Location cell = drawn(grid, deviation * (1 + draws / DRAWS_PER_WIDENING), random);
            if (!grid.isValid(cell)) {
                continue;
            }
            if (grid.get(cell) == null) {
                return cell;
            }
            if (++misses == (deviation == USUAL_DEVIATION ? MISSES_AT_ORIGIN : MISSES_FURTHER_OUT)) {
                deviation *= 2;
                hitsAtOrigin = 0;
                misses = 0;
            }
        }
    }

    private static Location drawn(Grid<?> grid, long deviation, RandomGenerator random) {
        return new Location(along(grid.getNumRows(), deviation, random), along(grid.getNumCols(), deviation, random));
    }

    /** A normal draw by the Box-Muller transform, since the JDK's own may change between releases. */
    private static int along(int size, long deviation, RandomGenerator random) {
        if (size > 0) {
            return (int) random.nextLong(size);
        }
        double radius = StrictMath.sqrt(-2 * StrictMath.log(1 - random.nextDouble()));
        return (int) ((double) deviation * radius * StrictMath.cos(2 * Math.PI * random.nextDouble()));
    }
}
