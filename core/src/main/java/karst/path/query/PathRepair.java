package karst.path.query;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import karst.maze.Cell;
import karst.path.grid.Outcome;
import karst.path.grid.PricedPath;
import karst.path.line.LineScan;
import karst.path.line.PathTracer;
import org.jspecify.annotations.Nullable;

/**
 * Local repair of a path that edits have blocked: a short search round each blocked line, spliced in. The result need
 * not be a cheapest path, but such searches are quick enough to keep up with a crowd that moves in every frame.
 */
final class PathRepair {
    private final Query query;
    private final LineScan scan;
    private final boolean smoothed;
    private final int length;
    private List<Cell> waypoints;
    private long stepsLeft;

    // While a search runs, the waypoints that it is to join.
    private boolean searching;
    private int before;
    private int after;

    private @Nullable PricedPath result;

    /** Takes the query to search with, and after how many steps to give up. */
    PathRepair(Query query, LineScan scan, PricedPath blocked, long mostSteps) {
        this.query = query;
        this.scan = scan;
        this.smoothed = blocked.bends() != null;
        this.length = blocked.cells().size();
        this.waypoints = blocked.waypoints();
        this.stepsLeft = mostSteps;
    }

    boolean isDone() {
        return result != null || stepsLeft <= 0;
    }

    /** Returns the path if the latest advance found all of it clear, with its cost at that moment. */
    @Nullable
    PricedPath result() {
        return result;
    }

    /** Works for 1 to so many steps, and returns how many. */
    int advance(int steps, @Nullable Consumer<? super Cell> watcher) {
        int spent = 1;
        if (!searching) {
            findBlockedLine();
            spent = Math.min(steps, 1 + length / Long.SIZE);
        } else if (!query.isDone()) {
            spent = query.advance(steps, watcher);
        } else if (query.outcome() == Outcome.FOUND) {
            splice(query.path().waypoints());
        } else {
            stepsLeft = 0;
        }
        stepsLeft -= spent;
        return spent;
    }

    private void findBlockedLine() {
        double cost = 0;
        for (before = 0; before < waypoints.size() - 1; before++) {
            cost += scan.costOf(waypoints.get(before), waypoints.get(before + 1));
            if (cost == Double.POSITIVE_INFINITY) {
                beginSearch();
                return;
            }
        }
        if (scan.fits(waypoints.get(0))) {
            result =
                    new PricedPath(new PathTracer(waypoints, scan.moves()).finish(), cost, smoothed ? waypoints : null);
        } else {
            stepsLeft = 0;
        }
    }

    private void beginSearch() {
        after = before + 1;
        while (after < waypoints.size() - 1 && !scan.fits(waypoints.get(after))) {
            after++;
        }
        searching = true;
        query.goals().clear();
        query.goals().add(waypoints.get(after).row(), waypoints.get(after).col());
        query.begin(waypoints.get(before));
    }

    /** Where the detour comes back to a waypoint of the path, as out of a dead end, the loop is left out. */
    private void splice(List<Cell> detour) {
        List<Cell> joined = new ArrayList<>(waypoints.subList(0, before));
        joined.addAll(detour);
        joined.addAll(waypoints.subList(after + 1, waypoints.size()));
        Map<Cell, Integer> lastIndex = new HashMap<>();
        for (int index = 0; index < joined.size(); index++) {
            lastIndex.put(joined.get(index), index);
        }
        List<Cell> direct = new ArrayList<>();
        for (int index = 0; index < joined.size(); index = lastIndex.getOrDefault(joined.get(index), index) + 1) {
            direct.add(joined.get(index));
        }
        waypoints = List.copyOf(direct);
        searching = false;
    }
}
