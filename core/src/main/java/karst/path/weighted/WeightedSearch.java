package karst.path.weighted;

import karst.maze.Cell;
import karst.path.cost.PageTable;
import karst.path.grid.CellList;
import karst.path.grid.CompressedPath;
import karst.path.grid.PricedPath;
import karst.path.grid.SearchAlgorithm;
import karst.path.grid.SearchState;
import karst.path.grid.StepGraph;

/**
 * The cell-by-cell search, by {@link GridAStar}. It serves terrain, hexes and diamonds, and the textbook algorithms
 * that users watch.
 */
public final class WeightedSearch implements SearchAlgorithm {
    /** The order in which cells are expanded. */
    public enum Order {
        /** A*, in whatever direction and order are fastest. */
        FASTEST,

        /** A* as in the textbook: from the start, and strictly by cost plus heuristic. */
        A_STAR,

        /** The same without a heuristic. */
        DIJKSTRA
    }

    private final StepGraph graph;
    private final Order order;
    private final NodePages pages;
    private final GridAStar search;
    private final CompressedPath.Builder path;
    private final ShortestPathTree tree;

    private SearchState state = SearchState.EXHAUSTED;

    /** The goals that an inward search spreads from, and how many of them it has read the ground for. */
    private CellList sources = new CellList();

    private int seeded;
    private boolean inward;
    private int endRow;
    private int endCol;

    public WeightedSearch(StepGraph graph, Order order) {
        this.graph = graph;
        this.order = order;
        this.pages = new NodePages(graph);
        this.search = new GridAStar(graph, pages);
        this.path = new CompressedPath.Builder(graph.moves());
        this.tree = new ShortestPathTree(graph, pages);
    }

    @Override
    public void begin(Cell start, CellList goals) {
        double least = graph.least();
        state = SearchState.RUNNING;
        inward = order == Order.FASTEST || goals.count() > 1;
        endRow = inward ? start.row() : goals.row(0);
        endCol = inward ? start.col() : goals.col(0);
        pages.clear();
        search.begin(inward, order == Order.FASTEST ? least : 0);
        search.aimAt(endRow, endCol, order == Order.DIJKSTRA ? 0 : least);
        if (order == Order.FASTEST) {
            search.prune();
        }
        sources = goals;
        seeded = inward ? 0 : goals.count();
        if (!inward) {
            search.seed(start.row(), start.col(), 0);
        }
    }

    @Override
    public int advance(int steps) {
        if (seeded < sources.count()) {
            // Each may take a page of its own, so the caller must get to check its budget in between.
            search.seed(sources.row(seeded), sources.col(seeded), 0);
            seeded++;
            return 0;
        }
        long[] nodes = pages.at(endRow, endCol).nodes;
        int end = PageTable.indexOf(endRow, endCol);
        int expanded = 0;
        while (expanded < steps) {
            if (PackedNode.isReached(nodes[end]) && !search.mayBeat(PackedNode.distance(nodes[end]))) {
                state = SearchState.ARRIVED;
                return expanded + 1;
            }
            if (!search.isRunning()) {
                state = SearchState.EXHAUSTED;
                break;
            }
            expanded += search.advance(steps - expanded);
        }
        return expanded;
    }

    @Override
    public SearchState state() {
        return state;
    }

    @Override
    public Cell current() {
        return state == SearchState.ARRIVED ? new Cell(endRow, endCol) : search.current();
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
        tree.straightenFrom(endRow, endCol, inward);
        return tree.trace(endRow, endCol, !inward, path);
    }
}
