package karst.path.query;

import java.util.Objects;
import karst.maze.Cell;
import karst.path.grid.CellList;
import karst.path.grid.ConnectedRegions;
import karst.path.grid.NearestCells;
import karst.path.grid.Outcome;
import karst.path.grid.ReachableRegions;
import karst.path.grid.StepGraph;
import org.jspecify.annotations.Nullable;

/**
 * Decides from a {@link RegionLabeler}'s labels which cells a search should aim at: the goals that may be within reach,
 * or failing those the cells nearest to them. If any of these targets can be reached, the cheapest route to one is the
 * answer. Better labels only ever rule out more.
 */
final class ReachabilityFilter {
    private static final int SPANS_PER_STEP = 32;

    private final RegionLabeler labeler;
    private final StepGraph graph;
    private final CellList goals;
    private final boolean settles;
    private final CellList targets = new CellList();
    private final NearestCells nearest;

    private Cell start = new Cell(0, 0);
    private Outcome outcome = Outcome.UNREACHABLE;
    private boolean done;

    /** It is kept only during a call, since an edit between two may change the labels. */
    private @Nullable ReachableRegions reach;

    /** The goal that the nearest cells are being sought around. */
    private int goal;

    ReachabilityFilter(QuerySettings settings, StepGraph graph, RegionLabeler labeler, CellList goals) {
        this.labeler = labeler;
        this.graph = graph;
        this.goals = goals;
        this.settles = settings.nearest();
        this.nearest = new NearestCells(graph.rule(), targets);
    }

    /** Begins to choose, once the labeler is ready. That is done at once unless nearest cells must be sought. */
    void begin(Cell from) {
        start = from;
        nearest.clear();
        for (int index = 0; index < goals.count(); index++) {
            int row = goals.row(index);
            int col = goals.col(index);
            ConnectedRegions labels = labeler.labelsFor(index);
            if (graph.isOpen(row, col) && (labels == null || reachIn(labels).mayHold(row, col))) {
                targets.add(row, col);
            }
        }
        goal = -1;
        done = targets.count() > 0 || !settles || goals.count() == 0;
        outcome = targets.count() > 0 ? Outcome.FOUND : Outcome.UNREACHABLE;
        reach = null;
        if (!done && labeler.knownRadius() < 0) {
            conclude();
        }
    }

    boolean isDone() {
        return done;
    }

    /** Seeks the nearest cells for up to so many steps, and returns how many. */
    int advance(int steps) {
        long work = 0;
        while (!done && work < (long) steps * SPANS_PER_STEP) {
            if (nearest.isLooking()) {
                ConnectedRegions labels = labelsOfGoal();
                work += 2 + nearest.lookOn(labels, reachIn(labels)::contains);
            } else if (++goal < goals.count()) {
                nearest.aimAt(goals.row(goal), goals.col(goal), labelsOfGoal());
            } else {
                conclude();
            }
        }
        reach = null;
        return (int) Math.min(steps, 1 + work / SPANS_PER_STEP);
    }

    CellList targets() {
        return targets;
    }

    /**
     * Returns what a route to the targets would be. If there are none, it is the answer; but GAVE_UP may yield to
     * better labels.
     */
    Outcome outcome() {
        return outcome;
    }

    @SuppressWarnings("ReferenceEquality")
    private ReachableRegions reachIn(ConnectedRegions labels) {
        if (reach == null || reach.labels() != labels) {
            reach = new ReachableRegions(labels, start, graph.links());
        }
        return reach;
    }

    private ConnectedRegions labelsOfGoal() {
        return Objects.requireNonNull(labeler.labelsFor(goal));
    }

    private void conclude() {
        done = true;
        if (targets.count() == 0 || nearest.distance() > labeler.knownRadius()) {
            targets.clear();
            outcome = Outcome.GAVE_UP;
        } else {
            // An edit may have brought a goal within reach meanwhile.
            outcome = nearest.distance() == 0 ? Outcome.FOUND : Outcome.PARTIAL;
        }
    }
}
