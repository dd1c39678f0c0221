package karst.path.subgoal;

import karst.path.grid.CellList;

/**
 * Hub labels: for each subgoal, its distance to a few others, its <em>hubs</em>, such that any two corners share a hub
 * that lies on a shortest route between them (Cohen and others, 2003). A query is then a look through some short lists.
 * Immutable.
 *
 * @param firsts for each corner, where its label begins. The next one's begins where it ends
 * @param entries links to hubs, which are numbered by rank and are in that order
 * @param onward for each entry, the next corner toward the hub and above it the index in that corner's label, or AT_HUB
 */
@SuppressWarnings("ArrayRecordComponent") // They are never compared, nor written to.
record HubLabels(int[] firsts, long[] entries, int[] onward) {
    static final int AT_HUB = -1;
    static final int LONGEST_LABEL = (1 << (Integer.SIZE - PackedEdges.CORNER_BITS)) - 1;

    static int onwardTo(int corner, int index) {
        return index << PackedEdges.CORNER_BITS | corner;
    }

    /** Returns the entry of a corner's label for a hub that it has. */
    int entryOf(int corner, int hub) {
        int entry = firsts[corner];
        while (PackedEdges.corner(entries[entry]) != hub) {
            entry++;
        }
        return entry;
    }

    /** Adds the corners from one to a hub of its label, both included. */
    void trace(int from, int hub, Subgoals corners, CellList route) {
        route.add(corners.row(from), corners.col(from));
        int next = onward[entryOf(from, hub)];
        while (next != AT_HUB) {
            int corner = PackedEdges.corner(next);
            route.add(corners.row(corner), corners.col(corner));
            next = onward[firsts[corner] + (next >>> PackedEdges.CORNER_BITS)];
        }
    }
}
