package karst.path;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.maze.MazeException;
import karst.path.field.FieldBuilder;
import karst.path.field.LiveField;
import karst.path.grid.CellList;
import karst.path.grid.ClearanceView;
import karst.path.grid.StepGraph;
import karst.path.jps.JumpPointSearch;
import karst.path.line.LineOfSight;
import karst.path.query.AreaGoals;
import karst.path.query.BlockingCheck;
import karst.path.query.Engines;
import karst.path.query.FinderAccess;
import karst.path.query.FinderPreparation;
import karst.path.query.Query;
import karst.path.query.QueryGoals;
import karst.path.query.QueryPool;
import karst.path.query.QuerySettings;
import karst.path.query.SlicedQuery;
import karst.path.step.SortedCells;
import karst.path.weighted.WeightedSearch.Order;

/**
 * Finds shortest routes in a maze. Keep one for as long as you keep the maze: later queries reuse its memory, and
 * allocate only their result.
 *
 * <pre>{@code
 * PathFinder finder = PathFinder.on(map, Moves.EIGHT);
 * Route route = finder.find(new Cell(0, 0), new Cell(40, 7));
 * }</pre>
 *
 * <p>A finder answers for its maze as it is now, so edit the maze freely between queries. Many threads may use it at
 * once while nobody writes to the maze or its costs. Every method that takes a cell outside the maze throws a {@link
 * karst.maze.CellIndexOutOfBoundsException}.
 *
 * <p>Time and memory follow the cells explored, not the size of the maze. A search that outgrows its {@linkplain
 * PathOptions#withMemory budget} ends in {@link Route.Status#GAVE_UP}. With the default budget in a maze of more than
 * 2<sup>30</sup> cells, so does one that would take 512 MB: that is 2<sup>22</sup> turning points, or with terrain
 * costs 30 to 60 million cells. Among squares without terrain or wrap-around, a long route costs the maze's
 * walls, up to the square of their number, and not its length.
 *
 * <p>A finder takes no lock, so a cost lambda may take any.
 */
public final class PathFinder {
    static {
        FinderAccess.register(
                finder -> new FinderAccess(((PathFinder) finder).settings, ((PathFinder) finder).occupied));
    }

    private final QuerySettings settings;
    private final ClearanceView ground;
    private final QueryPool idle;
    private final SortedCells occupied;

    private PathFinder(QuerySettings settings, QueryPool idle, SortedCells occupied) {
        this.settings = settings;
        this.ground = settings.ground();
        this.idle = idle;
        this.occupied = occupied;
    }

    /** Makes a finder, without reading the maze yet. For another kind of maze, see {@link ChunkedMaze#copyOf}. */
    public static PathFinder on(ChunkedMaze maze, Moves moves) {
        return on(maze, moves, PathOptions.DEFAULT);
    }

    /**
     * Makes a finder with options, without reading the maze yet.
     *
     * @throws IllegalArgumentException if the moves and options have no meaning together, or do not suit the maze's
     *     size
     */
    public static PathFinder on(ChunkedMaze maze, Moves moves, PathOptions options) {
        QuerySettings settings =
                FinderSetup.of(maze, Objects.requireNonNull(moves, "moves").neighborhood(), options, null);
        return new PathFinder(settings, new QueryPool(settings.memory()), SortedCells.NONE);
    }

    /**
     * Makes a finder for the same maze and moves with other options. If its mover's size, corners and wrap-around are
     * the same, the two share all that either has learned or {@linkplain #prepare prepared}.
     *
     * @throws IllegalArgumentException if the moves and options have no meaning together, or do not suit the maze's
     *     size
     */
    public PathFinder with(PathOptions others) {
        QuerySettings changed = FinderSetup.of(ground.maze(), ground.rule().moves(), others, settings);
        return new PathFinder(changed, new QueryPool(changed.memory()), occupied);
    }

    /**
     * Returns this finder as it is when some cells are occupied too, as by other units. They count as walls in every
     * route, slice, field and range, but for those under the mover at the start and at the goals or threats. In a
     * field, an occupied cell has a step out.
     *
     * <p>The cells are copied and sorted, and all else is shared, so make one for each turn or each query.
     */
    public PathFinder avoiding(Collection<Cell> cells) {
        cells.forEach(ground::checkInside);
        return new PathFinder(settings, idle, occupied.and(SortedCells.of(cells)));
    }

    /**
     * Returns a cheapest route. Of several that are equally cheap, the same calls on the same maze always give the
     * same.
     */
    public Route find(Cell start, Cell goal) {
        ground.checkInside(start);
        ground.checkInside(goal);
        Query query = borrow();
        query.goals().clear();
        query.goals().add(goal.row(), goal.col());
        query.avoid(occupied, start, true);
        return answer(query, start);
    }

    /** Returns a cheapest route that {@linkplain #avoiding avoids} some cells. The start and the goal are exempt. */
    public Route find(Cell start, Cell goal, Collection<Cell> occupied) {
        return avoiding(occupied).find(start, goal);
    }

    /**
     * Returns a cheapest route to any cell of a rectangle, in the time that the cells of its rim would take as goals.
     * It ends on a cell that is not occupied, unless all are, as under a large enemy.
     *
     * @throws MazeException if its width and height add up to over 2<sup>18</sup>
     */
    public Route find(Cell start, Area goal) {
        return answer(start, goalsOf(start, goal));
    }

    /** Returns a cheapest route to any of some goals, in one search. Its last cell tells which. */
    public Route find(Cell start, Collection<Cell> goals) {
        return answer(start, goalsOf(start, goals));
    }

    /**
     * Tells whether new walls would leave some start without a route to any goal, as a tower defence asks before each
     * placing. A wall on a start blocks it. Nothing is changed, so no field, slice or preparation is disturbed.
     *
     * @throws MazeException if a search outgrows the memory budget before it can tell
     */
    public boolean wouldBlock(Collection<Cell> walls, Collection<Cell> starts, Collection<Cell> goals) {
        Stream.of(walls, starts, goals).flatMap(Collection::stream).forEach(ground::checkInside);
        Query query = borrow();
        boolean blocks = new BlockingCheck(settings, query, SortedCells.of(walls), occupied).blocksAny(starts, goals);
        idle.give(query);
        return blocks;
    }

    /** Begins a search for a cheapest route, to be advanced a slice at a time. Nothing is explored yet. */
    public Search begin(Cell start, Cell goal) {
        return begin(start, List.of(goal));
    }

    /** Begins a search for a cheapest route to any of some goals. */
    public Search begin(Cell start, Collection<Cell> goals) {
        return sliced(start, goalsOf(start, List.copyOf(goals)), this::fastestQuery);
    }

    /**
     * Begins a search for a cheapest route to any cell of a rectangle.
     *
     * @throws MazeException if its width and height add up to over 2<sup>18</sup>
     */
    public Search begin(Cell start, Area goal) {
        return sliced(start, goalsOf(start, goal), this::fastestQuery);
    }

    /**
     * Begins a search by a given algorithm, to show or compare how it explores. To get a route soonest, leave the
     * choice to {@link #begin(Cell, Cell)}.
     *
     * @throws IllegalArgumentException for jump point search with costs, or on cells that are not squares
     */
    public Search begin(Cell start, Cell goal, Search.Algorithm algorithm) {
        return begin(start, List.of(goal), algorithm);
    }

    /**
     * Begins a search by a given algorithm. If there are several goals, it spreads from them toward the start.
     *
     * @throws IllegalArgumentException for jump point search with costs, or on cells that are not squares
     */
    public Search begin(Cell start, Collection<Cell> goals, Search.Algorithm algorithm) {
        Objects.requireNonNull(algorithm, "algorithm");
        if (algorithm == Search.Algorithm.JUMP_POINT && !JumpPointSearch.suits(settings.newGraph())) {
            String unknown = ground.rule().moves().isSquare()
                    ? (settings.costs() != null ? "terrain costs" : "step costs")
                    : FinderSetup.nameOf(ground.rule().moves());
            throw new IllegalArgumentException("jump point search knows nothing of " + unknown + "; use A_STAR");
        }
        Supplier<Query> queries = () -> switch (algorithm) {
            case DIJKSTRA -> Engines.cellByCell(settings, Order.DIJKSTRA);
            case A_STAR -> Engines.cellByCell(settings, Order.A_STAR);
            case JUMP_POINT -> Engines.jumping(settings);
        };
        return sliced(start, goalsOf(start, List.copyOf(goals)), queries);
    }

    /**
     * Tells whether the mover can stand at a cell: all the cells that it would cover are open, and none is barred or
     * occupied.
     */
    public boolean fits(Cell cell) {
        ground.checkInside(cell);
        return newGraph(List.of()).isOpen(cell.row(), cell.col());
    }

    /**
     * Tells whether the straight line between the centres of two cells is clear of walls: the mover must fit at every
     * cell that it touches. As for a diagonal step, touching a corner counts. Terrain blocks no view, whatever it
     * costs, and nor do occupied cells. With wrap-around the line goes the shorter way. Time is linear in the length of
     * the line, or in what the maze stores if that is less. For what an eye sees, use {@code karst.sight.FieldOfView}.
     *
     * @throws IllegalStateException if the cells are not squares
     */
    public boolean hasLineOfSight(Cell from, Cell to) {
        ground.checkInside(from);
        ground.checkInside(to);
        if (!ground.rule().moves().isSquare()) {
            throw new IllegalStateException("a mover's line of sight cannot be used with "
                    + FinderSetup.nameOf(ground.rule().moves()) + "; use a field of view");
        }
        return LineOfSight.isClear(ground, from, to);
    }

    /**
     * Returns every cell that the mover can go to for at most a budget. Time and memory follow those cells, in squares
     * of 32 x 32, and not the size of the maze.
     *
     * @throws IllegalArgumentException if the budget is negative
     * @throws MazeException if that spreads wider than 8,192 x 8,192 cells do, or outgrows the memory budget
     */
    public MovementRange reachableFrom(Cell start, double budget) {
        ground.checkInside(start);
        return new MovementRange(
                newBuilder(newGraph(List.of(start)), "budget", budget).from(start));
    }

    /**
     * Returns the way to the nearest of some goals from everywhere. With {@link PathOptions#withNearest}, cells from
     * which no goal can be reached lead as near to one as they can.
     *
     * @throws MazeException if that spreads wider than 8,192 x 8,192 cells do, or outgrows the memory budget
     */
    public FlowField flowTo(Collection<Cell> goals) {
        return flowTo(goals, Double.POSITIVE_INFINITY);
    }

    /**
     * Returns the way to the nearest of some goals, from each cell whose route costs no more than a range. With
     * {@link PathOptions#withNearest}, so it is for the regions that come within about that range of the goals; but
     * with links, step costs or staggered moves the whole maze is then searched, whatever the range.
     *
     * @throws IllegalArgumentException if the range is negative
     * @throws MazeException if that spreads wider than 8,192 x 8,192 cells do, or outgrows the memory budget
     */
    public FlowField flowTo(Collection<Cell> goals, double range) {
        return newField(towardGoals(), range).update(goals);
    }

    /** Begins to build the field of {@link #flowTo(Collection)}, a slice at a time. Nothing is explored yet. */
    public FieldSearch beginFlowTo(Collection<Cell> goals) {
        return beginFlowTo(goals, Double.POSITIVE_INFINITY);
    }

    /**
     * Begins to build the field of {@link #flowTo(Collection, double)}, a slice at a time.
     *
     * @throws IllegalArgumentException if the range is negative
     */
    public FieldSearch beginFlowTo(Collection<Cell> goals, double range) {
        return newField(towardGoals(), range).beginUpdate(goals);
    }

    /**
     * Returns the way to flee from some threats, from everywhere. Each cell's steps lead, never through a threat, to a
     * refuge from which no step is safer. A unit will pass near a threat for a much better refuge: a gain of 1 in
     * distance is worth a route that costs 1.2. A threat where the mover does not fit comes by the nearest cells
     * where it does.
     *
     * @throws MazeException if that spreads wider than 8,192 x 8,192 cells do, or outgrows the memory budget
     */
    public FlowField flowAwayFrom(Collection<Cell> threats) {
        return flowAwayFrom(threats, Double.POSITIVE_INFINITY);
    }

    /**
     * Returns the way to flee from some threats, among the cells within a range of them.
     *
     * @throws IllegalArgumentException if the range is negative
     * @throws MazeException if that spreads wider than 8,192 x 8,192 cells do, or outgrows the memory budget
     */
    public FlowField flowAwayFrom(Collection<Cell> threats, double range) {
        return newField(LiveField.Aim.SAFETY, range).update(threats);
    }

    /**
     * Spends time and memory now to make later queries several times faster. Routes cost the same as without it. For
     * 512 x 512 cells of plain ground it takes up to two seconds, and about 100 bytes for each open cell at the most.
     * With terrain, links, wrap-around, cut corners or other moves than {@code FOUR} and {@code EIGHT}, it takes 250 to
     * 900 bytes.
     *
     * <p>The maze may still be edited. Queries take in new walls and costs, each for at most about two milliseconds,
     * and search plainly until that is done. On plain ground they also take in up to about 50 opened cells. After more,
     * or after a new link or any opened cell among terrain, the preparation rests. Call this again to renew it, which
     * costs little if it need only catch up.
     *
     * <p>It at most learns which cells are joined if a lambda gives costs; if it would outgrow the memory budget; or if
     * the maze has over 2<sup>26</sup> cells. So it does for plain ground with over 2<sup>21</sup> corners of walls or
     * sides that add up to over 28,000, and for any other with over 2<sup>22</sup> open cells.
     *
     * @return false in those cases
     */
    public boolean prepare() {
        FinderPreparation work = new FinderPreparation(settings);
        work.schedule().finish();
        return work.succeeded();
    }

    /** Begins to {@linkplain #prepare prepare}, a slice at a time. Nothing is read yet. */
    public Preparation beginPrepare() {
        return new Preparation(new FinderPreparation(settings));
    }

    private LiveField.Aim towardGoals() {
        return settings.nearest() ? LiveField.Aim.GOALS_OR_NEAREST : LiveField.Aim.GOALS;
    }

    private FlowField newField(LiveField.Aim aim, double range) {
        return new FlowField(new LiveField(newBuilder(settings.newGraph(), "range", range), occupied, aim));
    }

    private FieldBuilder newBuilder(StepGraph graph, String nameOfLimit, double limit) {
        if (!(limit >= 0)) {
            throw new IllegalArgumentException("the " + nameOfLimit + " is " + limit + ", but must be from 0");
        }
        return new FieldBuilder(graph, settings.memory(), limit);
    }

    private StepGraph newGraph(Collection<Cell> exempt) {
        StepGraph graph = settings.newGraph();
        graph.occupied().set(occupied, null, CellList.of(exempt));
        return graph;
    }

    private Search sliced(Cell start, QueryGoals goals, Supplier<Query> queries) {
        return new Search(new SlicedQuery(settings, queries, start, goals, occupied));
    }

    /** Checks the ends of a query, and returns its goals. */
    private QueryGoals goalsOf(Cell start, Collection<Cell> goals) {
        ground.checkInside(start);
        goals.forEach(ground::checkInside);
        return QueryGoals.of(goals);
    }

    private QueryGoals goalsOf(Cell start, Area goal) {
        ground.checkInside(start);
        return AreaGoals.of(goal, start, settings, occupied);
    }

    private Route answer(Cell start, QueryGoals goals) {
        Query query = borrow();
        goals.listIn(query.goals());
        query.avoid(occupied, start, goals.areExempt());
        return answer(query, start);
    }

    private Route answer(Query query, Cell start) {
        query.answer(start);
        Route route = new Route(query.outcome(), query.path());
        idle.give(query);
        return route;
    }

    private Query borrow() {
        Query query = idle.take();
        return query != null ? query : fastestQuery();
    }

    private Query fastestQuery() {
        return Engines.fastest(settings);
    }
}
