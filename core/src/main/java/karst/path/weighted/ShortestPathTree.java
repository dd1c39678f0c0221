package karst.path.weighted;

import karst.grid.Way;
import karst.maze.Cell;
import karst.path.cost.PageTable;
import karst.path.grid.CompressedPath;
import karst.path.grid.PricedPath;
import karst.path.grid.StepGraph;
import karst.path.step.GridLink;
import karst.path.step.Neighborhood;
import karst.path.step.Step;
import karst.path.step.StepRule;

/**
 * The shortest-path tree that a search has left in its {@link NodePages}: each cell that it reached has a
 * <em>parent</em>, from which it came. Many threads may read it while nobody changes it.
 */
public final class ShortestPathTree {
    private final StepGraph graph;
    private final StepRule rule;
    private final NodePages pages;

    public ShortestPathTree(StepGraph graph, NodePages pages) {
        this.graph = graph;
        this.rule = graph.rule();
        this.pages = pages;
    }

    /** Returns the row of the parent of a cell, given the step of its node; or its own row if it has none. */
    public int parentRow(int row, int col, int step) {
        return step == Step.LINK
                ? pages.linkInto(row, col).from().row()
                : rule.rows().wrap(row - Step.down(step));
    }

    public int parentCol(int row, int col, int step) {
        return step == Step.LINK
                ? pages.linkInto(row, col).from().col()
                : rule.cols().wrap(col - Step.across(step));
    }

    /**
     * Makes another cell the parent of one, which a mover goes on to.
     *
     * @param step the step from the parent to the cell, or {@link Step#LINK}
     */
    public void adopt(Cell parent, Cell cell, int step, double cost) {
        // A step cost is otherwise known only from the distances of the two cells, which need not differ by it here.
        boolean isKept = step == Step.LINK || graph.stepCosts() != null;
        if (isKept) {
            pages.keepLink(new GridLink(parent, cell, cost));
        }
        long[] nodes = pages.at(cell.row(), cell.col()).nodes;
        int index = PageTable.indexOf(cell.row(), cell.col());
        nodes[index] = PackedNode.withStep(nodes[index], isKept ? Step.LINK : step);
    }

    /** Where diagonals cost 1, gives each cell of a route a straight step if that is as cheap as the one it has. */
    void straightenFrom(int fromRow, int fromCol, boolean inward) {
        int row = fromRow;
        int col = fromCol;
        int step = graph.moves().isUniform() ? straighten(pages.at(row, col), row, col, inward) : Step.NONE;
        while (step != Step.NONE) {
            int parentRow = parentRow(row, col, step);
            col = parentCol(row, col, step);
            row = parentRow;
            step = straighten(pages.at(row, col), row, col, inward);
        }
    }

    /** Does that for every cell of a page. */
    public void straighten(NodePage page, boolean inward) {
        for (int index = 0; index < PageTable.CELLS && graph.moves().isUniform(); index++) {
            if (PackedNode.isReached(page.nodes[index])) {
                straighten(page, page.rowOf(index), page.colOf(index), inward);
            }
        }
    }

    /**
     * Follows the parents from a cell that the search reached back to where it began.
     *
     * @param outward whether the route is wanted in the search's direction, rather than against it
     */
    public PricedPath trace(int fromRow, int fromCol, boolean outward, CompressedPath.Builder path) {
        int row = fromRow;
        int col = fromCol;
        NodePage page = pages.at(row, col);
        int index = PageTable.indexOf(row, col);
        double straights = 0;
        double diagonals = 0;
        path.begin(row, col);
        for (long node = page.nodes[index]; PackedNode.step(node) != Step.NONE; node = page.nodes[index]) {
            int step = PackedNode.step(node);
            double cost = step == Step.LINK ? pages.linkInto(row, col).cost() : page.costs.get(index);
            int parentRow = parentRow(row, col, step);
            col = parentCol(row, col, step);
            row = parentRow;
            page = page.holds(row, col) ? page : pages.at(row, col);
            index = PageTable.indexOf(row, col);
            if (step == Step.LINK) {
                straights += cost;
                path.hop(row, col);
                continue;
            }
            if (graph.stepCosts() != null) {
                straights +=
                        (PackedNode.distance(node) - PackedNode.distance(page.nodes[index])) / Neighborhood.STRAIGHT;
            } else if (graph.moves().isDiagonal(step)) {
                diagonals += outward ? cost : page.costs.get(index);
            } else {
                straights += outward ? cost : page.costs.get(index);
            }
            path.step(row, col);
        }
        double total = straights + diagonals * graph.moves().diagonalCost();
        return new PricedPath(outward ? path.buildReversed() : path.build(), total, null);
    }

    /** Returns the cell's step afterwards. */
    private int straighten(NodePage page, int row, int col, boolean inward) {
        long[] nodes = page.nodes;
        int index = PageTable.indexOf(row, col);
        long node = nodes[index];
        for (int way = 0; way < Way.COUNT && graph.moves().isDiagonal(PackedNode.step(nodes[index])); way++) {
            int otherRow = parentRow(row, col, way);
            int otherCol = parentCol(row, col, way);
            long other = page.holds(otherRow, otherCol)
                    ? nodes[PageTable.indexOf(otherRow, otherCol)]
                    : pages.nodeOf(otherRow, otherCol);
            // A parent must be nearer, or steps that cost nothing could make a circle.
            if (PackedNode.isReached(other) && other != PackedNode.EXCLUDED && PackedNode.compare(other, node) < 0) {
                double cost = inward
                        ? graph.costOf(row, col, Step.opposite(way), pages)
                        : graph.costOf(otherRow, otherCol, way, pages);
                long offered = PackedNode.of(PackedNode.distance(other) + cost * Neighborhood.STRAIGHT);
                nodes[index] = PackedNode.compare(node, offered) < 0 ? node : PackedNode.withStep(node, way);
            }
        }
        return PackedNode.step(nodes[index]);
    }
}
