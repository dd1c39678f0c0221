package karst.path.weighted;

import java.util.stream.IntStream;
import karst.grid.Way;
import karst.heap.WaveQueue;
import karst.path.cost.PageTable;
import karst.path.grid.Neighborhood;
import karst.path.grid.Step;

/**
 * Expands cells for a {@link GridAStar}: offers each neighbour a distance, and queues those that take it. Cells are
 * given as <em>places</em>: a page's number, and then the cell's index there.
 *
 * <p>It is fastest <em>inward</em>: spreading from the goals, against the way that the mover goes. Then all the steps
 * out of a cell are paid at that cell's cost, so there are only two new distances to compare eight neighbours with.
 * And where the order need not be exact there are only two keys, since a step lowers the heuristic by at most its
 * length.
 */
final class NeighborExpander {
    private static final int SIDE = PageTable.SIDE;

    /** What each step adds to an index within a page. */
    private static final int[] OFFSETS = IntStream.range(0, Step.COUNT)
            .map(step -> Step.down(step) * SIDE + Step.across(step))
            .toArray();

    private final Neighborhood moves;
    private final int allowedSteps;
    private final NodePages pages;
    private final WaveQueue queue;

    /** The nodes around a cell at the edge of its page, laid out as within one. */
    private final long[] gathered = new long[3 * SIDE];

    private boolean inward;
    private boolean roughOrder;
    private int aimRow;
    private int aimCol;

    /** What the heuristic takes a step to cost; zero makes this Dijkstra's algorithm. */
    private double heuristicWeight;

    private int latest;

    NeighborExpander(Neighborhood moves, NodePages pages, WaveQueue queue) {
        this.moves = moves;
        this.allowedSteps = (1 << moves.steps()) - 1;
        this.pages = pages;
        this.queue = queue;
    }

    void begin(boolean isInward, boolean inExactOrder) {
        inward = isInward;
        roughOrder = isInward && !inExactOrder;
        heuristicWeight = 0;
    }

    void aimAt(int row, int col, double least) {
        aimRow = row;
        aimCol = col;
        heuristicWeight = least;
    }

    /** Expands those of some places that have not been since they last improved, and returns how many that is. */
    int spread(int[] places, int from, int to) {
        int expanded = 0;
        for (int at = from; at < to; at++) {
            int place = places[at];
            NodePage page = pages.of(place);
            int index = NodePages.indexOf(place);
            long node = page.nodes[index];
            if ((node & PackedNode.EXPANDED) == 0) {
                page.nodes[index] = node | PackedNode.EXPANDED;
                expanded++;
                latest = place;
                if (roughOrder && isInner(index)) {
                    expandInner(page, place, PackedNode.distance(node));
                } else {
                    expand(page, index, PackedNode.distance(node));
                }
            }
        }
        return expanded;
    }

    /** Returns the place that was expanded last. */
    int latest() {
        return latest;
    }

    double heuristic(int row, int col) {
        return heuristicWeight * (double) moves.openLength(row - aimRow, col - aimCol);
    }

    private static boolean isInner(int index) {
        return ((index + 1) & (SIDE - 2)) * ((index + SIDE) & (SIDE * (SIDE - 2))) != 0;
    }

    private void expandInner(NodePage page, int place, double distance) {
        int index = NodePages.indexOf(place);
        double cost = page.costs.get(index);
        double key = distance + heuristic(page.rowOf(index), page.colOf(index));
        int straightBucket = queue.bucketOf(key + (cost - heuristicWeight) * Neighborhood.STRAIGHT);
        int diagonalBucket = queue.bucketOf(key + (cost - heuristicWeight) * Neighborhood.DIAGONAL);
        if (diagonalBucket == WaveQueue.BEYOND || straightBucket == WaveQueue.BEYOND) {
            expand(page, index, distance);
            return;
        }
        long[] nodes = page.nodes;
        long straight = PackedNode.of(distance + cost * Neighborhood.STRAIGHT);
        long diagonal = PackedNode.of(distance + cost * Neighborhood.DIAGONAL);
        for (int steps = allowedSteps & betterSteps(nodes, index, straight, diagonal); steps != 0; steps &= steps - 1) {
            int step = Integer.numberOfTrailingZeros(steps) & (Step.COUNT - 1);
            int ifDiagonal = -(step / Way.COUNT);
            nodes[index + OFFSETS[step]] = (straight + ((diagonal - straight) & ifDiagonal)) | step;
            queue.addTo(straightBucket + ((diagonalBucket - straightBucket) & ifDiagonal), place + OFFSETS[step]);
        }
    }

    /** Which neighbours improve cannot be predicted, so all are compared without a branch, each giving a bit. */
    private static int betterSteps(long[] nodes, int index, long straight, long diagonal) {
        long northWest = nodes[index - SIDE - 1];
        long southEast = nodes[index + SIDE + 1];
        long north = nodes[index - SIDE];
        long east = nodes[index + 1];
        long south = nodes[index + SIDE];
        long west = nodes[index - 1];
        long better = (PackedNode.compare(diagonal, northWest) & ~(west | north)) >>> 63;
        better = 2 * better + ((PackedNode.compare(diagonal, nodes[index + SIDE - 1]) & ~(south | west)) >>> 63);
        better = 2 * better + ((PackedNode.compare(diagonal, southEast) & ~(east | south)) >>> 63);
        better = 2 * better + ((PackedNode.compare(diagonal, nodes[index - SIDE + 1]) & ~(north | east)) >>> 63);
        better = 2 * better + (PackedNode.compare(straight, west) >>> 63);
        better = 2 * better + (PackedNode.compare(straight, south) >>> 63);
        better = 2 * better + (PackedNode.compare(straight, east) >>> 63);
        return (int) (2 * better + (PackedNode.compare(straight, north) >>> 63));
    }

    /** Does the same for any cell, in either direction, with exact keys. */
    private void expand(NodePage page, int index, double distance) {
        int line = index >> PageTable.SHIFT;
        int column = index & PageTable.MASK;
        for (int step = 0; step < Step.COUNT; step++) {
            NodePage there = pages.beside(page, line + Step.down(step), column + Step.across(step));
            gathered[SIDE + 1 + OFFSETS[step]] =
                    there.nodes[PageTable.indexOf(line + Step.down(step), column + Step.across(step))];
        }
        double own = inward ? page.costs.get(index) : 0;
        long straight = PackedNode.of(distance + own * Neighborhood.STRAIGHT);
        long diagonal = PackedNode.of(distance + own * Neighborhood.DIAGONAL);
        for (int steps = allowedSteps & betterSteps(gathered, SIDE + 1, straight, diagonal);
                steps != 0;
                steps &= steps - 1) {
            int step = Integer.numberOfTrailingZeros(steps);
            NodePage there = pages.beside(page, line + Step.down(step), column + Step.across(step));
            int next = PageTable.indexOf(line + Step.down(step), column + Step.across(step));
            long node = PackedNode.of(distance + (inward ? own : there.costs.get(next)) * Step.length(step));
            if (PackedNode.compare(node, there.nodes[next]) < 0) {
                there.nodes[next] = node | step;
                queue.add(
                        there.placeOf(next),
                        PackedNode.distance(node) + heuristic(there.rowOf(next), there.colOf(next)));
            }
        }
    }
}
