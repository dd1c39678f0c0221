package karst.path.subgoal;

import karst.path.grid.CellList;

/**
 * A query by {@link HubLabels}: notes the start's distance to the hubs of its entries, and tries those of the exits.
 */
final class HubLabelQuery implements SubgoalQuery {
    private final Subgoals corners;
    private final HubLabels labels;
    private final HubDistances fromStart;

    private long best;
    private int entryCorner;
    private int hub;
    private int exit;
    private int exitCorner;

    HubLabelQuery(Subgoals corners, HubLabels labels) {
        this.corners = corners;
        this.labels = labels;
        this.fromStart = new HubDistances(labels, corners.count());
    }

    @Override
    public long cross(PackedEdges entries, PackedEdges exits, CellList goals, long bar) {
        fromStart.note(entries);
        long toBeat = Math.min(bar, PackedEdges.LONGEST);
        best = toBeat;
        for (int index = 0; index < exits.count(); index++) {
            tryExit(index, exits.get(index));
        }
        fromStart.forget(entries);
        return best < toBeat ? best : NONE;
    }

    private void tryExit(int index, long link) {
        long[] entries = labels.entries();
        int corner = PackedEdges.corner(link);
        long bar = best - PackedEdges.length(link);
        for (int at = labels.firsts()[corner], end = labels.firsts()[corner + 1]; at < end; at++) {
            long toHub = fromStart.links[PackedEdges.corner(entries[at])];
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
