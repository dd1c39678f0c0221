package karst.path.field;

import java.util.Arrays;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import karst.maze.Cell;
import karst.path.cost.PageTable;
import karst.path.grid.StepGraph;
import karst.path.step.Neighborhood;
import karst.path.step.Step;
import karst.path.weighted.NodePage;
import karst.path.weighted.NodePages;
import karst.path.weighted.PackedNode;
import karst.path.weighted.ShortestPathTree;

/**
 * Gives each barred cell of a finished field its best step out. No route enters such a cell, so the search passed it
 * by; but a mover may start there, as a monster does among cells that are occupied.
 */
final class BarredCellExits {
    private final StepGraph graph;
    private final NodePages pages;
    private final ShortestPathTree tree;

    /** The place and then the node of each barred cell, during a repair. */
    private long[] hidden = {};

    private int hiddenCount;

    BarredCellExits(StepGraph graph, NodePages pages, ShortestPathTree tree) {
        this.graph = graph;
        this.pages = pages;
        this.tree = tree;
    }

    /** Takes the nodes of each page that say, by having been reached, which cells the field covers. */
    void addTo(NodePage page, Function<NodePage, long[]> coverage) {
        forEachBarred(page, index -> {
            page.nodes[index] = PackedNode.WALL;
            addExit(page, index, coverage);
        });
    }

    /** Makes the barred cells walls again, as a search needs them. */
    void hide() {
        hiddenCount = 0;
        for (int number = 0; number < pages.count(); number++) {
            NodePage page = pages.numbered(number);
            forEachBarred(page, index -> {
                hidden = hiddenCount < hidden.length ? hidden : Arrays.copyOf(hidden, 2 * hiddenCount + 2);
                hidden[hiddenCount++] = page.placeOf(index);
                hidden[hiddenCount++] = page.nodes[index];
                page.nodes[index] = PackedNode.WALL;
            });
        }
    }

    /** Gives back the steps that were hidden, in the pages where nothing has changed. */
    void restore(Predicate<NodePage> hasChanged) {
        NodePage page = null;
        boolean isSame = false;
        for (int at = 0; at < hiddenCount; at += 2) {
            int place = (int) hidden[at];
            if (page == null || page.number != pages.of(place).number) {
                page = pages.of(place);
                isSame = !hasChanged.test(page);
            }
            if (isSame) {
                page.nodes[NodePages.indexOf(place)] = hidden[at + 1];
            }
        }
    }

    private static void forEachBarred(NodePage page, IntConsumer visitor) {
        for (int line = 0; line < PageTable.SIDE && page.hasBarredCells(); line++) {
            for (int rest = page.barredIn(line); rest != 0; rest &= rest - 1) {
                visitor.accept(PageTable.indexOf(line, Integer.numberOfTrailingZeros(rest)));
            }
        }
    }

    /** Takes a barred goal's step away again, since a mover that stands there has arrived. */
    void removeFrom(Cell goal) {
        NodePage page = pages.at(goal.row(), goal.col());
        int index = PageTable.indexOf(goal.row(), goal.col());
        if (page.isBarred(index)) {
            page.nodes[index] = PackedNode.WALL;
        }
    }

    private void addExit(NodePage page, int index, Function<NodePage, long[]> coverage) {
        Cell cell = new Cell(page.rowOf(index), page.colOf(index));
        graph.forEachEdgeFrom(cell, pages, (next, step, cost) -> {
            NodePage there = pages.at(next.row(), next.col());
            int nextIndex = PageTable.indexOf(next.row(), next.col());
            double distance = PackedNode.distance(there.nodes[nextIndex]) + cost * Neighborhood.STRAIGHT;
            boolean isBest = page.nodes[index] == PackedNode.WALL || distance < PackedNode.distance(page.nodes[index]);
            // A threat's cell costs infinity, which a link does not pay.
            boolean isSafe = there.costs.get(nextIndex) < Double.POSITIVE_INFINITY;
            if (isBest && isSafe && PackedNode.isReached(coverage.apply(there)[nextIndex])) {
                page.nodes[index] = PackedNode.of(distance);
                tree.adopt(next, cell, Step.opposite(step), cost);
            }
        });
    }
}
