package karst.path.jps;

import java.util.function.Supplier;
import karst.grid.Way;
import karst.heap.IndexedHeap;
import karst.maze.Cell;
import karst.path.grid.CellList;
import karst.path.grid.CompressedPath;
import karst.path.grid.Neighborhood;
import karst.path.grid.PricedPath;
import karst.path.grid.SearchAlgorithm;
import karst.path.grid.SearchState;

/**
 * Jump point search: A* that queues only the cells where a {@link JumpPointLocator} lands. It is for plain ground, on
 * which a route is as good backwards as forwards, so for several goals it starts from all of them and aims at the
 * start.
 */
public final class JumpPointSearch implements SearchAlgorithm, JumpPointLocator.Landing {
    private final Neighborhood moves;
    private final Supplier<JumpTileCache> tiles;
    private final JumpPointLocator locator;
    private final JumpPointPool nodes = new JumpPointPool();
    private final IndexedHeap queue = new IndexedHeap();
    private final CompressedPath.Builder path = new CompressedPath.Builder();
    private SearchState state = SearchState.EXHAUSTED;
    private boolean backwards;

    /** The node being expanded, and its cost plus its heuristic. */
    private int current;

    private long currentTotal;

    /** The queue key of the latest node that tied with the current one. It counts down from zero. */
    private long latestTie;

    /** Takes what gives the tiles of the maze as it is now. */
    public JumpPointSearch(Neighborhood moves, Supplier<JumpTileCache> tiles) {
        this.tiles = tiles;
        this.moves = moves;
        this.locator = JumpPointLocator.of(moves, tiles.get(), this);
    }

    @Override
    public void begin(Cell start, CellList goals) {
        nodes.clear();
        queue.clear();
        state = SearchState.RUNNING;
        current = JumpPointPool.NONE;
        currentTotal = 0;
        latestTie = 0;
        backwards = goals.count() > 1;
        if (backwards) {
            locator.aimAt(start.row(), start.col());
            for (int goal = 0; goal < goals.count(); goal++) {
                land(goals.row(goal), goals.col(goal), 0, Way.ALL);
            }
        } else {
            locator.aimAt(goals.row(0), goals.col(0));
            land(start.row(), start.col(), 0, Way.ALL);
        }
    }

    @Override
    public int advance(int steps) {
        locator.tiles = tiles.get();
        for (int step = 1; step <= steps; step++) {
            current = queue.poll();
            int row = nodes.row(current);
            int col = nodes.col(current);
            if (locator.isGoal(row, col)) {
                state = SearchState.ARRIVED;
                return step;
            }
            long cost = nodes.cost(current);
            currentTotal = cost + heuristic(row, col);
            locator.expand(row, col, cost, nodes.ways(current));
            if (queue.isEmpty()) {
                state = SearchState.EXHAUSTED;
                return step;
            }
        }
        return steps;
    }

    /** Queues a cell that the current node has led to, and the ways on from it, unless it is known as cheaply. */
    @Override
    public void land(int row, int col, long length, int ways) {
        int node = nodes.improve(row, col, length, current, ways);
        if (node != JumpPointPool.NONE) {
            // On open ground nearly everything ties. Taking the newest first heads for the goal instead of fanning out.
            long total = length + heuristic(row, col);
            queue.offer(node, total == currentTotal ? --latestTie : total);
        }
    }

    private long heuristic(int row, int col) {
        return moves.openLength(locator.goalRow() - row, locator.goalCol() - col);
    }

    @Override
    public SearchState state() {
        return state;
    }

    @Override
    public Cell current() {
        return new Cell(nodes.row(current), nodes.col(current));
    }

    @Override
    public long reached() {
        return nodes.count();
    }

    @Override
    public long bytes() {
        return (long) nodes.count() * JumpPointPool.BYTES_EACH;
    }

    @Override
    public PricedPath path() {
        path.begin(nodes.row(current), nodes.col(current));
        for (int node = nodes.parent(current); node != JumpPointPool.NONE; node = nodes.parent(node)) {
            path.jumpBack(nodes.row(node), nodes.col(node), moves);
        }
        return PricedPath.onPlainGround(backwards ? path.build() : path.buildReversed());
    }
}
