package karst.path;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.maze.MazeException;
import karst.memory.MemoryBudget;
import karst.path.cost.MoverCosts;
import karst.path.field.FieldBuilder;
import karst.path.grid.CellList;
import karst.path.grid.ClearanceView;
import karst.path.grid.Neighborhood;
import karst.path.grid.SearchAlgorithm;
import karst.path.jps.JumpPointSearch;
import karst.path.line.LineOfSight;
import karst.path.query.BarredRegionCache;
import karst.path.query.NavigationCache;
import karst.path.query.Query;
import karst.path.query.QueryPool;
import karst.path.query.QuerySettings;
import karst.path.query.SlicedQuery;
import karst.path.weighted.WeightedSearch;
import karst.path.weighted.WeightedSearch.Order;
import org.jspecify.annotations.Nullable;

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
 * costs 30 to 60 million cells. On open ground a route meets about two turning points for each step, and a detour as
 * many as it has to rule out: up to the square of its length, divided by 256.
 *
 * <p>A finder takes no lock, so a cost lambda may take any.
 */
public final class PathFinder {
    private static final long GIANT_MAZE_CELLS = 1L << 30;

    /** A giant world could feed a search for as long as the largest heap holds out. */
    private static final long GIANT_MAZE_SEARCH_BYTES = 1L << 29;

    private static final long LARGEST_SEARCH_BYTES = 1L << 33;

    private final QuerySettings settings;
    private final ClearanceView ground;
    private final QueryPool idle;

    private PathFinder(NavigationCache cache, PathOptions options) {
        this.ground = cache.ground();
        boolean capped =
                ground.cellCount() > GIANT_MAZE_CELLS && options.memory().equals(MemoryBudget.DEFAULT);
        this.settings = new QuerySettings(
                cache,
                options.costs(),
                options.nearest(),
                options.smoothing(),
                options.memory(),
                capped ? GIANT_MAZE_SEARCH_BYTES : LARGEST_SEARCH_BYTES,
                new BarredRegionCache());
        this.idle = new QueryPool(options.memory());
        if (options.costs() instanceof StoredCosts stored
                && (stored.map().getWidth() != ground.width() || stored.map().getHeight() != ground.height())) {
            throw new IllegalArgumentException("the costs are for "
                    + stored.map().getWidth() + " x " + stored.map().getHeight() + " cells, but the maze is "
                    + ground.width() + " x " + ground.height());
        }
    }

    /** Makes a finder, without reading the maze yet. For another kind of maze, see {@link ChunkedMaze#copyOf}. */
    public static PathFinder on(ChunkedMaze maze, Moves moves) {
        return on(maze, moves, PathOptions.DEFAULT);
    }

    /**
     * Makes a finder with options, without reading the maze yet.
     *
     * @throws IllegalArgumentException if the options hold a {@link CostMap} of another size than the maze
     */
    public static PathFinder on(ChunkedMaze maze, Moves moves, PathOptions options) {
        return over(maze, Objects.requireNonNull(moves, "moves").neighborhood(), options);
    }

    private static PathFinder over(ChunkedMaze maze, Neighborhood moves, PathOptions options) {
        ClearanceView ground = new ClearanceView(maze, options.moverSize());
        return new PathFinder(new NavigationCache(ground, moves, options.memory()), options);
    }

    /**
     * Makes a finder for the same maze and moves with other options. If its mover is as large, the two share all that
     * either has learned or {@linkplain #prepare prepared}.
     *
     * @throws IllegalArgumentException if the options hold a {@link CostMap} of another size than the maze
     */
    public PathFinder with(PathOptions others) {
        return others.moverSize() == ground.moverSize()
                ? new PathFinder(settings.cache(), others)
                : over(ground.maze(), settings.moves(), others);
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
        return answer(query, start);
    }

    /** Returns a cheapest route to any of some goals, in one search. Its last cell tells which. */
    public Route find(Cell start, Collection<Cell> goals) {
        checkInside(start, goals);
        Query query = borrow();
        query.goals().clear();
        goals.forEach(goal -> query.goals().add(goal.row(), goal.col()));
        return answer(query, start);
    }

    /** Begins a search for a cheapest route, to be advanced a slice at a time. Nothing is explored yet. */
    public Search begin(Cell start, Cell goal) {
        return begin(start, List.of(goal));
    }

    /** Begins a search for a cheapest route to any of some goals. */
    public Search begin(Cell start, Collection<Cell> goals) {
        return sliced(start, goals, this::fastestQuery);
    }

    /**
     * Begins a search by a given algorithm, to show or compare how it explores. To get a route soonest, leave the
     * choice to {@link #begin(Cell, Cell)}.
     *
     * @throws IllegalArgumentException for jump point search with terrain costs
     */
    public Search begin(Cell start, Cell goal, Search.Algorithm algorithm) {
        return begin(start, List.of(goal), algorithm);
    }

    /**
     * Begins a search by a given algorithm. If there are several goals, it spreads from them toward the start.
     *
     * @throws IllegalArgumentException for jump point search with terrain costs
     */
    public Search begin(Cell start, Collection<Cell> goals, Search.Algorithm algorithm) {
        Objects.requireNonNull(algorithm, "algorithm");
        if (algorithm == Search.Algorithm.JUMP_POINT && settings.costs() != null) {
            throw new IllegalArgumentException("jump point search knows nothing of terrain costs; use A_STAR");
        }
        return sliced(start, goals, () -> new Query(settings, costs -> textbook(algorithm, costs), false));
    }

    /** Tells whether the mover can stand at a cell: all the cells that it would cover are open, and none is barred. */
    public boolean fits(Cell cell) {
        ground.checkInside(cell);
        return ground.barredBy(settings.newMoverCosts()).isOpen(cell.row(), cell.col());
    }

    /**
     * Tells whether the straight line between the centres of two cells is clear of walls: the mover must fit at every
     * cell that it touches. As for a diagonal step, touching a corner counts. Terrain blocks no view, whatever it
     * costs. Time is linear in the length of the line, or in what the maze stores if that is less.
     */
    public boolean hasLineOfSight(Cell from, Cell to) {
        ground.checkInside(from);
        ground.checkInside(to);
        return LineOfSight.isClear(ground, from, to);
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
     * {@link PathOptions#withNearest}, so it is for the regions that come within about that range of the goals.
     *
     * @throws IllegalArgumentException if the range is negative
     * @throws MazeException if that spreads wider than 8,192 x 8,192 cells do, or outgrows the memory budget
     */
    public FlowField flowTo(Collection<Cell> goals, double range) {
        return new FlowField(newField(goals, range).toward(goals, settings.nearest()));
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
        return new FlowField(newField(threats, range).awayFrom(threats));
    }

    /**
     * Spends time and memory now to make later queries several times faster: for 512 x 512 cells, up to about a second,
     * and up to 100 bytes for each open cell. Routes cost the same as without it.
     *
     * <p>The maze may still be edited. While walls have only been added, the preparation serves every route that they
     * do not cross; while any cell is open that was not, it rests. Call this again to renew it, which costs nothing if
     * the maze is as it was.
     *
     * <p>It at most learns which cells are joined if there are terrain costs, if it would outgrow the memory budget, or
     * if the maze has over 2<sup>26</sup> cells, over 2<sup>21</sup> corners of walls, or sides that add up to over
     * 28,000.
     *
     * @return false in those cases
     */
    public boolean prepare() {
        return settings.cache().prepare(settings.costs() == null, settings.memory());
    }

    private FieldBuilder newField(Collection<Cell> sources, double range) {
        sources.forEach(ground::checkInside);
        if (!(range >= 0)) {
            throw new IllegalArgumentException("the range is " + range + ", but must be from 0");
        }
        return new FieldBuilder(settings.moves(), ground, settings.newMoverCosts(), settings.memory(), range);
    }

    private Search sliced(Cell start, Collection<Cell> goals, Supplier<Query> queries) {
        checkInside(start, goals);
        return new Search(new SlicedQuery(settings, queries, start, CellList.of(goals)));
    }

    private void checkInside(Cell start, Collection<Cell> goals) {
        ground.checkInside(start);
        goals.forEach(ground::checkInside);
    }

    private Route answer(Query query, Cell start) {
        query.begin(start);
        while (!query.isDone()) {
            query.advance(Integer.MAX_VALUE, null);
        }
        Route route = new Route(query.outcome(), query.path());
        idle.give(query);
        return route;
    }

    private Query borrow() {
        Query query = idle.take();
        return query != null ? query : fastestQuery();
    }

    private Query fastestQuery() {
        return new Query(settings, costs -> costs == null ? jumping() : cellByCell(costs, Order.FASTEST), true);
    }

    private SearchAlgorithm textbook(Search.Algorithm algorithm, @Nullable MoverCosts costs) {
        return switch (algorithm) {
            case DIJKSTRA -> cellByCell(costs, Order.DIJKSTRA);
            case A_STAR -> cellByCell(costs, Order.A_STAR);
            case JUMP_POINT -> jumping();
        };
    }

    private SearchAlgorithm jumping() {
        return new JumpPointSearch(settings.moves(), settings.cache()::tiles);
    }

    private SearchAlgorithm cellByCell(@Nullable MoverCosts costs, Order order) {
        return new WeightedSearch(settings.moves(), ground, costs, order);
    }
}
