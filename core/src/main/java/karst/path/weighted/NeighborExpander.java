package karst.path.weighted;

import java.util.stream.IntStream;
import karst.grid.Way;
import karst.heap.WaveQueue;
import karst.path.cost.PageTable;
import karst.path.cost.StepCosts;
import karst.path.grid.StepGraph;
import karst.path.step.GridLink;
import karst.path.step.Heuristic;
import karst.path.step.LinkTable;
import karst.path.step.Neighborhood;
import karst.path.step.Step;
import karst.path.step.StepRule;
import org.jspecify.annotations.Nullable;

/**
 * Expands cells for a {@link GridAStar}: offers each neighbour a distance, and queues those that take it. Cells are
 * given as <em>places</em>: a page's number, and then the cell's index there.
 *
 * <p>It is fastest <em>inward</em>: spreading from the goals, against the way that the mover goes. Then all the steps
 * out of a cell are paid at that cell's cost, so there are only two new distances to compare eight neighbours with.
 * And where the order need not be exact there are only two keys, since a step lowers the heuristic by at most its
 * length. With step costs those distances are lower bounds, which spare most calls of the user's code.
 */
final class NeighborExpander {
    private static final int SIDE = PageTable.SIDE;

    /** What each step adds to an index within a page. */
    private static final int[] OFFSETS = IntStream.range(0, Step.ADJACENT)
            .map(step -> Step.down(step) * SIDE + Step.across(step))
            .toArray();

    private final StepRule rule;
    private final Neighborhood moves;
    private final @Nullable StepCosts stepCosts;
    private final NodePages pages;
    private final WaveQueue queue;
    private final Heuristic heuristic;
    private final @Nullable CanonicalRuns runs;

    // What the heuristic takes the length of a step to be if it changes both row and column, and what the costs of a
    // cell must be multiplied by for the least that a straight step and such a one can cost.
    private final double slantedLength;
    private final double leastStraight;
    private final double leastSlanted;

    /** For each shift of a cell and each set of walls in the four ways, the steps that pass them. */
    private final int[] stepsPastWalls = new int[2 << Way.COUNT];

    /** The place that each step of the cell being expanded leads to. */
    private final int[] around = new int[Step.COUNT];

    private final long[] gathered = new long[3 * SIDE];
    private LinkTable links = LinkTable.NONE;
    private boolean inward;
    private boolean roughOrder;

    /** What the heuristic takes a step to cost; zero makes this Dijkstra's algorithm. */
    private double heuristicWeight;

    private int latest;

    NeighborExpander(StepGraph graph, NodePages pages, WaveQueue queue) {
        this.rule = graph.rule();
        this.moves = graph.moves();
        this.stepCosts = graph.stepCosts();
        this.pages = pages;
        this.queue = queue;
        this.heuristic = new Heuristic(graph.lowerBounds());
        boolean mayRun = graph.isUnweighted() && moves.shape() != Neighborhood.Shape.DIAMOND;
        this.runs = mayRun ? new CanonicalRuns(graph.passable(), pages) : null;
        this.slantedLength = (double) graph.lowerBounds().diagonal();
        this.leastStraight = (stepCosts == null ? 1 : stepCosts.least()) * Neighborhood.STRAIGHT;
        this.leastSlanted = (stepCosts == null ? 1 : stepCosts.least()) * slantedLength;
        for (int line = 0; line < 2; line++) {
            for (int walls = 0; walls <= Way.ALL; walls++) {
                stepsPastWalls[moves.shiftOf(line, line) << Way.COUNT | walls] = rule.openSteps(line, line, walls);
            }
        }
    }

    void begin(boolean isInward, boolean inExactOrder) {
        inward = isInward;
        roughOrder = isInward && !inExactOrder && moves.shape() != Neighborhood.Shape.DIAMOND;
        links = isInward ? pages.links().reversed() : pages.links();
        heuristicWeight = 0;
    }

    void aimAt(int row, int col, double least) {
        heuristic.aimAt(row, col, links, least);
        heuristicWeight = least;
    }

    /**
     * Expands those of some places that have not been since they last improved, and returns how many that is.
     *
     * @param prunes whether {@link CanonicalRuns} may stand in for expansions, if they suit the graph
     */
    int spread(int[] places, int from, int to, boolean prunes) {
        CanonicalRuns pruning = prunes ? runs : null;
        int expanded = 0;
        for (int at = from; at < to; at++) {
            int place = places[at];
            NodePage page = pages.of(place);
            int index = NodePages.indexOf(place);
            long node = page.nodes[index];
            if ((node & PackedNode.EXPANDED) == 0) {
                page.nodes[index] = node | PackedNode.EXPANDED;
                page.touched = true;
                expanded++;
                latest = place;
                if (pruning != null && pruning.startsRun(page, index, node)) {
                    enqueue(pruning.run(page, index, node));
                } else if (roughOrder && page.isRegular(index)) {
                    expandRegular(page, place, PackedNode.distance(node));
                } else {
                    expand(page, index, PackedNode.distance(node));
                }
            }
        }
        return expanded;
    }

    /** Queues a cell, unless its place is negative. */
    void enqueue(int place) {
        if (place >= 0) {
            queue.add(place, keyOf(place));
        }
    }

    /** Returns a cell's distance plus its heuristic. */
    double keyOf(int place) {
        NodePage page = pages.of(place);
        int index = NodePages.indexOf(place);
        return PackedNode.distance(page.nodes[index]) + heuristic(page.rowOf(index), page.colOf(index));
    }

    /** Returns the place that was expanded last. */
    int latest() {
        return latest;
    }

    double heuristic(int row, int col) {
        return heuristicWeight == 0 ? 0 : heuristicWeight * (double) heuristic.estimate(row, col);
    }

    /**
     * Returns the heuristic and a trifle for the straight line, so that of cells that tie, the most direct is least.
     */
    double remoteness(int row, int col) {
        double down = row - heuristic.aimRow();
        double across = col - heuristic.aimCol();
        return heuristic(row, col) + heuristicWeight * (Math.abs(down) + Math.abs(across));
    }

    /** Expands a cell whose steps all lead to the cells around it. Those at the edge of a page are gathered first. */
    private void expandRegular(NodePage page, int place, double distance) {
        int index = NodePages.indexOf(place);
        int row = page.rowOf(index);
        int col = page.colOf(index);
        double cost = page.costs.get(index);
        long straight = PackedNode.of(distance + cost * leastStraight);
        long slanted = PackedNode.of(distance + cost * leastSlanted);
        boolean isInner = isInner(index);
        long[] nodes = isInner ? page.nodes : gather(page, index);
        int better = betterSteps(nodes, isInner ? index : SIDE + 1, moves.shiftOf(row, col), straight, slanted);
        if (better == 0) {
            return;
        }
        double key = distance + heuristic(row, col);
        if (stepCosts != null) {
            priceSteps(stepCosts, page, place, better, distance, key);
            return;
        }
        int straightBucket = queue.bucketOf(cost * leastStraight - heuristicWeight * Neighborhood.STRAIGHT + key);
        int slantedBucket = queue.bucketOf(cost * leastSlanted - heuristicWeight * slantedLength + key);
        if (slantedBucket == WaveQueue.BEYOND || straightBucket == WaveQueue.BEYOND) {
            expand(page, index, distance);
            return;
        }
        for (; better != 0; better &= better - 1) {
            int step = Integer.numberOfTrailingZeros(better) & (Step.ADJACENT - 1);
            int ifSlanted = -(step / Way.COUNT);
            int next = isInner ? place + OFFSETS[step] : around[step];
            (isInner ? nodes : pages.of(next).nodes)[NodePages.indexOf(next)] =
                    (straight + ((slanted - straight) & ifSlanted)) | step;
            queue.addTo(straightBucket + ((slantedBucket - straightBucket) & ifSlanted), next);
        }
    }

    private static boolean isInner(int index) {
        return ((index + 1) & (SIDE - 2)) * ((index + SIDE) & (SIDE * (SIDE - 2))) != 0;
    }

    /** Returns the nodes of a cell's neighbours, laid out as within a page, and notes their places. */
    private long[] gather(NodePage page, int index) {
        for (int rest = moves.stepsAt(page.rowOf(index), page.colOf(index)); rest != 0; rest &= rest - 1) {
            int step = Integer.numberOfTrailingZeros(rest);
            int line = (index >> PageTable.SHIFT) + Step.down(step);
            int column = (index & PageTable.MASK) + Step.across(step);
            NodePage there = pages.beside(page, line, column);
            around[step] = there.placeOf(PageTable.indexOf(line, column));
            gathered[SIDE + 1 + OFFSETS[step]] = there.nodes[PageTable.indexOf(line, column)];
        }
        return gathered;
    }

    /** Offers some neighbours what the user's code says that their steps into a cell cost. */
    private void priceSteps(StepCosts source, NodePage page, int place, int steps, double distance, double key) {
        int index = NodePages.indexOf(place);
        int row = page.rowOf(index);
        int col = page.colOf(index);
        boolean isInner = isInner(index);
        double cost = page.costs.get(index) * Neighborhood.STRAIGHT;
        double leastKey = key - heuristicWeight * Neighborhood.STRAIGHT;
        for (int rest = steps; rest != 0; rest &= rest - 1) {
            int step = Integer.numberOfTrailingZeros(rest) & (Step.ADJACENT - 1);
            // The cell costs more than 0, or the order would be exact.
            double rise = cost * source.get(row + Step.down(step), col + Step.across(step), row, col);
            long node = PackedNode.of(distance + rise);
            int next = isInner ? place + OFFSETS[step] : around[step];
            long[] nodes = isInner ? page.nodes : pages.of(next).nodes;
            if (PackedNode.compare(node, nodes[NodePages.indexOf(next)]) < 0) {
                nodes[NodePages.indexOf(next)] = node | step;
                queue.add(next, leastKey + rise);
            }
        }
    }

    /** Which neighbours improve cannot be predicted, so all are compared without a branch, each giving a bit. */
    private int betterSteps(long[] nodes, int index, int shift, long straight, long slanted) {
        long northWest = nodes[index - SIDE - 1];
        long southEast = nodes[index + SIDE + 1];
        long north = nodes[index - SIDE];
        long east = nodes[index + 1];
        long south = nodes[index + SIDE];
        long west = nodes[index - 1];
        long better = PackedNode.compare(slanted, northWest) >>> 63;
        better = 2 * better + (PackedNode.compare(slanted, nodes[index + SIDE - 1]) >>> 63);
        better = 2 * better + (PackedNode.compare(slanted, southEast) >>> 63);
        better = 2 * better + (PackedNode.compare(slanted, nodes[index - SIDE + 1]) >>> 63);
        better = 2 * better + (PackedNode.compare(straight, west) >>> 63);
        better = 2 * better + (PackedNode.compare(straight, south) >>> 63);
        better = 2 * better + (PackedNode.compare(straight, east) >>> 63);
        better = 2 * better + (PackedNode.compare(straight, north) >>> 63);
        long walls = 8 * (west >>> 63) + 4 * (south >>> 63) + 2 * (east >>> 63) + (north >>> 63);
        return (int) better & stepsPastWalls[shift << Way.COUNT | (int) walls];
    }

    /** Does the same for any cell, in either direction, with exact keys. */
    private void expand(NodePage page, int index, double distance) {
        int row = page.rowOf(index);
        int col = page.colOf(index);
        double own = inward ? page.costs.get(index) : 0;
        if (own == Double.POSITIVE_INFINITY) {
            return;
        }
        long atBest = PackedNode.of(distance + own * leastStraight);
        int closed = 0;
        int better = 0;
        for (int rest = moves.stepsAt(row, col); rest != 0; rest &= rest - 1) {
            int step = Integer.numberOfTrailingZeros(rest);
            int nextRow = rule.rowAfter(row, step);
            int nextCol = rule.colAfter(col, step);
            NodePage there = pages.near(page, nextRow, nextCol);
            long node = there.nodes[PageTable.indexOf(nextRow, nextCol)];
            around[step] = there.placeOf(PageTable.indexOf(nextRow, nextCol));
            closed |= (int) (node >>> 63) << step;
            better |= (int) (PackedNode.compare(atBest, node) >>> 63) << step;
        }
        for (better &= rule.openSteps(row, col, closed); better != 0; better &= better - 1) {
            int step = Integer.numberOfTrailingZeros(better);
            NodePage there = pages.of(around[step]);
            int next = NodePages.indexOf(around[step]);
            double cost = inward ? own : there.costs.get(next);
            double length = lengthOf(step, row, col, there.rowOf(next), there.colOf(next));
            offer(there, next, distance + StepGraph.product(cost, length), step);
        }
        if (!links.isEmpty()) {
            followLinks(row, col, distance);
        }
    }

    private double lengthOf(int step, int row, int col, int nextRow, int nextCol) {
        if (stepCosts == null) {
            return (double) moves.lengthOf(step);
        }
        double cost = inward ? stepCosts.get(nextRow, nextCol, row, col) : stepCosts.get(row, col, nextRow, nextCol);
        return cost * Neighborhood.STRAIGHT;
    }

    private void followLinks(int row, int col, double distance) {
        for (GridLink link : links.from(row, col)) {
            NodePage there = pages.linkedTo(link.to());
            int next = PageTable.indexOf(link.to().row(), link.to().col());
            if (there != null && offer(there, next, distance + link.cost() * Neighborhood.STRAIGHT, Step.LINK)) {
                pages.keepLink(link);
            }
        }
    }

    private boolean offer(NodePage page, int index, double distance, int step) {
        long node = PackedNode.of(distance);
        boolean improves = PackedNode.compare(node, page.nodes[index]) < 0;
        if (improves) {
            page.nodes[index] = node | step;
            queue.add(page.placeOf(index), PackedNode.distance(node) + heuristic(page.rowOf(index), page.colOf(index)));
        }
        return improves;
    }
}
