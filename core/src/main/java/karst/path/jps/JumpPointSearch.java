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
 * for plain squares. For several goals it starts from all of them and aims at the start, against the links.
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
    private @Nullable TileOverlay overlay;

    private SearchState state = SearchState.EXHAUSTED;
    private boolean backwards;
    private LinkTable links = LinkTable.NONE;
    private SortedCells occupied = SortedCells.NONE;

    /** The node being expanded, and its cell. */
    private int current;

    private int currentRow;
    private int currentCol;

    /** Takes a graph that it {@link #suits}, and what gives the tiles of the maze as it is now. */
    public JumpPointSearch(StepGraph graph, Supplier<JumpTileCache> tiles) {
        // Jumps need a diagonal to be the dearer step. A trifle makes it so, and picks the route with the fewest.
        GridMetric exact = graph.rule().metric();
        GridMetric metric = graph.moves().isUniform() ? exact.withDiagonal(Neighborhood.STRAIGHT + 1) : exact;
        this.graph = graph;
        this.rows = graph.rule().rows();
        this.cols = graph.rule().cols();
        this.tiles = tiles;
        this.heuristic = new Heuristic(metric);
        this.locator = JumpPointLocator.of(graph.rule(), metric.diagonal(), tiles.get(), this);
        this.tracer = new JumpPathTracer(graph.rule());
    }

    /** Tells whether a graph's cells are squares, and its steps cost their lengths. */
    public static boolean suits(StepGraph graph) {
        return graph.isUnweighted() && graph.moves().isSquare();
    }

    @Override
    public void begin(Cell start, CellList goals) {
        begin(start, goals, graph.occupied().cells());
    }

    /** Begins a search that may pass all occupied cells but some. */
    void begin(Cell start, CellList goals, SortedCells avoided) {
        occupied = avoided;
        nodes.clear();
        queue.clear();
        if (overlay != null) {
            overlay.trim();
        }
        state = SearchState.RUNNING;
        current = JumpPointPool.NONE;
        backwards = goals.count() > 1;
        links = backwards ? graph.links().reversed() : graph.links();
        if (backwards) {
            aimAt(start.row(), start.col());
            for (int goal = 0; goal < goals.count(); goal++) {
                land(goals.row(goal), goals.col(goal), 0, Way.ALL);
            }
        } else {
            aimAt(goals.row(0), goals.col(0));
            land(start.row(), start.col(), 0, Way.ALL);
        }
    }

    @Override
    public int advance(int steps) {
        locator.tiles = currentTiles();
        for (int step = 1; step <= steps; step++) {
            current = queue.poll();
            currentRow = nodes.row(current);
            currentCol = nodes.col(current);
            if (currentRow == heuristic.aimRow() && currentCol == heuristic.aimCol()) {
                state = SearchState.ARRIVED;
                return step;
            }
            long cost = nodes.cost(current);
            locator.expand(currentRow, currentCol, cost, nodes.jump(current));
            if (!links.isEmpty()) {
                followLinks(cost);
            }
            if (queue.isEmpty()) {
                state = SearchState.EXHAUSTED;
                return step;
            }
        }
        return steps;
    }

    /** Queues a cell that the current node has led to, and the ways on from it, unless it is known as cheaply. */
    @Override
    public void land(int imageRow, int imageCol, long length, int ways) {
        int row = rows.wrap(imageRow);
        int col = cols.wrap(imageCol);
        int node = nodes.improve(
                row, col, length, current, PackedJump.of(ways, imageRow - currentRow, imageCol - currentCol));
        if (node != JumpPointPool.NONE) {
            queue.offer(node, length + heuristic.estimate(row, col));
        }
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
        heuristic.aimAt(row, col, links, 1);
    }

    private TileWindow currentTiles() {
        if (links.isEmpty() && occupied.isEmpty()) {
            return tiles.get();
        }
        overlay = overlay != null ? overlay : new TileOverlay(graph.ground(), tiles.get());
        overlay.show(tiles.get(), occupied, links.starts());
        return overlay;
    }

    private void followLinks(long cost) {
        for (GridLink link : links.from(currentRow, currentCol)) {
            // A sweep may land in a wall.
            if (graph.isOpen(currentRow, currentCol)
                    && graph.isOpen(link.to().row(), link.to().col())) {
                land(link.to().row(), link.to().col(), cost + link.length(), Way.ALL | PackedJump.BY_LINK);
            }
        }
    }
}
