package karst.path.query;

import java.util.ArrayList;
import java.util.List;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.cost.Costs;
import karst.path.grid.CellList;
import karst.path.grid.ClearanceView;
import karst.path.grid.Neighborhood;
import karst.path.grid.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * Follows the edits of a maze and of its stored costs for one sliced query, and knows whether they lie off its way: so
 * far aside that even over open ground, a route by any of them would be dearer than the one found.
 */
final class EditWatch {
    /** An edit changes the diagonal steps beside it, and the jump points beside those. */
    private static final int MARGIN = 2;

    private final QuerySettings settings;
    private final Area start;
    private final Area goals;
    private long mazeVersion;
    private long costVersion;

    /** No route that passes an edit is shorter, in the units of {@link Neighborhood#STRAIGHT}. */
    private long shortestByEdit = Long.MAX_VALUE;

    EditWatch(QuerySettings settings, Cell start, CellList goals) {
        this.settings = settings;
        this.start = Area.between(start, start);
        this.goals = goals.count() == 0 ? this.start : goals.bounds();
        this.mazeVersion = settings.ground().version();
        this.costVersion = versionOf(settings.costs());
    }

    /** Returns rectangles that cover all that has changed for the mover since the last call. */
    List<Area> poll() {
        ClearanceView ground = settings.ground();
        Costs costs = settings.costs();
        if (mazeVersion + costVersion == settings.version()) {
            return List.of();
        }
        List<Area> edits = new ArrayList<>(ground.changesSince(mazeVersion));
        if (costs != null) {
            edits.addAll(ground.felt(costs.changesSince(costVersion)));
        }
        mazeVersion = ground.version();
        costVersion = versionOf(costs);
        for (Area edit : edits) {
            Area near = ground.around(edit, MARGIN);
            shortestByEdit = Math.min(shortestByEdit, lengthBetween(start, near) + lengthBetween(near, goals));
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
        Costs costs = settings.costs();
        double cheapestByEdit = (costs == null ? 1 : costs.least()) * shortestByEdit / Neighborhood.STRAIGHT;
        // The steps that were smoothed cost at most the square root of 2 times as much as the lines do.
        return cheapestByEdit <= cost * (settings.smoothing() ? 1.42 : 1.001);
    }

    private long lengthBetween(Area one, Area other) {
        int rows = Math.max(0, Math.max(one.top() - other.bottom(), other.top() - one.bottom()));
        int cols = Math.max(0, Math.max(one.left() - other.right(), other.left() - one.right()));
        return settings.moves().openLength(rows, cols);
    }

    private static long versionOf(@Nullable Costs costs) {
        return costs == null ? 0 : costs.version();
    }
}
