package karst.path.weighted;

import karst.maze.Area;
import karst.maze.Cell;
import karst.path.cost.PageTable;
import karst.path.grid.CellList;
import karst.path.grid.CompressedPath;
import karst.path.grid.PricedPath;
import karst.path.grid.SearchAlgorithm;
import karst.path.grid.SearchState;
import karst.path.grid.StepGraph;
import karst.path.step.GridMetric;

/**
 * Dijkstra's algorithm over all that a mover can reach, which arrives at the cell of those that is nearest to a goal.
 * It is the last resort, for graphs whose regions cannot be labelled, such as those with one-way steps.
 */
public final class FloodSearch implements SearchAlgorithm {
    private final StepGraph graph;
    private final GridMetric metric;
    private final NodePages pages;
    private final GridAStar search;
    private CellList goals = new CellList();
    private Area goalBounds = new Area(0, 0, 0, 0);
    private SearchState state = SearchState.EXHAUSTED;

    // How many pages have been looked through since the flood ended; and their nearest cell, with its gap to a goal.
    private int scanned;
    private Cell nearest = new Cell(0, 0);
    private long nearestGap;
    private long nearestNode;

    public FloodSearch(StepGraph graph) {
        this.graph = graph;
        this.metric = graph.rule().metric();
        this.pages = new NodePages(graph);
        this.search = new GridAStar(graph, pages);
    }

    @Override
    public void begin(Cell start, CellList wanted) {
        goals = wanted;
        goalBounds = wanted.bounds();
        state = SearchState.RUNNING;
        scanned = 0;
        nearestGap = Long.MAX_VALUE;
        pages.clear();
        search.begin(false, graph.least());
        search.seed(start.row(), start.col(), 0);
    }

    @Override
    public int advance(int steps) {
        if (search.isRunning()) {
            return search.advance(steps);
        }
        if (scanned < pages.count()) {
            scan(pages.numbered(scanned++));
        } else {
            state = nearestGap == Long.MAX_VALUE ? SearchState.EXHAUSTED : SearchState.ARRIVED;
        }
        return 0;
    }

    private void scan(NodePage page) {
        boolean mayBeNearer = metric.between(page.area(), goalBounds) <= nearestGap;
        for (int index = 0; index < PageTable.CELLS && mayBeNearer; index++) {
            long node = page.nodes[index];
            if (PackedNode.isReached(node)) {
                long gap = goals.leastDistance(page.rowOf(index), page.colOf(index), metric);
                if (gap < nearestGap || (gap == nearestGap && node < nearestNode)) {
                    nearest = new Cell(page.rowOf(index), page.colOf(index));
                    nearestGap = gap;
                    nearestNode = node;
                }
            }
        }
    }

    @Override
    public SearchState state() {
        return state;
    }

    @Override
    public Cell current() {
        return search.current();
    }

    @Override
    public long reached() {
        return search.reached();
    }

    @Override
    public long bytes() {
        return search.bytes();
    }

    @Override
    public PricedPath path() {
        ShortestPathTree tree = new ShortestPathTree(graph, pages);
        tree.straightenFrom(nearest.row(), nearest.col(), false);
        return tree.trace(nearest.row(), nearest.col(), true, new CompressedPath.Builder(graph.moves()));
    }
}
