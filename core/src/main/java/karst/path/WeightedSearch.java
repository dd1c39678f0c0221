package karst.path;

import karst.maze.Cell;
import org.jspecify.annotations.Nullable;

/**
 * A search by {@link GridAStar}: the one for terrain costs, and the two of the textbooks, which are there to be watched.
 */
final class WeightedSearch implements SearchAlgorithm {
    /** The order in which cells are expanded. */
    enum Order {
        /** A*, in whatever direction and order are fastest. */
        FASTEST,

        /** A* as in the textbook: from the start, and strictly by cost plus heuristic. */
        A_STAR,

        /** The same without a heuristic. */
        DIJKSTRA
    }

    private final @Nullable MoverCosts costs;
    private final Order order;
    private final NodePages pages;
    private final GridAStar flood;
    private final CompressedPath.Builder legs = new CompressedPath.Builder();

    private SearchState state = SearchState.EXHAUSTED;

    /** The goals that an inward search spreads from, and how many of them it has read the ground for. */
    private CellList sources = new CellList();

    private int seeded;
    private boolean inward;
    private int endRow;
    private int endCol;

    WeightedSearch(Neighborhood moves, ClearanceView ground, @Nullable MoverCosts costs, Order order) {
        this.costs = costs;
        this.order = order;
        this.pages = new NodePages(ground, costs);
        this.flood = new GridAStar(moves, pages);
    }

    @Override
    public void begin(Cell start, CellList goals) {
        double least = costs == null ? 1 : costs.least();
        state = SearchState.RUNNING;
        inward = order == Order.FASTEST || goals.count() > 1;
        endRow = inward ? start.row() : goals.row(0);
        endCol = inward ? start.col() : goals.col(0);
        pages.clear();
        flood.begin(inward, order == Order.FASTEST ? least : 0);
        flood.aimAt(endRow, endCol, order == Order.DIJKSTRA ? 0 : least);
        sources = goals;
        seeded = inward ? 0 : goals.count();
        if (!inward) {
            flood.seed(start.row(), start.col(), 0);
        }
    }

    @Override
    public int advance(int steps) {
        if (seeded < sources.count()) {
            // Each may take a page of its own, so the caller must get to check its budget in between.
            flood.seed(sources.row(seeded), sources.col(seeded), 0);
            seeded++;
            return 0;
        }
        long[] marks = pages.at(endRow, endCol).marks;
        int end = PageTable.indexOf(endRow, endCol);
        int expanded = 0;
        while (expanded < steps) {
            if (PackedNode.isReached(marks[end]) && !flood.mayBeat(PackedNode.distance(marks[end]))) {
                state = SearchState.ARRIVED;
                return expanded + 1;
            }
            if (!flood.isRunning()) {
                state = SearchState.EXHAUSTED;
                break;
            }
            expanded += flood.advance(steps - expanded);
        }
        return expanded;
    }

    @Override
    public SearchState state() {
        return state;
    }

    @Override
    public Cell current() {
        return state == SearchState.ARRIVED ? new Cell(endRow, endCol) : flood.current();
    }

    @Override
    public long reached() {
        return flood.reached();
    }

    @Override
    public long bytes() {
        return flood.bytes();
    }

    @Override
    public PricedPath path() {
        return pages.trace(endRow, endCol, !inward, legs);
    }
}
