package karst.path.subgoal;

import java.util.Arrays;
import karst.path.grid.CellList;

/**
 * A query by {@link HubLabels}: notes the start's distance to the hubs of its entries, and tries those of the exits.
 */
final class HubLabelQuery implements SubgoalQuery {
    private static final long UNKNOWN = PackedEdges.of(PackedEdges.LONGEST, 0);

    private final Subgoals corners;
    private final HubLabels labels;

    /** For each hub, a link whose length is from the start, and whose corner is the entry that it goes through. */
    private final long[] fromStart;

    private long best;
    private int entryCorner;
    private int hub;
    private int exit;
    private int exitCorner;

    HubLabelQuery(Subgoals corners, HubLabels labels) {
        this.corners = corners;
        this.labels = labels;
        this.fromStart = new long[corners.count()];
        Arrays.fill(fromStart, UNKNOWN);
    }

    @Override
    public long cross(PackedEdges entries, PackedEdges exits, CellList goals, long bar) {
        for (int entry = 0; entry < entries.count(); entry++) {
            note(entries.get(entry));
        }
        long toBeat = Math.min(bar, PackedEdges.LONGEST);
        best = toBeat;
        for (int index = 0; index < exits.count(); index++) {
            tryExit(index, exits.get(index));
        }
        for (int entry = 0; entry < entries.count(); entry++) {
            int corner = PackedEdges.corner(entries.get(entry));
            for (int at = labels.firsts()[corner], end = labels.firsts()[corner + 1]; at < end; at++) {
                fromStart[PackedEdges.corner(labels.entries()[at])] = UNKNOWN;
            }
        }
        return best < toBeat ? best : NONE;
    }

    private void note(long entry) {
        long[] entries = labels.entries();
        int corner = PackedEdges.corner(entry);
        for (int at = labels.firsts()[corner], end = labels.firsts()[corner + 1]; at < end; at++) {
            int through = PackedEdges.corner(entries[at]);
            long known = fromStart[through];
            long gain = entries[at] - through + entry - known;
            fromStart[through] = known + (gain & (gain >> (Long.SIZE - 1)));
        }
    }

    private void tryExit(int index, long link) {
        long[] entries = labels.entries();
        int corner = PackedEdges.corner(link);
        long bar = best - PackedEdges.length(link);
        for (int at = labels.firsts()[corner], end = labels.firsts()[corner + 1]; at < end; at++) {
            long toHub = fromStart[PackedEdges.corner(entries[at])];
            if (PackedEdges.length(toHub) + PackedEdges.length(entries[at]) < bar) {
                bar = PackedEdges.length(toHub) + PackedEdges.length(entries[at]);
                best = bar + PackedEdges.length(link);
                entryCorner = PackedEdges.corner(toHub);
                hub = PackedEdges.corner(entries[at]);
                exit = index;
                exitCorner = corner;
            }
        }
    }

    @Override
    public int exit() {
        return exit;
    }

    @Override
    public void traceBack(CellList route) {
        labels.trace(exitCorner, hub, corners, route);
        int half = route.count();
        labels.trace(entryCorner, hub, corners, route);
        route.reverseFrom(half);
    }
}
