package karst.path.jps;

import java.util.function.Supplier;
import karst.grid.Way;
import karst.maze.Cell;
import karst.path.grid.CellList;
import karst.path.grid.PricedPath;
import karst.path.grid.SearchAlgorithm;
import karst.path.grid.SearchState;
import karst.path.grid.StepGraph;
import karst.path.step.Axis;
import karst.path.step.GridLink;
import karst.path.step.GridMetric;
import karst.path.step.Heuristic;
import karst.path.step.LinkTable;
import karst.path.step.Neighborhood;
import karst.path.step.SortedCells;
import org.jspecify.annotations.Nullable;

/**
 * Jump point search: A* that queues only the cells where a {@link JumpPointLocator} lands, and the ends of links. It is
 * for squares that are plain, but for a few {@link PricedCells}. For several goals it starts from all of them and aims
 * at the start, against the links.
 */
public final class JumpPointSearch implements SearchAlgorithm, JumpPointLocator.Landing {
    private final StepGraph graph;
    private final Axis rows;
    private final Axis cols;
    private final Supplier<JumpTileCache> tiles;
    private final Heuristic heuristic;
    private final JumpPointLocator locator;
    private final JumpPointPool nodes = new JumpPointPool();
    private final OpenList queue = new OpenList();
    private final JumpPathTracer tracer;
    private final PricedSteps steps;
    private final GridMetric metric;
    private final boolean mayIndex;
    private @Nullable TileOverlay overlay;

    private SearchState state = SearchState.EXHAUSTED;
    private boolean backwards;
    private LinkTable links = LinkTable.NONE;
    private PricedCells priced = PricedCells.NONE;
    private boolean isPlain = true;

    // The cells that jumps take for walls, and those at which they stop.
    private SortedCells closed = SortedCells.NONE;
    private SortedCells marked = SortedCells.NONE;

    /** The index of the maze's walls that the locator's was made from. */
    private @Nullable WallIndex walls;

    /** The node being expanded, and its cell. */
    private int current;

    private int currentRow;
    private int currentCol;

    /** Takes a graph that it {@link #suits}, and what gives the tiles of the maze as it is now. */
    public JumpPointSearch(StepGraph graph, Supplier<JumpTileCache> tiles) {
        // Jumps need a diagonal to be the dearer step. A trifle makes it so, and picks the route with the fewest.
        GridMetric exact = graph.rule().metric();
        this.metric = graph.moves().isUniform() ? exact.withDiagonal(Neighborhood.STRAIGHT + 1) : exact;
        this.graph = graph;
        this.rows = graph.rule().rows();
        this.cols = graph.rule().cols();
        this.tiles = tiles;
        this.heuristic = new Heuristic(metric);
        this.locator = JumpPointLocator.of(graph.rule(), metric.diagonal(), tiles.get(), this);
        this.tracer = new JumpPathTracer(graph);
        this.steps = new PricedSteps(graph, metric.diagonal(), this::reach);
        this.mayIndex = WallIndex.suits(graph.ground());
    }

    /** Tells whether a graph's cells are squares, and its steps cost their lengths. */
    public static boolean suits(StepGraph graph) {
        return graph.isUnweighted() && graph.moves().isSquare();
    }

    /** Says which cells are priced, from the next search on. With those, it suits a graph that has terrain. */
    public void price(PricedCells cells) {
        priced = cells;
        isPlain = cells.isEmpty();
    }

    @Override
    public void begin(Cell start, CellList goals) {
        begin(start, goals, graph.occupied().cells());
    }

    /** Begins a search that may pass all occupied cells but some. */
    void begin(Cell start, CellList goals, SortedCells avoided) {
        nodes.clear();
        queue.clear();
        if (overlay != null) {
            overlay.trim();
        }
        state = SearchState.RUNNING;
        current = JumpPointPool.NONE;
        backwards = goals.count() > 1;
        links = backwards ? graph.links().reversed() : graph.links();
        closed = priced.cells.and(avoided);
        marked = priced.rim.and(links.starts());
        walls = null;
        locator.walls = null;
        if (backwards) {
            aimAt(start.row(), start.col());
            for (int goal = 0; goal < goals.count(); goal++) {
                reach(goals.row(goal), goals.col(goal), 0, Way.ALL);
            }
        } else {
            aimAt(goals.row(0), goals.col(0));
            reach(start.row(), start.col(), 0, Way.ALL);
        }
    }

    @Override
    public int advance(int most) {
        locator.tiles = currentTiles();
        for (int step = 1; step <= most; step++) {
            if (mayIndex) {
                indexWalls();
            }
            current = queue.poll();
            currentRow = nodes.row(current);
            currentCol = nodes.col(current);
            if (currentRow == heuristic.aimRow() && currentCol == heuristic.aimCol()) {
                state = SearchState.ARRIVED;
                return step;
            }
            long cost = nodes.cost(current);
            locator.expand(currentRow, currentCol, cost, nodes.jump(current));
            if (!isPlain && priced.containsOrBorders(currentRow, currentCol)) {
                steps.expand(currentRow, currentCol, cost, backwards);
            }
            if (!links.isEmpty()) {
                followLinks(cost);
            }
            if (queue.isEmpty()) {
                state = SearchState.EXHAUSTED;
                return step;
            }
        }
        return most;
    }

    /** A sweep may land in a wall, which does no harm; but it must not enter a priced cell for its length alone. */
    @Override
    public void land(int imageRow, int imageCol, long length, int ways) {
        if (isPlain || !priced.contains(rows.wrap(imageRow), cols.wrap(imageCol))) {
            reach(imageRow, imageCol, length, ways);
        }
    }

    /** Queues a cell that the current node has led to, and the ways on from it, unless it is known as cheaply. */
    private void reach(int imageRow, int imageCol, long length, int ways) {
        int row = rows.wrap(imageRow);
        int col = cols.wrap(imageCol);
        int node = nodes.improve(
                row, col, length, current, PackedJump.of(ways, imageRow - currentRow, imageCol - currentCol));
        if (node != JumpPointPool.NONE) {
            queue.offer(node, length + estimate(row, col));
        }
    }

    private long estimate(int row, int col) {
        long length = heuristic.estimate(row, col);
        if (isPlain) {
            return length;
        }
        return links.isEmpty()
                ? priced.leastCost(length, row, col, heuristic.aimRow(), heuristic.aimCol(), metric)
                : (long) (priced.least() * (double) length);
    }

    @Override
    public SearchState state() {
        return state;
    }

    @Override
    public Cell current() {
        return new Cell(currentRow, currentCol);
    }

    @Override
    public long reached() {
        return nodes.count();
    }

    @Override
    public long bytes() {
        return (long) nodes.count() * JumpPointPool.BYTES_EACH + (overlay == null ? 0 : overlay.bytes());
    }

    @Override
    public PricedPath path() {
        return tracer.trace(nodes, current, links, !backwards);
    }

    private void aimAt(int row, int col) {
        locator.aimAt(row, col);
        heuristic.aimAt(row, col, links, priced.least());
    }

    private TileWindow currentTiles() {
        if (closed.isEmpty() && marked.isEmpty()) {
            return tiles.get();
        }
        overlay = overlay != null ? overlay : new TileOverlay(graph.ground(), tiles.get());
        overlay.show(tiles.get(), closed, marked);
        return overlay;
    }

    @SuppressWarnings("ReferenceEquality")
    private void indexWalls() {
        WallIndex now = tiles.get().walls(nodes.count());
        // An index of the closed and marked cells is made for each search, so that too must cost little beside it.
        if (now != walls) {
            walls = nodes.count() > closed.count() + marked.count() ? now : null;
            locator.walls = walls == null
                    ? null
                    : walls.with(closed.and(marked), graph.ground().moverSize());
        }
    }

    private void followLinks(long cost) {
        for (GridLink link : links.from(currentRow, currentCol)) {
            // A sweep may land in a wall.
            if (graph.isOpen(currentRow, currentCol)
                    && graph.isOpen(link.to().row(), link.to().col())) {
                reach(link.to().row(), link.to().col(), cost + link.length(), Way.ALL | PackedJump.BY_LINK);
            }
        }
    }
}
