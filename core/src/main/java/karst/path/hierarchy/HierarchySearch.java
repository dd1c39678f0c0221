package karst.path.hierarchy;

import karst.maze.Cell;
import karst.path.grid.CellList;
import karst.path.grid.PricedPath;
import karst.path.grid.Schedule;
import karst.path.grid.StepGraph;
import org.jspecify.annotations.Nullable;

/**
 * Searches a {@link ContractionHierarchy} that can serve. A cheapest route leads up by arcs to a common ancestor of its
 * ends, and from there down. One instance serves query after query, on one thread at a time.
 */
public final class HierarchySearch {
    private static final int WORK_PER_LEVEL = 40;

    private final ContractionHierarchy hierarchy;
    private final EliminationTree tree;
    private final UpwardSearch forward;
    private final UpwardSearch backward;
    private final VertexStack arcs = new VertexStack();
    private @Nullable PathUnpacker unpacker;

    // The weight of the cheapest route so far, and the level of its highest vertex.
    private double best;
    private int top;

    // No distance is less in the front that both halves have come to, or above it.
    private double forwardFloor;
    private double backwardFloor;

    public HierarchySearch(ContractionHierarchy hierarchy) {
        this.hierarchy = hierarchy;
        this.tree = hierarchy.tree;
        this.forward = new UpwardSearch(tree.levels(), true);
        this.backward = new UpwardSearch(tree.levels(), false);
    }

    @SuppressWarnings("ReferenceEquality")
    public boolean isFor(ContractionHierarchy other) {
        return hierarchy == other;
    }

    /** Returns about how many steps of a plain search take as long as this does for an open start and one goal. */
    public long effortFrom(Cell start) {
        long work = 0;
        Front front = tree.frontOf(tree.vertices.at(start.row(), start.col()));
        for (; front != null; front = front.parent) {
            work += front.arcs() + (long) front.positions() * WORK_PER_LEVEL;
        }
        return work / Schedule.WORK_PER_STEP;
    }

    /** Returns a cheapest route between open cells, if there is one and the graph's occupied cells leave it clear. */
    public @Nullable PricedPath find(Cell start, CellList goals, StepGraph graph) {
        int from = tree.vertices.at(start.row(), start.col());
        PathUnpacker path = unpacker != null ? unpacker : new PathUnpacker(hierarchy, tree.frontOf(from));
        unpacker = path;
        best = Double.POSITIVE_INFINITY;
        for (int goal = 0; goal < goals.count(); goal++) {
            double before = best;
            meet(from, tree.vertices.at(goals.row(goal), goals.col(goal)));
            if (best < before) {
                unpack(from, path);
            }
        }
        boolean isFound = best < Double.POSITIVE_INFINITY;
        return isFound && (graph.occupied().isEmpty() || path.trail.isClear(graph)) ? path.trail.finish(best) : null;
    }

    @SuppressWarnings("ReferenceEquality")
    private void meet(int from, int to) {
        forward.begin(tree.frontOf(from), tree.levelOf(from));
        backward.begin(tree.frontOf(to), tree.levelOf(to));
        while (forward.next() != backward.next()) {
            (baseOf(forward.next()) > baseOf(backward.next()) ? forward : backward).advance(best);
        }
        for (Front front = forward.next(); front != null; front = front.parent) {
            compare(front, 0);
            if (forwardFloor + backwardFloor >= best) {
                return;
            }
            forward.advance(best - backwardFloor);
            backward.advance(best - forwardFloor);
            compare(front, front.boundary.length);
        }
    }

    /** Tries the vertices of a front from some position on as the highest of the route. */
    private void compare(Front front, int firstPosition) {
        forwardFloor = Double.POSITIVE_INFINITY;
        backwardFloor = Double.POSITIVE_INFINITY;
        for (int position = firstPosition; position < front.positions(); position++) {
            int level = front.levelAt(position);
            double there = forward.distances[level];
            double onward = backward.distances[level];
            forwardFloor = there < forwardFloor ? there : forwardFloor;
            backwardFloor = onward < backwardFloor ? onward : backwardFloor;
            if (there + onward < best) {
                best = there + onward;
                top = level;
            }
        }
    }

    private void unpack(int from, PathUnpacker path) {
        path.begin(tree.frontOf(from), tree.levelOf(from));
        arcs.clear();
        arcs.push(tree.frontOf(from).ownerOf(top), top, 0);
        forward.traceBack(top, arcs);
        for (int index = arcs.count() - 1; index > 0; index--) {
            path.goTo(arcs.front(index - 1), arcs.level(index - 1), arcs.weight(index));
        }
        arcs.clear();
        backward.traceBack(top, arcs);
        for (int index = 0; index < arcs.count(); index++) {
            path.goTo(arcs.front(index), arcs.level(index), arcs.weight(index));
        }
    }

    private static int baseOf(@Nullable Front front) {
        return front == null ? -1 : front.base;
    }
}
