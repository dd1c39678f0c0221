package karst.path;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.maze.MazeException;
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
 * <p>Time and memory follow the cells explored, not the size of the maze. A search that would take more than about half
 * of the heap ends in {@link Route.Status#GAVE_UP}. In a maze of more than 2<sup>30</sup> cells, so does one that would
 * take 512 MB: that is 2<sup>22</sup> turning points, or with terrain costs 30 to 60 million cells. On open ground a
 * route meets about two turning points for each step, and a detour as many as it has to rule out: up to the square of
 * its length, divided by 256. Only one call of {@link #find} at a time grows beyond a sixteenth of the heap.
 */
public final class PathFinder {
    private static final long GIANT_MAZE_CELLS = 1L << 30;
    private static final long GIANT_MAZE_BUDGET = 1L << 29;
    private static final long LARGEST_BUDGET = 1L << 33;

    /** A search that takes this many bytes is a large one, whose memory is not kept for the next. */
    private static final long LARGE = Math.min(Runtime.getRuntime().maxMemory() / 16, 1L << 28);

    /** A large search may take half of the heap, so they take turns. */
    static final Object LARGE_SEARCH = new Object();

    private final Atlas atlas;
    private final Ground ground;
    private final PathOptions options;
    private final long budget;
    private final QueryPool idle = new QueryPool();

    PathFinder(Atlas atlas, PathOptions options, long budget) {
        this.atlas = atlas;
        this.ground = atlas.ground();
        this.options = options;
        this.budget = budget;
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
        Ground ground = new Ground(maze, options.moverSize());
        long most = ground.cellCount() > GIANT_MAZE_CELLS ? GIANT_MAZE_BUDGET : LARGEST_BUDGET;
        Atlas atlas = new Atlas(ground, Objects.requireNonNull(moves, "moves"), new Tiles(ground));
        return new PathFinder(atlas, options, Math.min(Runtime.getRuntime().maxMemory() / 2, most));
    }

    /**
     * Makes a finder for the same maze and moves with other options. If its mover is as large, the two share all that
     * either has learned or {@linkplain #prepare prepared}.
     *
     * @throws IllegalArgumentException if the options hold a {@link CostMap} of another size than the maze
     */
    public PathFinder with(PathOptions others) {
        return others.moverSize() == options.moverSize()
                ? new PathFinder(atlas, others, budget)
                : on(ground.maze(), atlas.moves(), others);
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
        return answer(asked(borrow(), start, goals), start);
    }

    /** Begins a search for a cheapest route, to be advanced a slice at a time. Nothing is explored yet. */
    public Search begin(Cell start, Cell goal) {
        return begin(start, List.of(goal));
    }

    /** Begins a search for a cheapest route to any of some goals. */
    public Search begin(Cell start, Collection<Cell> goals) {
        return sliced(start, goals, this::newExplorer, true);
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
        if (algorithm == Search.Algorithm.JUMP_POINT && options.costs() != null) {
            throw new IllegalArgumentException("jump point search knows nothing of terrain costs; use A_STAR");
        }
        return sliced(start, goals, () -> explorerFor(algorithm), false);
    }

    /** Tells whether the mover can stand at a cell: all the cells that it would cover are open, and none is barred. */
    public boolean fits(Cell cell) {
        ground.checkInside(cell);
        return ground.barredBy(options.costs()).isOpen(cell.row(), cell.col());
    }

    /**
     * Tells whether the straight line between the centres of two cells is clear of walls: the mover must fit at every
     * cell that it touches. As for a diagonal step, touching a corner counts. Terrain blocks no view, whatever it
     * costs. Time is linear in the length of the line.
     */
    public boolean hasLineOfSight(Cell from, Cell to) {
        ground.checkInside(from);
        ground.checkInside(to);
        return Sight.isRayClear(ground, from, to);
    }

    /**
     * Returns the way to the nearest of some goals from everywhere.
     *
     * @throws MazeException if that spreads wider than 8,192 x 8,192 cells do, or would take half of the heap
     */
    public FlowField flowTo(Collection<Cell> goals) {
        return flowTo(goals, Double.POSITIVE_INFINITY);
    }

    /**
     * Returns the way to the nearest of some goals, from each cell whose route costs no more than a range.
     *
     * @throws IllegalArgumentException if the range is negative
     * @throws MazeException if that spreads wider than 8,192 x 8,192 cells do, or would take half of the heap
     */
    public FlowField flowTo(Collection<Cell> goals, double range) {
        return FieldMaker.toward(atlas.moves(), ground, options.costs(), goals, range);
    }

    /**
     * Returns the way to flee from some threats, from everywhere. Each cell's steps lead, never through a threat, to a
     * refuge from which no step is safer. A unit will pass near a threat for a much better refuge: a gain of 1 in
     * distance is worth a route that costs 1.2.
     *
     * @throws MazeException if that spreads wider than 8,192 x 8,192 cells do, or would take half of the heap
     */
    public FlowField flowAwayFrom(Collection<Cell> threats) {
        return flowAwayFrom(threats, Double.POSITIVE_INFINITY);
    }

    /**
     * Returns the way to flee from some threats, among the cells within a range of them.
     *
     * @throws IllegalArgumentException if the range is negative
     * @throws MazeException if that spreads wider than 8,192 x 8,192 cells do, or would take half of the heap
     */
    public FlowField flowAwayFrom(Collection<Cell> threats, double range) {
        return FieldMaker.away(atlas.moves(), ground, options.costs(), threats, range);
    }

    /**
     * Spends time and memory now to make later queries several times faster: for 512 x 512 cells, up to about a second,
     * and up to 100 bytes for each open cell. Routes cost the same as without it.
     *
     * <p>The maze may still be edited. While walls have only been added, the preparation serves every route that they
     * do not cross; while any cell is open that was not, it rests. Call this again to renew it, which costs nothing if
     * the maze is as it was.
     *
     * <p>It at most learns which cells are joined if there are terrain costs, if it would take half of the heap, or if
     * the maze has over 2<sup>26</sup> cells, over 2<sup>21</sup> corners of walls, or sides that add up to over
     * 28,000.
     *
     * @return false in those cases
     */
    public boolean prepare() {
        return atlas.prepare(options.costs() == null);
    }

    private Search sliced(Cell start, Collection<Cell> goals, Supplier<Explorer> explorers, boolean fastest) {
        List<Cell> kept = List.copyOf(goals);
        ground.checkInside(start);
        kept.forEach(ground::checkInside);
        Supplier<Query> beginning = () -> {
            Query query = asked(new Query(atlas, options, explorers.get(), budget), start, kept);
            query.begin(start, fastest);
            return query;
        };
        return new Search(beginning, ground.barredBy(options.costs())::versionWithBars);
    }

    private Query asked(Query query, Cell start, Collection<Cell> goals) {
        ground.checkInside(start);
        query.goals().clear();
        for (Cell goal : goals) {
            ground.checkInside(goal);
            query.goals().add(goal.row(), goal.col());
        }
        return query;
    }

    private Route answer(Query query, Cell start) {
        query.begin(start, true);
        Route route = searchWithin(LARGE, query);
        if (route == null) {
            synchronized (LARGE_SEARCH) {
                return Objects.requireNonNull(searchWithin(Long.MAX_VALUE, query));
            }
        }
        if (query.explorer().bytes() <= LARGE) {
            idle.give(query);
        }
        return route;
    }

    private static @Nullable Route searchWithin(long bytes, Query query) {
        while (query.answer() == null && query.explorer().bytes() <= bytes) {
            query.advance(Integer.MAX_VALUE);
            query.review();
        }
        return query.answer();
    }

    private Query borrow() {
        Query query = idle.take();
        return query != null ? query : new Query(atlas, options, newExplorer(), budget);
    }

    private Explorer newExplorer() {
        return explorerFor(options.costs() == null ? Search.Algorithm.JUMP_POINT : null);
    }

    private Explorer explorerFor(Search.@Nullable Algorithm algorithm) {
        return algorithm == Search.Algorithm.JUMP_POINT
                ? new JumpSearch(atlas.moves(), atlas.tiles())
                : new CellSearch(atlas.moves(), ground, options.costs(), algorithm);
    }
}
