package karst.path.subgoal;

import java.util.Arrays;

/** The distances from one cell to the hubs of the corners that it is linked to. It serves cell after cell. */
final class HubDistances {
    private static final long UNKNOWN = PackedEdges.of(PackedEdges.LONGEST, 0);

    /** For each hub, a link whose length is from the cell, and whose corner is the entry that it goes through. */
    final long[] links;

    private final HubLabels labels;

    HubDistances(HubLabels labels, int corners) {
        this.labels = labels;
        this.links = new long[corners];
        Arrays.fill(links, UNKNOWN);
    }

    /** Takes in the labels of a cell's entries. */
    void note(PackedEdges entries) {
        long[] hubs = labels.entries();
        for (int index = 0; index < entries.count(); index++) {
            long entry = entries.get(index);
            int corner = PackedEdges.corner(entry);
            for (int at = labels.firsts()[corner], end = labels.firsts()[corner + 1]; at < end; at++) {
                int through = PackedEdges.corner(hubs[at]);
                long known = links[through];
                long gain = hubs[at] - through + entry - known;
                links[through] = known + (gain & (gain >> (Long.SIZE - 1)));
            }
        }
    }

    void forget(PackedEdges entries) {
        for (int index = 0; index < entries.count(); index++) {
            int corner = PackedEdges.corner(entries.get(index));
            for (int at = labels.firsts()[corner], end = labels.firsts()[corner + 1]; at < end; at++) {
                links[PackedEdges.corner(labels.entries()[at])] = UNKNOWN;
            }
        }
    }

    /** Forgets the entries, and returns what it knew as a label of the cell's own. */
    long[] takeLabel(PackedEdges entries) {
        PackedEdges label = new PackedEdges();
        for (int index = 0; index < entries.count(); index++) {
            int corner = PackedEdges.corner(entries.get(index));
            for (int at = labels.firsts()[corner]; at < labels.firsts()[corner + 1]; at++) {
                int hub = PackedEdges.corner(labels.entries()[at]);
                if (links[hub] != UNKNOWN) {
                    label.add(PackedEdges.of(PackedEdges.length(links[hub]), hub));
                    links[hub] = UNKNOWN;
                }
            }
        }
        return label.toArray();
    }

    /** Returns the distance to the cell of a label by the best of their common hubs, or {@link SubgoalQuery#NONE}. */
    long lengthBy(long[] label) {
        long best = PackedEdges.LONGEST;
        for (long entry : label) {
            best = Math.min(best, PackedEdges.length(links[PackedEdges.corner(entry)]) + PackedEdges.length(entry));
        }
        return best < PackedEdges.LONGEST ? best : SubgoalQuery.NONE;
    }
}
