package karst.path.query;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.grid.CellList;
import karst.path.grid.Outcome;
import karst.path.grid.PricedPath;
import karst.path.grid.SearchAlgorithm;
import karst.path.grid.StepGraph;
import karst.path.line.LineScan;
import karst.path.line.PathSmoother;
import karst.path.query.SearchRunner.Progress;
import karst.path.step.SortedCells;
import org.jspecify.annotations.Nullable;

/**
 * Takes one question after another from its start to its answer, through stages that can each be sliced.
 *
 * <pre>
 *   LABEL -&gt; FILTER -&gt; SEARCH -&gt; SMOOTH -&gt; DONE
 *     ^_________|_________|     when the labels are not enough, or the search drags on, fails or outgrows its memory
 * </pre>
 *
 * <p>Where no labels can tell what is within reach, the last resort is a flood. It is for one thread at a
 * time.
 */
public final class Query {
    /** Memory and progress are looked at after every so many steps, however the work is sliced. */
    private static final int STEPS_PER_CHECK = 64;

    private static final CellList NO_GOALS = new CellList();

    private enum Stage {
        LABEL,
        FILTER,
        SEARCH,
        SMOOTH,
        DONE
    }

    private final QuerySettings settings;
    private final StepGraph graph;
    private final SearchRunner searches;
    private final CellList goals = new CellList();
    private final CellList targets = new CellList();
    private final RegionLabeler labeler;
    private final ReachabilityFilter filter;
    private final PreparedLookup prepared;

    private @Nullable PathSmoother smoother;

    private Cell start = new Cell(0, 0);
    private Stage stage = Stage.DONE;
    private boolean changed;
    private boolean spoiled;
    private Outcome outcome = Outcome.GAVE_UP;
    private PricedPath path = PricedPath.NONE;

    // The cells expanded for this question, and after how many of them it asks what is prepared.
    private long expanded;
    private long lookUpAt;

    /** Takes what makes its search algorithm, and whether the preprocessing may answer in that one's place. */
    public Query(QuerySettings settings, Function<StepGraph, SearchAlgorithm> algorithms, boolean mayLookUp) {
        this.settings = settings;
        this.graph = settings.newGraph();
        this.searches = new SearchRunner(settings, graph, algorithms);
        this.labeler = new RegionLabeler(settings, graph, goals);
        this.filter = new ReachabilityFilter(settings, graph, labeler, goals);
        this.prepared = new PreparedLookup(settings, graph, mayLookUp);
    }

    /** Returns the list to fill with the goals before a question begins. */
    public CellList goals() {
        return goals;
    }

    /** Sets the cells to avoid from the next question on. Those under the mover at a start are exempt. */
    public void avoid(SortedCells occupied, Cell from, boolean exemptsGoals) {
        graph.occupied().set(occupied, from, exemptsGoals ? goals : NO_GOALS);
    }

    /** Returns the cells that it avoids. */
    SortedCells avoided() {
        return graph.occupied().cells();
    }

    /** Takes a question from its start to its answer. */
    public void answer(Cell from) {
        catchUp(from, Integer.MAX_VALUE);
        begin(from);
        while (!isDone()) {
            advance(Integer.MAX_VALUE, null);
        }
    }

    /** Lets what is prepared catch up with edits before a question, for up to so many steps. Returns how many. */
    int catchUp(Cell from, int steps) {
        return prepared.catchUp(from, goals, steps);
    }

    /** Begins a question, which may be answered at once. */
    public void begin(Cell from) {
        if (searches.isFlooding()) {
            searches.drop();
        }
        searches.leave();
        start = from;
        expanded = 0;
        changed = false;
        spoiled = false;
        graph.startAt(from);
        if (isStartOpen()) {
            labeler.begin(from);
            beginFilter();
        }
    }

    /**
     * Goes on after a pause.
     *
     * @param edited whether there were edits, all within the rectangles. Else only computed costs may have changed
     */
    void resume(boolean edited, List<Area> edits) {
        // If labels cannot confirm a failure, the mere chance of a change must not void it, or nothing would ever fail.
        changed |= edited || graph.isDecidedByRegions();
        boolean usesLabels = stage == Stage.LABEL || stage == Stage.FILTER;
        if (stage != Stage.DONE
                && isStartOpen()
                && usesLabels
                && !edits.stream().allMatch(labeler::takeIn)) {
            spoil();
        }
    }

    /** Works for 1 to so many steps, and returns how many. A watcher hears of each cell that is expanded. */
    public int advance(int steps, @Nullable Consumer<? super Cell> watcher) {
        int spent = switch (stage) {
            case LABEL -> label(Math.min(steps, STEPS_PER_CHECK));
            case FILTER -> filter(steps);
            case SEARCH -> search(watcher == null ? steps : 1, watcher);
            case SMOOTH -> smooth(steps);
            case DONE -> throw new IllegalStateException("the query has ended");
        };
        return Math.max(1, spent);
    }

    public boolean isDone() {
        return stage == Stage.DONE;
    }

    public Outcome outcome() {
        return outcome;
    }

    public PricedPath path() {
        return path;
    }

    /** Tells whether it has found that no goal can be reached, and that a cell is among the nearest to them. */
    boolean isSettlingFor(Cell end) {
        return (stage == Stage.SEARCH || stage == Stage.SMOOTH) && outcome == Outcome.PARTIAL && targets.contains(end);
    }

    /** Tells whether it gave up only because the maze changed under it. */
    boolean isSpoiled() {
        return spoiled;
    }

    long totalExpanded() {
        return searches.expanded();
    }

    long totalReached() {
        return searches.reached();
    }

    /** Returns what it has reserved: the most that it has needed, since its arrays never shrink. */
    long reservedBytes() {
        return searches.memory().bytes();
    }

    /** Changes to another algorithm, from the next question on. */
    void switchTo(Function<StepGraph, SearchAlgorithm> others) {
        searches.switchTo(others);
    }

    /** Gives its memory back to the budget. The caller must drop it. */
    void release() {
        searches.memory().release();
    }

    private boolean isStartOpen() {
        boolean open = settings.ground().isOpen(start.row(), start.col());
        if (!open) {
            end(Outcome.UNREACHABLE, PricedPath.NONE);
        }
        return open;
    }

    private int label(int steps) {
        int spent = labeler.advance(steps);
        if (!labeler.isReady() && !searches.memory().growTo(searches.algorithm().bytes() + labeler.bytes())) {
            labeler.skip();
        }
        if (labeler.isReady()) {
            beginFilter();
        }
        return spent;
    }

    private void beginFilter() {
        stage = Stage.FILTER;
        filter.begin(start);
        if (filter.isDone()) {
            followFilter();
        }
    }

    private int filter(int steps) {
        int spent = filter.advance(steps);
        if (filter.isDone()) {
            followFilter();
        }
        return spent;
    }

    /** Sets out for the filter's targets if they are new. Else it goes on as before, or asks for better labels. */
    private void followFilter() {
        labeler.forget();
        if (filter.outcome() == Outcome.UNREACHABLE) {
            end(Outcome.UNREACHABLE, PricedPath.NONE);
        } else if (filter.outcome().hasPath()
                && (searches.progress() == Progress.NOT_BEGUN
                        || !filter.targets().isSameAs(targets))) {
            beginSearch();
        } else if (searches.progress() == Progress.RUNNING) {
            stage = Stage.SEARCH;
        } else if (isFailureConclusive()) {
            end(Outcome.UNREACHABLE, PricedPath.NONE);
        } else {
            relabel();
        }
    }

    private void beginSearch() {
        searches.leave();
        targets.copy(filter.targets());
        outcome = filter.outcome();
        lookUpAt = prepared.headStart(start, targets);
        if (lookUpAt > 0 || !lookUp()) {
            stage = Stage.SEARCH;
            searches.begin(start, targets);
        }
    }

    /** Tells whether what is prepared has given the answer. */
    private boolean lookUp() {
        lookUpAt = PreparedLookup.NEVER;
        PricedPath known = changed && !areTargetsOpen() ? null : prepared.find(start, targets);
        if (known != null) {
            arrive(known);
        }
        return known != null;
    }

    /** One may have been walled up between two slices, and what has been prepared since then lacks it. */
    private boolean areTargetsOpen() {
        return IntStream.range(0, targets.count())
                .allMatch(index -> graph.isOpen(targets.row(index), targets.col(index)));
    }

    private int search(int steps, @Nullable Consumer<? super Cell> watcher) {
        int taken = searches.advance((int) Math.min(steps, STEPS_PER_CHECK - expanded % STEPS_PER_CHECK));
        expanded += taken;
        if (watcher != null && taken > 0) {
            watcher.accept(searches.algorithm().current());
        }
        switch (searches.algorithm().state()) {
            case ARRIVED -> onArrival(searches.algorithm().path());
            case EXHAUSTED -> onFailure();
            case RUNNING -> {
                if (expanded < lookUpAt || !lookUp()) {
                    onProgress();
                }
            }
        }
        return taken;
    }

    private void onProgress() {
        boolean wasLastResort = searches.isFlooding();
        if (!searches.makeRoom()) {
            if (wasLastResort) {
                end(Outcome.GAVE_UP, PricedPath.NONE);
            } else {
                relabel();
            }
        } else if (expanded % STEPS_PER_CHECK == 0 && expanded >= labeler.stepsBeforeNextLevel()) {
            labeler.addWastedSteps(expanded);
            relabel();
        }
    }

    private void onArrival(PricedPath found) {
        if (searches.isFlooding()) {
            outcome = goals.contains(found.cells().get(found.cells().size() - 1)) ? Outcome.FOUND : Outcome.PARTIAL;
        }
        if (outcome == Outcome.FOUND || settings.nearest()) {
            arrive(found);
        } else if (changed) {
            spoil();
        } else {
            end(Outcome.UNREACHABLE, PricedPath.NONE);
        }
    }

    private void onFailure() {
        searches.fail();
        // Labels that are due are made even if this answer needs none, so that no more searches need fail.
        if (labeler.addWastedSteps(expanded + 1) || !isFailureConclusive()) {
            relabel();
        } else {
            end(Outcome.UNREACHABLE, PricedPath.NONE);
        }
    }

    /** A search that failed while the maze changed proves nothing. Labels do, since they take edits in. */
    private boolean isFailureConclusive() {
        return searches.progress() == Progress.FAILED && !settings.nearest() && !changed;
    }

    private void relabel() {
        if (labeler.beginNextLevel(changed)) {
            stage = Stage.LABEL;
        } else if (!graph.isDecidedByRegions() && !searches.isFlooding()) {
            stage = Stage.SEARCH;
            lookUpAt = PreparedLookup.NEVER;
            searches.beginFlood(start, goals);
        } else if (searches.progress() == Progress.FAILED && changed) {
            spoil();
        } else {
            end(Outcome.GAVE_UP, PricedPath.NONE);
        }
    }

    private void arrive(PricedPath found) {
        if (settings.smoothing() && PathSmoother.suits(found)) {
            stage = Stage.SMOOTH;
            smoother = new PathSmoother(new LineScan(graph), found);
        } else {
            end(outcome, found);
        }
    }

    private int smooth(int steps) {
        PathSmoother running = Objects.requireNonNull(smoother);
        int spent = running.advance(steps);
        running.result().ifPresent(smoothed -> end(outcome, smoothed));
        return spent;
    }

    private void spoil() {
        spoiled = true;
        end(Outcome.GAVE_UP, PricedPath.NONE);
    }

    private void end(Outcome how, PricedPath found) {
        stage = Stage.DONE;
        outcome = how;
        path = found;
        smoother = null;
        labeler.forget();
    }
}
