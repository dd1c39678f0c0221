package karst.path.field;

import java.util.Comparator;
import java.util.HashSet;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import karst.maze.Cell;
import karst.path.cost.PageTable;
import karst.path.grid.CellList;
import karst.path.grid.StepGraph;
import karst.path.step.Neighborhood;
import karst.path.step.Step;
import karst.path.weighted.NodePage;
import karst.path.weighted.NodePages;
import karst.path.weighted.PackedNode;
import karst.path.weighted.ShortestPathTree;

/**
 * Leads the cells that can reach no goal as near to one as each can get, in a graph with one-way steps, where regions
 * do not tell that. It is Dijkstra's algorithm from all those cells at once, ordered first by the <em>gap</em> between
 * the end of the route and the goals, and then by cost.
 */
final class NearestCellFlood {
    /** What a cell can take in the queue. */
    static final int BYTES_EACH = 250;

    /** A route from a cell, whose first edge leads to the next. The step is the one back from there. */
    private record Offer(long gap, double distance, Cell cell, Cell next, int step, double cost) {}

    private final StepGraph graph;
    private final NodePages pages;
    private final ShortestPathTree tree;
    private final Queue<Offer> queue = new PriorityQueue<>(Comparator.comparingLong(Offer::gap)
            .thenComparingDouble(Offer::distance)
            .thenComparingInt(offer -> offer.cell().row())
            .thenComparingInt(offer -> offer.cell().col())
            .thenComparingInt(Offer::step));

    NearestCellFlood(StepGraph graph, NodePages pages, ShortestPathTree tree) {
        this.graph = graph;
        this.pages = pages;
        this.tree = tree;
    }

    /** Takes in the cells of a page that the search from the goals did not reach, and returns how many wait now. */
    int add(NodePage page, CellList goals) {
        for (int index = 0; index < PageTable.CELLS; index++) {
            if (page.nodes[index] == PackedNode.UNREACHED) {
                Cell cell = new Cell(page.rowOf(index), page.colOf(index));
                long gap =
                        goals.leastDistance(cell.row(), cell.col(), graph.rule().metric());
                queue.add(new Offer(gap, 0, cell, cell, Step.NONE, 0));
            }
        }
        return queue.size();
    }

    /** Gives each of those cells its distance and its step, and returns the cells at which their routes end. */
    Set<Cell> finish() {
        Set<Cell> ends = new HashSet<>();
        while (!queue.isEmpty()) {
            Offer offer = queue.remove();
            Cell cell = offer.cell();
            if (isWaiting(cell)) {
                pages.at(cell.row(), cell.col()).nodes[PageTable.indexOf(cell.row(), cell.col())] =
                        PackedNode.of(offer.distance()) | PackedNode.EXPANDED | Step.NONE;
                if (offer.step() == Step.NONE) {
                    ends.add(cell);
                } else {
                    tree.adopt(offer.next(), cell, offer.step(), offer.cost());
                }
                graph.forEachEdgeInto(cell, pages, (before, step, cost) -> {
                    if (isWaiting(before)) {
                        double distance = offer.distance() + cost * Neighborhood.STRAIGHT;
                        queue.add(new Offer(offer.gap(), distance, before, cell, step, cost));
                    }
                });
            }
        }
        return ends;
    }

    private boolean isWaiting(Cell cell) {
        return pages.nodeOf(cell.row(), cell.col()) == PackedNode.UNREACHED;
    }
}
