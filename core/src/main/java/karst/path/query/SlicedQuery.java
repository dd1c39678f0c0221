package karst.path.query;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.grid.CellList;
import karst.path.grid.Outcome;
import karst.path.grid.PricedPath;
import karst.path.grid.StepGraph;
import karst.path.line.LineScan;
import karst.path.step.SortedCells;
import karst.path.weighted.WeightedSearch;
import org.jspecify.annotations.Nullable;

/**
 * Runs a {@link Query} in slices, between which the maze and its costs may change. No edit interrupts a search. The
 * path that it finds is checked against the maze as it is then, and priced afresh:
 *
 * <ul>
 *   <li>If the edits lie off its way, it is the answer.
 *   <li>Otherwise a second search begins, which is exact if the maze holds still. If it does not, the first path is the
 *       answer as soon as it is clear, since no search could do better than that.
 *   <li>If the second path is blocked too, a {@link PathRepair} mends it.
 * </ul>
 *
 * <p>Edits can defeat any number of searches, so after a dozen it gives up.
 */
public final class SlicedQuery {
    private static final int MOST_ATTEMPTS = 12;

    /** A repair may take so many times the steps of the search, which are counted as no fewer than this. */
    private static final int REPAIR_EFFORT = 4;

    private static final int FEWEST_STEPS = 256;

    /** Sums within this share of each other differ only by the order in which they were added. */
    private static final double ROUNDING = 1e-11;

    /** How a query ended, and its path. */
    public record Answer(Outcome outcome, PricedPath path) {}

    private final Supplier<Query> queries;
    private final Cell start;
    private final QueryGoals goals;
    private final SortedCells occupied;
    private final StepGraph graph;
    private final EditWatch edits;
    private final LineScan scan;

    // It has a query while it runs, and an answer once it has ended.
    private @Nullable Query query;
    private @Nullable Answer answer;

    /** What an earlier attempt found, at the cost that it was last seen to have. That is infinite if it is blocked. */
    private @Nullable Answer fallback;

    private @Nullable PathRepair repair;

    private int attempts;
    private boolean searching;
    private boolean paused;
    private long attemptSteps;
    private int slicesToWait;
    private int stepsLeft;

    // Of the queries that have been dropped.
    private long expanded;
    private long reached;

    public SlicedQuery(
            QuerySettings settings, Supplier<Query> queries, Cell start, QueryGoals goals, SortedCells occupied) {
        this.queries = queries;
        this.start = start;
        this.occupied = occupied;
        this.goals = goals;
        this.graph = settings.newGraph();
        CellList listed = new CellList();
        goals.listIn(listed);
        this.edits = new EditWatch(settings, graph, start, listed);
        this.scan = new LineScan(graph);
        graph.startAt(start);
    }

    /** Works for up to so many steps, and returns the answer if there is one by then. */
    @Nullable
    public Answer advance(int steps, @Nullable Consumer<? super Cell> watcher) {
        boolean sound = false;
        try {
            stepsLeft = steps;
            takeInChanges();
            boolean hasRoom = true;
            while (answer == null && hasRoom) {
                hasRoom = work(watcher);
            }
            sound = true;
            return answer;
        } finally {
            // If the user's code threw, the query may be in the middle of a step.
            if (!sound) {
                end(null);
            }
        }
    }

    public long expanded() {
        return expanded + (query == null ? 0 : query.totalExpanded());
    }

    public long reached() {
        return reached + (query == null ? 0 : query.totalReached());
    }

    private void takeInChanges() {
        boolean edited = edits.hasNews();
        List<Area> changed = edited ? edits.poll() : List.of();
        if (!edited && !graph.hasComputedCosts()) {
            return;
        }
        paused = true;
        Answer given = answer;
        if (given != null) {
            answer = null;
            review(given);
        } else if (query != null) {
            query.resume(edited, changed);
            if (fallback != null) {
                reviewFallback(fallback, query);
            }
        }
    }

    /** Does the next piece of work, and tells whether this slice has room for it. */
    private boolean work(@Nullable Consumer<? super Cell> watcher) {
        if (!searching && repair == null) {
            return beginAttempt();
        }
        Query running = Objects.requireNonNull(query);
        if (repair != null && repair.isDone()) {
            concludeRepair(repair.result());
        } else if (repair == null && running.isDone()) {
            concludeAttempt(running);
        } else if (stepsLeft == 0) {
            return false;
        } else if (repair != null) {
            stepsLeft -= repair.advance(stepsLeft, watcher);
        } else {
            int spent = running.advance(stepsLeft, watcher);
            stepsLeft -= spent;
            attemptSteps += spent;
        }
        return true;
    }

    private boolean beginAttempt() {
        if (attempts == MOST_ATTEMPTS) {
            boolean holds = fallback != null && fallback.path().cost() < Double.POSITIVE_INFINITY;
            end(holds ? fallback : new Answer(Outcome.GAVE_UP, PricedPath.NONE));
            return true;
        }
        if (!isSliceEnough() && slicesToWait-- > 0) {
            return false;
        }
        query = query != null ? query : queries.get();
        searching = true;
        paused = false;
        attemptSteps = 0;
        // Later attempts wait ever longer, or each could meet a door that opens and shuts in the same part of its beat.
        slicesToWait = attempts++;
        edits.reset();
        goals.listIn(query.goals());
        query.avoid(occupied, start, goals.areExempt());
        graph.occupied().set(query.avoided(), null, new CellList());
        stepsLeft -= query.catchUp(start, stepsLeft / 2);
        query.begin(start);
        return true;
    }

    private void concludeAttempt(Query ended) {
        searching = false;
        Answer found = new Answer(ended.outcome(), ended.path());
        if (ended.isSpoiled()) {
            if (attempts == 2) {
                // Jumps read a cell often, so one that keeps changing can stop them for good. This reads it once.
                ended.switchTo(searched -> new WeightedSearch(searched, WeightedSearch.Order.FASTEST));
            }
        } else if (paused && found.outcome().hasPath()) {
            review(found);
        } else {
            end(found);
        }
    }

    /** Decides what to do with an answer that may be out of date. */
    private void review(Answer found) {
        Answer now = repriced(found);
        double cost = now.path().cost();
        if (cost == found.path().cost() && !edits.mayAffect(found.outcome(), cost)) {
            end(found);
        } else if (found.outcome().hasPath()) {
            fallback = now;
            if (attempts > 1 && !isSliceEnough()) {
                settleFor(now);
            }
        }
    }

    private void settleFor(Answer found) {
        if (found.path().cost() < Double.POSITIVE_INFINITY) {
            end(found);
        } else {
            long mostSteps = REPAIR_EFFORT * Math.max(attemptSteps, FEWEST_STEPS);
            repair = new PathRepair(Objects.requireNonNull(query), scan, found.path(), mostSteps);
        }
    }

    private void reviewFallback(Answer earlier, Query running) {
        Answer now = repriced(earlier);
        double cost = now.path().cost();
        fallback = now;
        boolean unsettled = cost != earlier.path().cost() || edits.mayAffect(now.outcome(), cost);
        // A door that has opened anywhere may have brought the goal within reach.
        List<Cell> cells = now.path().cells();
        boolean endsRight = now.outcome() == Outcome.FOUND || running.isSettlingFor(cells.get(cells.size() - 1));
        if (unsettled && endsRight && cost < Double.POSITIVE_INFINITY) {
            end(now);
        }
    }

    private void concludeRepair(@Nullable PricedPath mended) {
        repair = null;
        if (mended != null) {
            end(new Answer(Objects.requireNonNull(fallback).outcome(), mended));
        }
    }

    /** Tells whether what is left of this slice would have held the whole of the latest attempt. */
    private boolean isSliceEnough() {
        return stepsLeft > attemptSteps;
    }

    /** Returns the answer with the present cost of its path: the very same number, unless that has changed. */
    private Answer repriced(Answer found) {
        if (!found.outcome().hasPath()) {
            return found;
        }
        double cost = scan.costOf(found.path());
        double before = found.path().cost();
        boolean same = cost == before || Math.abs(cost - before) <= ROUNDING * Math.min(cost, before);
        return same ? found : new Answer(found.outcome(), found.path().at(cost));
    }

    /** Lets go of all but the answer. Without one, the next slice starts afresh. */
    private void end(@Nullable Answer last) {
        expanded = expanded();
        reached = reached();
        if (query != null) {
            query.release();
        }
        query = null;
        fallback = null;
        repair = null;
        searching = false;
        attempts = 0;
        slicesToWait = 0;
        edits.reset();
        answer = last;
    }
}
