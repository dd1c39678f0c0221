package karst.path.field;

import java.util.Collection;
import java.util.Set;
import java.util.function.Consumer;
import karst.maze.Cell;
import karst.maze.MazeException;
import karst.memory.MemoryBudget;
import karst.memory.ledger.Ledger;
import karst.path.cost.PageTable;
import karst.path.grid.CellList;
import karst.path.grid.ClearanceView;
import karst.path.grid.Schedule;
import karst.path.grid.StepGraph;
import karst.path.step.Neighborhood;
import karst.path.weighted.GridAStar;
import karst.path.weighted.NodePage;
import karst.path.weighted.NodePages;
import karst.path.weighted.PackedNode;
import karst.path.weighted.ShortestPathTree;

/**
 * Builds a {@link DistanceField}, by Dijkstra's algorithm from all of its sources at once. It holds the field's memory,
 * and builds the next field in the same. For one thread at a time.
 */
public final class FieldBuilder {
    /** Enough for 8,192 x 8,192 cells and the pages around them. */
    private static final int MOST_PAGES = 258 * 258;

    private static final int WORK_PER_FIELD = 200 * Schedule.WORK_PER_STEP;
    private static final int WORK_PER_CELL = Schedule.WORK_PER_STEP;

    /** On plain ground, an expansion may fill a run of cells. */
    private static final int WORK_PER_RUN = 2 * WORK_PER_CELL;

    private static final int CELLS_PER_ROUND = Schedule.STEPS_PER_ROUND;

    final StepGraph graph;
    final NodePages pages;
    final ShortestPathTree tree;
    final GridAStar search;
    final BarredCellExits exits;
    final Schedule schedule = new Schedule();
    private final ClearanceView passable;
    private final MemoryBudget budget;
    private final Ledger.Reservation memory;
    private double range;

    /** The range, in the units of {@link Neighborhood#STRAIGHT}. */
    private double limit;

    private boolean flees;
    private Set<Cell> substitutes = Set.of();

    public FieldBuilder(StepGraph graph, MemoryBudget budget, double range) {
        this.graph = graph;
        this.passable = graph.passable();
        this.pages = new NodePages(graph);
        this.tree = new ShortestPathTree(graph, pages);
        this.search = new GridAStar(graph, pages);
        this.exits = new BarredCellExits(graph, pages, tree);
        this.budget = budget;
        this.memory = Ledger.reserve(budget);
        limitTo(range);
    }

    /** Sets the range of the fields from now on. */
    void limitTo(double newRange) {
        range = newRange;
        limit = Math.min(range * Neighborhood.STRAIGHT * (1 + PackedNode.ROUNDING), Double.MAX_VALUE);
    }

    /** Returns the cheapest routes from a start. */
    public DistanceField from(Cell start) {
        try {
            graph.startAt(start);
            search.begin(false, graph.least());
            seed(start, 0);
            spreadTo(limit, false);
            forEachPage(this::trim);
            schedule.finish();
            return field();
        } finally {
            stop();
        }
    }

    /**
     * Schedules the way to the nearest goal; and if it may settle for less, from other regions to their nearest cells.
     */
    void beginToward(Collection<Cell> goals, boolean settles) {
        pages.clear();
        schedule.once(() -> schedule.spend(WORK_PER_FIELD));
        substitutes = substitutesFor(goals, settles);
        search.begin(true, graph.least());
        search.prune();
        seedAll(goals);
        if (settles && !hasRegions() && !goals.isEmpty()) {
            readEveryPage();
            spreadTo(Double.MAX_VALUE, true);
            schedule.once(() -> substitutes = leadTheRestNear(goals));
        } else {
            spreadTo(limit, true);
            readAroundRuns();
        }
        finishPages(goals);
    }

    /** Tells whether regions alone say which cells can reach a goal. */
    boolean hasRegions() {
        return graph.isDecidedByRegions() && graph.links().isEmpty();
    }

    /** Tells whether the cells that stand in for some goals would still be the same. */
    boolean keepsSubstitutes(Collection<Cell> goals) {
        return hasRegions() && substitutes.equals(substitutesFor(goals, true));
    }

    /** Schedules the rest of a repair, whose search has begun. */
    void resumeToward(Collection<Cell> goals) {
        seedAll(goals);
        spreadTo(limit, true);
        schedule.once(() -> exits.restore(this::mayHaveChanged));
        finishPages(goals);
    }

    /** Returns the way to flee. Danger is measured as a threat would come, so that every step away from it pays. */
    DistanceField awayFrom(Collection<Cell> threats) {
        flees = true;
        pages.clear();
        // Without costs or links a step is as good backwards, and inward is the faster way.
        search.begin(graph.isUnweighted() && graph.links().isEmpty(), graph.least());
        search.prune();
        threats.forEach(this::seedThreat);
        schedule.repeat(() -> spreadOn(limit));
        readAroundRuns();
        forEachPage(this::trim);
        schedule.finish();
        long[][] danger = new long[pages.count()][];
        for (int number = 0; number < danger.length; number++) {
            danger[number] = pages.numbered(number).nodes.clone();
        }
        DistanceField field = new DistanceField(graph, pages, danger, Set.of());
        searchFrom(new FleeMapSeeds(graph, pages, tree, threats, field.farthest() * Neighborhood.STRAIGHT), field);
        return field;
    }

    DistanceField field() {
        return new DistanceField(graph, pages, null, substitutes);
    }

    /** Drops any work that is left, and gives its memory back to the budget. */
    void stop() {
        schedule.cancel();
        memory.release();
    }

    private Set<Cell> substitutesFor(Collection<Cell> goals, boolean settles) {
        return settles && hasRegions() ? substituteFinder().inEachRegion(goals) : Set.of();
    }

    private GoalSubstitutes substituteFinder() {
        return new GoalSubstitutes(passable, budget, graph.least() == 0 ? Double.MAX_VALUE : range / graph.least());
    }

    private void seedAll(Collection<Cell> goals) {
        goals.forEach(goal -> seed(goal, 0));
        substitutes.forEach(cell -> seed(cell, 0));
    }

    private void seedThreat(Cell threat) {
        seed(threat, 0);
        if (passable.isOpen(threat.row(), threat.col())) {
            return;
        }
        if (passable.moverSize().isOneCell() && graph.ground().isOpen(threat.row(), threat.col())) {
            graph.forEachEdgeFrom(threat, graph, (entry, step, cost) -> seed(entry, cost * Neighborhood.STRAIGHT));
            return;
        }
        for (Cell entry : substituteFinder().nearestOpen(threat)) {
            long length = graph.rule().metric().between(threat.row(), threat.col(), entry.row(), entry.col());
            seed(entry, pages.costOf(entry.row(), entry.col()) * (double) length);
        }
    }

    /** With one-way steps, only a search of the whole maze tells which cells can reach no goal. */
    private void readEveryPage() {
        long down = ((passable.height() - 1) >> PageTable.SHIFT) + 3L;
        if (down * (((passable.width() - 1) >> PageTable.SHIFT) + 3L) > MOST_PAGES) {
            throw new MazeException("with links, step costs or staggered moves, a flow field to the nearest cells"
                    + " needs a maze of at most 8192 x 8192 cells; leave out the nearest option");
        }
        for (int row = 0; row < passable.height(); row += PageTable.SIDE) {
            for (int col = 0; col < passable.width(); col += PageTable.SIDE) {
                checkRoom();
                pages.at(row, col);
            }
        }
    }

    private Set<Cell> leadTheRestNear(Collection<Cell> goals) {
        NearestCellFlood flood = new NearestCellFlood(graph, pages, tree);
        CellList listed = CellList.of(goals);
        for (int number = 0; number < pages.count(); number++) {
            checkRoom((long) flood.add(pages.numbered(number), listed) * NearestCellFlood.BYTES_EACH);
        }
        return flood.finish();
    }

    private void seed(Cell source, double distance) {
        checkRoom();
        search.seed(source.row(), source.col(), distance);
    }

    /** Searches again, from every refuge at once, which turns the field's steps toward them. */
    private void searchFrom(FleeMapSeeds refuges, DistanceField field) {
        refuges.find();
        pages.confine();
        search.begin(true, graph.least());
        forEachPage(page -> {
            checkRoom();
            refuges.seed(page, search);
        });
        spreadTo(Double.MAX_VALUE, true);
        schedule.once(() -> refuges.moveOnWhereSafer(field));
        forEachPage(page -> exits.addTo(page, field::distancesOf));
        schedule.finish();
    }

    private void spreadTo(double distance, boolean inward) {
        schedule.repeat(() -> spreadOn(distance));
        if (graph.moves().isUniform()) {
            forEachPage(page -> {
                tree.straighten(page, inward);
                schedule.spend((long) PageTable.CELLS * WORK_PER_CELL);
            });
        }
    }

    /** A run does not read the pages beside it, but later work relies on those having been read. */
    private void readAroundRuns() {
        if (graph.isUnweighted()) {
            forEachPage(pages::readAround);
        }
    }

    private boolean spreadOn(double distance) {
        checkRoom();
        double bar = distance * (1 + 2 * PackedNode.ROUNDING) + Double.MIN_NORMAL;
        int expanded = 0;
        while (expanded < CELLS_PER_ROUND && search.mayBeat(bar)) {
            expanded += search.advance(CELLS_PER_ROUND);
        }
        schedule.spend((long) expanded * (graph.isUnweighted() ? WORK_PER_RUN : WORK_PER_CELL));
        return expanded >= CELLS_PER_ROUND;
    }

    private void finishPages(Collection<Cell> goals) {
        if (passable.hasBars()) {
            forEachPage(page -> exits.addTo(page, any -> any.nodes));
            schedule.once(() -> goals.forEach(exits::removeFrom));
        }
        if (limit < Double.MAX_VALUE) {
            forEachPage(this::trim);
        }
    }

    /** Schedules a round for each page that there is by then, and that the work so far may have changed. */
    private void forEachPage(Consumer<NodePage> action) {
        schedule.once(() -> schedule.forEach(pages.count(), number -> {
            if (mayHaveChanged(pages.numbered(number))) {
                action.accept(pages.numbered(number));
            }
        }));
    }

    private boolean mayHaveChanged(NodePage page) {
        return page.isNearTouched() || graph.rule().wraps() || !pages.links().isEmpty();
    }

    private void checkRoom() {
        checkRoom(flees ? (long) pages.count() * NodePage.BYTES : 0);
    }

    private void checkRoom(long moreBytes) {
        if (pages.count() > MOST_PAGES) {
            throw new MazeException(
                    "a flow field or a range may touch as many squares of 32 x 32 cells as a map of 8192 x 8192"
                            + " has, and this one touches more; give it a shorter range");
        }
        if (!memory.growTo(search.bytes() + moreBytes)) {
            throw new MazeException("this flow field or range needs more memory than is left of " + budget
                    + "; raise java -Xmx or the budget, or give it a shorter range");
        }
    }

    /** Forgets the cells beyond the limit. */
    private void trim(NodePage page) {
        for (int index = 0; index < PageTable.CELLS; index++) {
            if (PackedNode.distance(page.nodes[index]) > limit) {
                page.nodes[index] = PackedNode.UNREACHED;
            }
        }
    }
}
