package karst.path.step;

import java.util.Arrays;
import java.util.List;
import karst.maze.Area;

/**
 * The heuristic of A*: a length, in the units of {@link Neighborhood#STRAIGHT}, that no route from a cell to the aim is
 * below. It is consistent. With links it is the least of the direct length, and the length to a link plus a bound from
 * there on.
 *
 * <p>Those bounds come from Dijkstra's algorithm over the links, outward from the aim. It keeps only the links that
 * are a <em>shortcut</em> over open ground, and only the first few of those. The next one's bound then stands for all
 * the rest, as if they started all over the rectangle around the links. One instance serves search after search, on one
 * thread at a time.
 */
public final class Heuristic {
    private static final int MOST_SHORTCUTS = 32;

    /** A link that is longer counts as this long, so that no sum overflows. */
    private static final double LONGEST_LINK = 0x1p55;

    private final GridMetric metric;
    private int aimRow;
    private int aimCol;

    // For each shortcut, where it starts and the bound from there. The bounds rise.
    private final int[] rows = new int[MOST_SHORTCUTS];
    private final int[] cols = new int[MOST_SHORTCUTS];
    private final long[] bounds = new long[MOST_SHORTCUTS];
    private int shortcuts;

    // The bound of all other links, and where they may start.
    private long restBound;
    private Area rest = LinkTable.NONE.startBounds();

    // While it is aimed, the estimates so far from the start and from the end of each link.
    private long[] fromStart = {};
    private long[] fromEnd = {};

    public Heuristic(GridMetric metric) {
        this.metric = metric;
    }

    /**
     * Aims at a cell, in time linear in the number of links.
     *
     * @param links as the search follows them
     * @param least what the estimates will be multiplied by: a cost that no ground is below. Links do not depend on it
     */
    public void aimAt(int row, int col, LinkTable links, double least) {
        aimRow = row;
        aimCol = col;
        shortcuts = 0;
        restBound = Long.MAX_VALUE;
        rest = links.startBounds();
        if (!links.isEmpty() && least > 0) {
            findShortcuts(links.all(), least);
        }
    }

    public long estimate(int row, int col) {
        long direct = metric.between(row, col, aimRow, aimCol);
        return shortcuts == 0 ? direct : byShortcuts(row, col, direct);
    }

    private long byShortcuts(int row, int col, long direct) {
        long estimate = direct;
        for (int index = 0; index < shortcuts && bounds[index] < estimate; index++) {
            estimate = Math.min(estimate, metric.between(row, col, rows[index], cols[index]) + bounds[index]);
        }
        return restBound < estimate ? Math.min(estimate, metric.between(row, col, rest) + restBound) : estimate;
    }

    public int aimRow() {
        return aimRow;
    }

    public int aimCol() {
        return aimCol;
    }

    private void findShortcuts(List<GridLink> links, double least) {
        if (fromStart.length < links.size()) {
            fromStart = new long[links.size()];
            fromEnd = new long[links.size()];
        }
        Arrays.fill(fromStart, Long.MAX_VALUE);
        Arrays.fill(fromEnd, Long.MAX_VALUE);
        int best = relax(links, least, aimRow, aimCol, 0);
        while (best >= 0) {
            long bound = boundBy(links.get(best), best, least);
            if (shortcuts == MOST_SHORTCUTS) {
                restBound = bound;
                return;
            }
            int row = links.get(best).from().row();
            int col = links.get(best).from().col();
            rows[shortcuts] = row;
            cols[shortcuts] = col;
            bounds[shortcuts++] = bound;
            best = relax(links, least, row, col, bound);
        }
    }

    /** Takes in the bound from a cell, and returns the shortcut with the lowest bound that is left, or -1. */
    private int relax(List<GridLink> links, double least, int row, int col, long bound) {
        int best = -1;
        long lowest = Long.MAX_VALUE;
        for (int index = 0; index < links.size(); index++) {
            GridLink link = links.get(index);
            long start = metric.between(link.from().row(), link.from().col(), row, col);
            long end = metric.between(link.to().row(), link.to().col(), row, col);
            fromStart[index] = Math.min(fromStart[index], start + bound);
            fromEnd[index] = Math.min(fromEnd[index], end + bound);
            long byLink = boundBy(link, index, least);
            if (byLink < fromStart[index] && byLink < lowest) {
                best = index;
                lowest = byLink;
            }
        }
        return best;
    }

    private long boundBy(GridLink link, int index, double least) {
        return (long) Math.min(LONGEST_LINK, link.cost() * Neighborhood.STRAIGHT / least) + fromEnd[index];
    }
}
