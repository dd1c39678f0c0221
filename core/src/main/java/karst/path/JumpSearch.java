package karst.path;

import karst.grid.Way;
import karst.heap.IndexedHeap;
import karst.maze.Cell;

/**
 * Jump point search: A* that queues only the cells where a {@link Jumper} lands. It is for plain ground, on which a
 * route is as good backwards as forwards, so for several goals it starts from all of them and aims at the start.
 */
final class JumpSearch implements Explorer, Jumper.Landing {
    private final Moves moves;
    private final Jumper jumper;
    private final Nodes nodes = new Nodes();
    private final IndexedHeap queue = new IndexedHeap();
    private final Legs.Builder legs = new Legs.Builder();
    private SearchState state = SearchState.EXHAUSTED;
    private boolean backwards;

    /** The node being expanded, and its cost plus its estimate. */
    private int current;

    private long currentTotal;

    /** The queue key of the latest node that tied with the current one. It counts down from zero. */
    private long latestTie;

    JumpSearch(Moves moves, Tiles tiles) {
        this.moves = moves;
        this.jumper = Jumper.of(moves, tiles, this);
    }

    @Override
    public void begin(Cell start, Cells goals) {
        nodes.clear();
        queue.clear();
        state = SearchState.RUNNING;
        current = Nodes.NONE;
        currentTotal = 0;
        latestTie = 0;
        backwards = goals.count() > 1;
        if (backwards) {
            jumper.aimAt(start.row(), start.col());
            for (int goal = 0; goal < goals.count(); goal++) {
                land(goals.row(goal), goals.col(goal), 0, Way.ALL);
            }
        } else {
            jumper.aimAt(goals.row(0), goals.col(0));
            land(start.row(), start.col(), 0, Way.ALL);
        }
    }

    @Override
    public int advance(int steps) {
        for (int step = 1; step <= steps; step++) {
            current = queue.poll();
            int row = nodes.row(current);
            int col = nodes.col(current);
            if (jumper.isGoal(row, col)) {
                state = SearchState.ARRIVED;
                return step;
            }
            long cost = nodes.cost(current);
            currentTotal = cost + estimate(row, col);
            jumper.expand(row, col, cost, nodes.ways(current));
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
        if (node != Nodes.NONE) {
            // On open ground nearly everything ties. Taking the newest first heads for the goal instead of fanning out.
            long total = length + estimate(row, col);
            queue.offer(node, total == currentTotal ? --latestTie : total);
        }
    }

    private long estimate(int row, int col) {
        return moves.openLength(jumper.goalRow() - row, jumper.goalCol() - col);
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
        return (long) nodes.count() * Nodes.BYTES_EACH;
    }

    @Override
    public Route route(Route.Status status) {
        legs.begin(nodes.row(current), nodes.col(current));
        for (int node = nodes.parent(current); node != Nodes.NONE; node = nodes.parent(node)) {
            legs.jumpBack(nodes.row(node), nodes.col(node), moves);
        }
        return (backwards ? legs.build() : legs.buildReversed()).onPlainGround(status);
    }
}
