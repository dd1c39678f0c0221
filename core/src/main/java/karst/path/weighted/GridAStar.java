package karst.path.weighted;

import karst.heap.WaveQueue;
import karst.maze.Cell;
import karst.path.cost.PageTable;
import karst.path.grid.StepGraph;
import karst.path.step.Neighborhood;
import karst.path.step.Step;

/**
 * Dijkstra's algorithm or A*, cell by cell, over any terrain. Distances are in the units of {@link
 * Neighborhood#STRAIGHT}, which keeps them exact while costs are whole numbers.
 *
 * <p>Cells are expanded in the waves of a {@link WaveQueue}. On open ground a great many of them tie, and waves would
 * fill the whole parallelogram between the ends. So now and then the best cell <em>dives</em>: it follows ties toward
 * the aim for as long as there are any.
 */
public final class GridAStar {
    private static final int NONE = -1;
    private static final int WAVES_PER_DIVE = 16;
    private static final int BUCKETS_PER_STEP = 2;

    private final NodePages pages;
    private final NeighborExpander expander;
    private final WaveQueue queue = new WaveQueue();

    private int wavesPerDive;
    private boolean aimed;
    private boolean prunes;

    /** The wave being expanded, and the part of it that is still to come. */
    private int[] wave = {};

    private int next;
    private int end;

    /** Holds the place that dives, or NONE. */
    private final int[] diver = {NONE};

    public GridAStar(StepGraph graph, NodePages pages) {
        this.pages = pages;
        this.expander = new NeighborExpander(graph, pages, queue);
    }

    /**
     * Begins a search over what the pages hold.
     *
     * @param isInward see {@link NeighborExpander}
     * @param least no step costs less. With zero, cells are expanded strictly in order, which is slower
     */
    public void begin(boolean isInward, double least) {
        queue.clear(least * Neighborhood.STRAIGHT / BUCKETS_PER_STEP);
        expander.begin(isInward, least == 0);
        wavesPerDive = least == 0 ? 1 : WAVES_PER_DIVE;
        aimed = false;
        prunes = false;
        next = 0;
        end = 0;
        diver[0] = NONE;
    }

    /** Lets a search over pages that were just cleared use {@link CanonicalRuns}. It then expands far fewer cells. */
    public void prune() {
        prunes = true;
    }

    /** Draws the search toward a cell, given a cost that none is below. */
    void aimAt(int row, int col, double least) {
        expander.aimAt(row, col, least);
        aimed = least > 0;
    }

    /** Makes a cell a source, unless it is a wall or is known to be as near. */
    public void seed(int row, int col, double distance) {
        NodePage page = pages.at(row, col);
        int index = PageTable.indexOf(row, col);
        if (PackedNode.compare(PackedNode.of(distance), page.nodes[index]) < 0) {
            page.nodes[index] = PackedNode.of(distance) | Step.NONE;
            enqueue(page.placeOf(index));
        }
    }

    /** Queues a cell whose node the caller has improved. */
    public void enqueue(int place) {
        expander.enqueue(place);
    }

    /** Tells whether some cell is still to be expanded. */
    boolean isRunning() {
        return next < end || queue.seek();
    }

    /** Tells whether a cell still to be expanded may have a distance, heuristic included, that is below a given one. */
    public boolean mayBeat(double distance) {
        double bar = distance * (1 - PackedNode.ROUNDING);
        if (!isRunning() || queue.floor() >= bar) {
            return false;
        }
        return next < end || queue.ceiling() < bar || expander.keyOf(mostPromising()) < bar;
    }

    /** Expands up to so many cells of a running search, and returns how many. That may be none. */
    public int advance(int most) {
        if (diver[0] != NONE) {
            return dive();
        }
        if (next == end) {
            end = queue.size();
            next = 0;
            boolean dives = aimed && (queue.wavesFromBucket() + 1) % wavesPerDive == 0;
            diver[0] = dives ? mostPromising() : NONE;
            wave = queue.takeWave();
            return 0;
        }
        int from = next;
        next += Math.min(most, end - from);
        return expander.spread(wave, from, next, prunes);
    }

    /** Returns a cell that the latest advance expanded. */
    Cell current() {
        NodePage page = pages.of(expander.latest());
        int index = NodePages.indexOf(expander.latest());
        return new Cell(page.rowOf(index), page.colOf(index));
    }

    /** Returns how many times a cell has been queued. */
    long reached() {
        return queue.added();
    }

    public long bytes() {
        return pages.bytes() + queue.bytes();
    }

    private int dive() {
        int place = diver[0];
        double tie = expander.keyOf(place) * (1 + PackedNode.ROUNDING);
        int queued = queue.size();
        int expanded = expander.spread(diver, 0, 1, false);
        diver[0] = NONE;
        for (int index = queued; index < queue.size(); index++) {
            int offered = queue.peek(index);
            boolean ties = expander.keyOf(offered) <= tie && heuristic(offered) > 0;
            if (ties && (diver[0] == NONE || remoteness(offered) <= remoteness(diver[0]))) {
                diver[0] = offered;
            }
        }
        return expanded;
    }

    /** Returns the place of the current bucket with the lowest key, and of those the nearest to the aim. */
    private int mostPromising() {
        int best = queue.peek(0);
        double bestKey = Double.POSITIVE_INFINITY;
        for (int index = 0; index < queue.size(); index++) {
            int place = queue.peek(index);
            double key = expander.keyOf(place);
            boolean ties = key <= bestKey * (1 + PackedNode.ROUNDING);
            if (ties
                    && isFresh(place)
                    && (key < bestKey * (1 - PackedNode.ROUNDING) || remoteness(place) < remoteness(best))) {
                best = place;
                bestKey = key;
            }
        }
        return best;
    }

    private boolean isFresh(int place) {
        return (pages.of(place).nodes[NodePages.indexOf(place)] & PackedNode.EXPANDED) == 0;
    }

    private double remoteness(int place) {
        NodePage page = pages.of(place);
        int index = NodePages.indexOf(place);
        return expander.remoteness(page.rowOf(index), page.colOf(index));
    }

    private double heuristic(int place) {
        NodePage page = pages.of(place);
        int index = NodePages.indexOf(place);
        return expander.heuristic(page.rowOf(index), page.colOf(index));
    }
}
