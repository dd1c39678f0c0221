package karst.path.subgoal;

import karst.path.grid.CellList;

/**
 * A query on a {@link ContractedGraph}: up from both ends, and between those by a {@link LandmarkQuery} on the core
 * (the core-ALT of Bauer and others, 2010).
 */
final class CoreQuery implements SubgoalQuery {
    private final ContractedGraph graph;
    private final CoreAccess fromStart;
    private final CoreAccess fromGoal;
    private final LandmarkQuery inCore;

    // The last corner of the route before it leads down, and whether it passes a link of the core.
    private int top;
    private boolean crossesCore;

    CoreQuery(ContractedGraph graph, Landmarks landmarks) {
        this.graph = graph;
        this.fromStart = new CoreAccess(graph);
        this.fromGoal = new CoreAccess(graph);
        this.inCore = new LandmarkQuery(graph.core(), landmarks);
    }

    @Override
    public long cross(PackedEdges entries, PackedEdges exits, CellList goals, long bar) {
        fromStart.searchFrom(entries);
        fromGoal.searchFrom(exits);
        long best = bar;
        for (int index = 0; index < fromStart.reached.count(); index++) {
            int corner = (int) fromStart.reached.get(index);
            if (fromStart.distanceTo(corner) + fromGoal.distanceTo(corner) < best) {
                best = fromStart.distanceTo(corner) + fromGoal.distanceTo(corner);
                top = corner;
            }
        }
        long throughCore = inCore.cross(fromStart.inCore, fromGoal.inCore, goals, best);
        crossesCore = throughCore < best;
        if (crossesCore) {
            best = throughCore;
            top = inCore.exitCorner();
        }
        return best < bar ? best : NONE;
    }

    @Override
    public int exit() {
        int corner = top;
        while (corner >= 0) {
            corner = fromGoal.parentOf(corner);
        }
        return ~corner;
    }

    @Override
    public void traceBack(CellList route) {
        int first = route.count();
        route.add(graph.core().row(top), graph.core().col(top));
        descend(fromGoal, top, route);
        route.reverseFrom(first);
        int corner = top;
        for (; crossesCore && inCore.parentOf(corner) != LandmarkQuery.NO_CORNER; corner = inCore.parentOf(corner)) {
            graph.unpack(corner, inCore.parentOf(corner), route);
        }
        descend(fromStart, corner, route);
    }

    private void descend(CoreAccess access, int from, CellList route) {
        for (int corner = from; access.parentOf(corner) >= 0; corner = access.parentOf(corner)) {
            graph.unpack(corner, access.parentOf(corner), route);
        }
    }
}
