package karst.path.subgoal;

import karst.path.grid.CellList;

/**
 * A {@link SubgoalGraph} in which most corners are contracted, as in a contraction hierarchy, and the rest are its
 * <em>core</em>. The corners of the core come first, and are linked among themselves. Each of the others is linked only
 * upward, to lower numbers. A shortest route leads up to the core or short of it, through it, and down. Immutable.
 *
 * @param numbers for each of the {@link Subgoals}, its number here
 * @param middles for each link that is a shortcut, the corner that it passes; else NO_MIDDLE
 */
@SuppressWarnings("ArrayRecordComponent") // They are never compared, nor written to.
record ContractedGraph(SubgoalGraph core, int[] numbers, int[] middles) {
    static final int NO_MIDDLE = -1;

    long bytes() {
        return (long) middles.length * (Long.BYTES + Integer.BYTES) + 3L * numbers.length * Integer.BYTES;
    }

    /** Adds the corners along the link between two, the first left out. */
    void unpack(int from, int to, CellList route) {
        int index = core.first(Math.max(from, to));
        while (PackedEdges.corner(core.link(index)) != Math.min(from, to)) {
            index++;
        }
        if (middles[index] == NO_MIDDLE) {
            route.add(core.row(to), core.col(to));
        } else {
            unpack(from, middles[index], route);
            unpack(middles[index], to, route);
        }
    }
}
