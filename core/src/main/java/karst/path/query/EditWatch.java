package karst.path.query;

import java.util.ArrayList;
import java.util.List;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.cost.Costs;
import karst.path.grid.CellList;
import karst.path.grid.ClearanceView;
import karst.path.grid.Outcome;
import karst.path.grid.StepGraph;
import karst.path.step.GridMetric;
import karst.path.step.LinkTable;
import karst.path.step.Neighborhood;
import org.jspecify.annotations.Nullable;

/**
 * Follows the edits of a maze, its stored costs and its links for one sliced query, and knows whether they lie off its
 * way: so far aside that even over open ground, a route by any of them would be dearer than the one found. With links,
 * nothing is known to be that far.
 */
final class EditWatch {
    /** An edit changes the diagonal steps beside it, and the jump points beside those. */
    private static final int MARGIN = 2;

    private final QuerySettings settings;
    private final StepGraph graph;
    private final GridMetric metric;
    private final Area start;
    private final Area goals;
    private long mazeVersion;
    private long costVersion;
    private LinkTable links;

    /** No route that passes an edit is shorter, in the units of {@link Neighborhood#STRAIGHT}. */
    private long shortestByEdit = Long.MAX_VALUE;

    EditWatch(QuerySettings settings, StepGraph graph, Cell start, CellList goals) {
        this.graph = graph;
        this.metric = graph.lowerBounds();
        this.links = graph.links();
        this.settings = settings;
        this.start = Area.between(start, start);
        this.goals = goals.count() == 0 ? this.start : goals.bounds();
        this.mazeVersion = settings.ground().version();
        this.costVersion = versionOf(settings.costs());
    }

    /** Tells whether anything has been edited since the last {@link #poll}. */
    @SuppressWarnings("ReferenceEquality")
    boolean hasNews() {
        return mazeVersion + costVersion != settings.version() || links != graph.links();
    }

    /** Returns rectangles that cover the cells that have changed for the mover since the last call. */
    List<Area> poll() {
        ClearanceView ground = settings.ground();
        Costs costs = settings.costs();
        if (!links.isEmpty() || !graph.links().isEmpty()) {
            shortestByEdit = 0;
        }
        links = graph.links();
        List<Area> edits = new ArrayList<>(ground.changesSince(mazeVersion));
        if (costs != null) {
            edits.addAll(ground.felt(costs.changesSince(costVersion)));
        }
        mazeVersion = ground.version();
        costVersion = versionOf(costs);
        for (Area edit : edits) {
            Area near = ground.around(edit, MARGIN);
            shortestByEdit = Math.min(shortestByEdit, metric.between(start, near) + metric.between(near, goals));
        }
        return edits;
    }

    /** Forgets the edits so far. */
    void reset() {
        shortestByEdit = Long.MAX_VALUE;
    }

    boolean hasSeenEdits() {
        return shortestByEdit < Long.MAX_VALUE;
    }

    /** Tells whether an edit since the last reset may have changed an answer, given the cost of its path. */
    boolean mayAffect(Outcome outcome, double cost) {
        if (!hasSeenEdits() || outcome != Outcome.FOUND) {
            return hasSeenEdits();
        }
        double cheapestByEdit = graph.least() * shortestByEdit / Neighborhood.STRAIGHT;
        // The steps that were smoothed cost at most the square root of 2 times as much as the lines do.
        return cheapestByEdit <= cost * (settings.smoothing() ? 1.42 : 1.001);
    }

    private static long versionOf(@Nullable Costs costs) {
        return costs == null ? 0 : costs.version();
    }
}
