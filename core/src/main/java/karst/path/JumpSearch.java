package karst.path;

import karst.heap.IndexedHeap;
import karst.maze.Cell;

/**
 * Jump point search (Harabor and Grastien, 2011 and 2014): A* that queues only the cells where a route may have to
 * turn.
 *
 * <p>A grid has a great many equally short routes, which differ only in the order of their steps. It is enough to look
 * at one order: first a <em>sweep</em> (diagonal with eight moves, vertical with four), then a straight <em>run</em>.
 * A run ends at a turn, where a wall beside it has ended (see {@link Tile}), and that cell is the next node. The cells
 * of a sweep are never queued: each just starts its own runs.
 *
 * <p>One instance serves query after query, on one thread at a time, and can be advanced in slices.
 */
abstract sealed class JumpSearch permits EightWaySearch, FourWaySearch, CellSearch {
    /**
     * Costs are whole numbers, since rounding would make equal routes unequal. The ratio of these two is so near the
     * square root of 2 that they rank any two routes correctly, up to a difference of 38 million diagonal steps.
     */
    static final long STRAIGHT = 38_613_965;

    static final long DIAGONAL = 54_608_393;

    /** A sweep longer than this is queued and taken up later, so that an empty world cannot swallow a search. */
    static final int LONGEST_SWEEP = 256;

    final Terrain terrain;
    private final Nodes nodes = new Nodes();
    private final IndexedHeap queue = new IndexedHeap();
    private int goalRow;
    private int goalCol;

    /** The node being expanded, and its cost plus its estimate. */
    private int current;

    private long currentTotal;

    /** The queue key of the latest node that tied with the current one. It counts down from zero. */
    private long latestTie;

    JumpSearch(Terrain terrain) {
        this.terrain = terrain;
    }

    /** Returns the cost of crossing so many rows and columns of open ground. */
    abstract long openCost(int rows, int cols);

    /** Starts the runs and sweeps that leave a node in a set of ways. */
    abstract void expand(int row, int col, long cost, int ways);

    /** Returns how many of its columns a jump across so many rows and columns covers in its sweep. */
    abstract int colsSwept(int rows, int cols);

    /** Returns how many of its rows a jump across so many rows and columns covers in its sweep. */
    abstract int rowsSwept(int rows, int cols);

    /** Begins a search between two open cells. */
    final void begin(Cell start, Cell goal) {
        nodes.clear();
        queue.clear();
        goalRow = goal.row();
        goalCol = goal.col();
        current = Nodes.NONE;
        currentTotal = 0;
        latestTie = 0;
        reach(start.row(), start.col(), 0, Way.ALL);
    }

    /** Searches until there is an answer, or until it holds more nodes than the budget. Then it may be called again. */
    final Route advance(int budget) {
        while (!queue.isEmpty()) {
            if (nodes.count() > budget) {
                return Route.GAVE_UP;
            }
            if (step()) {
                return route();
            }
        }
        return Route.UNREACHABLE;
    }

    /** Tells whether nothing is left to expand, so that there is no route. */
    final boolean isExhausted() {
        return queue.isEmpty();
    }

    /** Takes the most promising node, and tells whether it is the goal. Any other is expanded. */
    final boolean step() {
        current = queue.poll();
        int row = nodes.row(current);
        int col = nodes.col(current);
        if (isGoal(row, col)) {
            return true;
        }
        long cost = nodes.cost(current);
        currentTotal = cost + estimate(row, col);
        expand(row, col, cost, nodes.ways(current));
        return false;
    }

    /** Returns the cell that the latest step took. */
    final Cell currentCell() {
        return new Cell(nodes.row(current), nodes.col(current));
    }

    /** Returns the route to the cell that the latest step took. */
    final Route route() {
        return routeTo(current);
    }

    final int nodeCount() {
        return nodes.count();
    }

    /** Runs from a cell of a tile and queues where that ends, if anywhere. Tells whether even one step was free. */
    final boolean run(Tile first, int way, int row, int col, long cost) {
        int down = Way.rowStep(way);
        int across = Way.colStep(way);
        int line = Way.lineOf(way, row, col);
        int lane = Tile.laneOf(way, line);
        int bit = Tile.bitOf(way, row ^ col ^ line);
        Tile tile = first;
        long stops = (tile.blocked(lane) | tile.turns(lane)) & (-1L << bit);
        int steps = -bit;
        while (stops == 0 && steps + Tile.SIDE <= Terrain.LONGEST_RUN) {
            steps += Tile.SIDE;
            tile = terrain.tileAt(row + steps * down, col + steps * across);
            stops = tile.blocked(lane) | tile.turns(lane);
        }
        // A run that is cut short ends as at a turn, with the step out of its last tile.
        int stop = Long.numberOfTrailingZeros(stops | Long.MIN_VALUE);
        int goesOn = (int) (~tile.blocked(lane) >>> stop) & 1;
        steps += stop + goesOn;

        if (line == Way.lineOf(way, goalRow, goalCol)) {
            int stepsToGoal = (goalRow - row) * down + (goalCol - col) * across;
            if (stepsToGoal > 0 && stepsToGoal <= steps) {
                reachGoal(cost + stepsToGoal * STRAIGHT);
                return true;
            }
        }
        if (goesOn != 0) {
            reach(row + steps * down, col + steps * across, cost + steps * STRAIGHT, tile.waysAfter(way, lane, stop));
        }
        return steps != 0;
    }

    final int goalRow() {
        return goalRow;
    }

    final int goalCol() {
        return goalCol;
    }

    final void reachGoal(long cost) {
        reach(goalRow, goalCol, cost, Way.NONE);
    }

    final boolean isGoal(int row, int col) {
        return row == goalRow && col == goalCol;
    }

    /** Queues a cell that the current node has led to, and the ways on from it, unless it is known as cheaply. */
    final void reach(int row, int col, long cost, int ways) {
        int node = nodes.improve(row, col, cost, current, ways);
        if (node != Nodes.NONE) {
            // On open ground nearly everything ties. Taking the newest first heads for the goal instead of fanning out.
            long total = cost + estimate(row, col);
            queue.offer(node, total == currentTotal ? --latestTie : total);
        }
    }

    private long estimate(int row, int col) {
        return openCost(Math.abs(goalRow - row), Math.abs(goalCol - col));
    }

    /** Follows the parents back to the start. Each jump is two legs, its sweep and its run, and either may be empty. */
    private Route routeTo(int goal) {
        int jumps = 0;
        for (int node = goal; nodes.parent(node) != Nodes.NONE; node = nodes.parent(node)) {
            jumps++;
        }
        Legs.Builder legs = new Legs.Builder(2 * jumps, goalRow, goalCol);
        for (int node = goal; nodes.parent(node) != Nodes.NONE; node = nodes.parent(node)) {
            int fromRow = nodes.row(nodes.parent(node));
            int fromCol = nodes.col(nodes.parent(node));
            int down = nodes.row(node) - fromRow;
            int across = nodes.col(node) - fromCol;
            legs.prepend(
                    fromRow + Integer.signum(down) * rowsSwept(Math.abs(down), Math.abs(across)),
                    fromCol + Integer.signum(across) * colsSwept(Math.abs(down), Math.abs(across)));
            legs.prepend(fromRow, fromCol);
        }
        return new Route(legs.build());
    }
}
