package karst.path.query;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import karst.maze.Cell;
import karst.path.grid.Leg;
import karst.path.grid.Outcome;
import karst.path.grid.PricedPath;
import karst.path.line.LineScan;
import karst.path.line.PathTracer;
import org.jspecify.annotations.Nullable;

/**
 * Local repair of a path that edits have blocked: a short search round each blocked leg, spliced in. The result need
 * not be a cheapest path, but such searches are quick enough to keep up with a crowd that moves in every frame.
 */
final class PathRepair {
    private final Query query;
    private final LineScan scan;
    private final boolean smoothed;
    private final int length;
    private final Cell start;
    private List<Leg> legs;
    private long stepsLeft;

    // While a search runs, the first and the last of the legs that it is to replace.
    private boolean searching;
    private int first;
    private int last;

    private @Nullable PricedPath result;

    /** Takes the query to search with, and after how many steps to give up. */
    PathRepair(Query query, LineScan scan, PricedPath blocked, long mostSteps) {
        this.query = query;
        this.scan = scan;
        this.smoothed = blocked.isSmoothed();
        this.length = blocked.cells().size();
        this.start = blocked.cells().get(0);
        this.legs = blocked.legs();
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
            findBlockedLeg();
            spent = Math.min(steps, 1 + length / Long.SIZE);
        } else if (!query.isDone()) {
            spent = query.advance(steps, watcher);
        } else if (query.outcome() == Outcome.FOUND) {
            splice(query.path().legs());
        } else {
            stepsLeft = 0;
        }
        stepsLeft -= spent;
        return spent;
    }

    private void findBlockedLeg() {
        double cost = 0;
        for (first = 0; first < legs.size(); first++) {
            cost += scan.costOf(legs.get(first), smoothed);
            if (cost == Double.POSITIVE_INFINITY) {
                beginSearch();
                return;
            }
        }
        if (scan.fits(start)) {
            result = new PricedPath(new PathTracer(start, legs, scan.moves()).finish(), cost, smoothed ? legs : null);
        } else {
            stepsLeft = 0;
        }
    }

    private void beginSearch() {
        last = first;
        while (last < legs.size() - 1 && !scan.fits(legs.get(last).to())) {
            last++;
        }
        searching = true;
        query.goals().clear();
        query.goals().add(legs.get(last).to().row(), legs.get(last).to().col());
        query.begin(legs.get(first).from());
    }

    /** Where the detour comes back to the end of another leg, as out of a dead end, the loop is left out. */
    private void splice(List<Leg> detour) {
        List<Leg> joined = new ArrayList<>(legs.subList(0, first));
        joined.addAll(detour);
        joined.addAll(legs.subList(last + 1, legs.size()));
        Map<Cell, Integer> legAfter = new HashMap<>();
        for (int index = 0; index < joined.size(); index++) {
            legAfter.put(joined.get(index).to(), index + 1);
        }
        List<Leg> direct = new ArrayList<>();
        int index = legAfter.getOrDefault(start, 0);
        while (index < joined.size()) {
            direct.add(joined.get(index));
            index = legAfter.getOrDefault(joined.get(index).to(), index + 1);
        }
        legs = List.copyOf(direct);
        searching = false;
    }
}
