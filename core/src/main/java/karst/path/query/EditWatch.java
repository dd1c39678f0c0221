package karst.path.query;

import java.util.List;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.grid.CellList;
import karst.path.grid.ClearanceView;
import karst.path.grid.EditCursor;
import karst.path.grid.Outcome;
import karst.path.grid.StepGraph;
import karst.path.step.GridMetric;
import karst.path.step.Neighborhood;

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
    private final EditCursor cursor;

    /** No route that passes an edit is shorter, in the units of {@link Neighborhood#STRAIGHT}. */
    private long shortestByEdit = Long.MAX_VALUE;

    EditWatch(QuerySettings settings, StepGraph graph, Cell start, CellList goals) {
        this.graph = graph;
        this.metric = graph.lowerBounds();
        this.cursor = new EditCursor(graph);
        this.settings = settings;
        this.start = Area.between(start, start);
        this.goals = goals.count() == 0 ? this.start : goals.bounds();
    }

    /** Tells whether anything has been edited since the last {@link #poll}. */
    boolean hasNews() {
        return cursor.hasNews();
    }

    /** Returns rectangles that cover the cells that have changed for the mover since the last call. */
    List<Area> poll() {
        ClearanceView ground = settings.ground();
        if (!cursor.links().isEmpty() || !graph.links().isEmpty()) {
            shortestByEdit = 0;
        }
        List<Area> edits = cursor.poll();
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
}
