package karst.path;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import karst.maze.Cell;
import karst.maze.CellIndexOutOfBoundsException;
import karst.maze.ChunkedMaze;
import org.jspecify.annotations.Nullable;

/**
 * Finds shortest routes in a maze. Keep one for as long as you keep the maze: later queries reuse its memory.
 *
 * <pre>{@code
 * PathFinder finder = PathFinder.on(map, Moves.EIGHT);
 * Route route = finder.find(new Cell(0, 0), new Cell(40, 7));
 * }</pre>
 *
 * <p>A finder answers for its maze as it is now, so edit the maze freely between queries. Many threads may call
 * {@link #find} at once while nobody writes to the maze.
 *
 * <p>Time and memory follow the cells explored, not the size of the maze. A search that would take more than about half
 * of the heap ends in {@link Route.Status#GAVE_UP}. In a maze of more than 2<sup>30</sup> cells, so does one that
 * reaches more than 2<sup>22</sup> turning points. On open ground a route meets about two for each step,
 * and a detour as many as it has to rule out: up to the square of its length, divided by 256. Only one search at a time
 * grows beyond 2<sup>18</sup> of them.
 */
public final class PathFinder {
    private static final long GIANT_MAZE_CELLS = 1L << 30;
    private static final int GIANT_MAZE_BUDGET = 1 << 22;
    private static final int LARGEST_BUDGET = 1 << 26;

    /** A search that holds this many nodes is a large one: it is worth a second opinion, and not worth keeping. */
    private static final int MANY_NODES = 1 << 18;

    /** A large search may take half of the heap, so they take turns. */
    private static final Object LARGE_SEARCH = new Object();

    private final ChunkedMaze maze;
    private final Moves moves;
    private final Terrain terrain;
    private final int budget;

    /** Searches that no thread is using. There are as many as threads have ever asked at once. */
    private final Deque<JumpSearch> idle = new ArrayDeque<>();

    PathFinder(ChunkedMaze maze, Moves moves, Terrain terrain, int budget) {
        this.maze = maze;
        this.moves = Objects.requireNonNull(moves, "moves");
        this.terrain = terrain;
        this.budget = budget;
    }

    /** Makes a finder, without reading the maze yet. For another kind of maze, see {@link ChunkedMaze#copyOf}. */
    public static PathFinder on(ChunkedMaze maze, Moves moves) {
        boolean giant = (long) maze.getWidth() * maze.getHeight() > GIANT_MAZE_CELLS;
        long affordable = Runtime.getRuntime().maxMemory() / 2 / Nodes.BYTES_EACH;
        int budget = (int) Math.min(affordable, giant ? GIANT_MAZE_BUDGET : LARGEST_BUDGET);
        return new PathFinder(maze, moves, new Terrain(maze), budget);
    }

    /**
     * Returns a shortest route. The same query on the same maze always gives the same one.
     *
     * @throws CellIndexOutOfBoundsException if the start or the goal is outside the maze
     */
    public Route find(Cell start, Cell goal) {
        boolean startIsOpen = maze.isOpen(start.row(), start.col());
        boolean goalIsOpen = maze.isOpen(goal.row(), goal.col());
        if (!startIsOpen || !goalIsOpen) {
            return Route.UNREACHABLE;
        }
        terrain.catchUp();
        JumpSearch search = borrow();
        search.begin(start, goal);
        Route route = search.advance(smallBudget());
        if (route.status() == Route.Status.GAVE_UP) {
            synchronized (LARGE_SEARCH) {
                route = isShutIn(goal, start) ? Route.UNREACHABLE : search.advance(budget);
            }
        }
        giveBack(search);
        return route;
    }

    /**
     * Begins a search for a shortest route, to be advanced a slice at a time. Nothing is explored yet.
     *
     * @throws CellIndexOutOfBoundsException if the start or the goal is outside the maze
     */
    public Search begin(Cell start, Cell goal) {
        return new Search(maze, terrain, newSearch(), newSearch(), start, goal, budget);
    }

    /**
     * Begins a search by a given algorithm, to show or compare how it explores. To get a route soonest, leave the
     * choice to {@link #begin(Cell, Cell)}.
     *
     * @throws CellIndexOutOfBoundsException if the start or the goal is outside the maze
     */
    public Search begin(Cell start, Cell goal, Search.Algorithm algorithm) {
        JumpSearch search = switch (algorithm) {
            case DIJKSTRA -> new CellSearch(maze, terrain, moves, false);
            case A_STAR -> new CellSearch(maze, terrain, moves, true);
            case JUMP_POINT -> newSearch();
        };
        return new Search(maze, terrain, search, null, start, goal, budget);
    }

    /**
     * Does now what the first queries would otherwise do on their way: reads the maze into the finder's own form, at
     * 1.5 bytes a cell. It changes no answer, and does nothing for a maze too large to hold whole.
     */
    public void prepare() {
        terrain.catchUp();
        terrain.readAll();
    }

    private int smallBudget() {
        return Math.min(budget / 16, MANY_NODES);
    }

    /** Looks briefly from the other end, since no search from outside a locked room can exhaust a giant world. */
    private boolean isShutIn(Cell inside, Cell outside) {
        JumpSearch search = borrow();
        search.begin(inside, outside);
        Route back = search.advance(smallBudget() / 4);
        giveBack(search);
        return back.status() == Route.Status.UNREACHABLE;
    }

    private JumpSearch borrow() {
        JumpSearch search = takeIdle();
        return search != null ? search : newSearch();
    }

    private JumpSearch newSearch() {
        return switch (moves) {
            case FOUR -> new FourWaySearch(terrain);
            case EIGHT -> new EightWaySearch(terrain);
        };
    }

    private @Nullable JumpSearch takeIdle() {
        synchronized (idle) {
            return idle.poll();
        }
    }

    private void giveBack(JumpSearch search) {
        if (search.nodeCount() <= smallBudget()) {
            synchronized (idle) {
                idle.push(search);
            }
        }
    }
}
