package karst.path.field;

import java.util.Collection;
import karst.maze.Cell;
import karst.path.cost.PageTable;
import karst.path.grid.StepGraph;
import karst.path.step.Step;
import karst.path.weighted.GridAStar;
import karst.path.weighted.NodePage;
import karst.path.weighted.NodePages;
import karst.path.weighted.PackedNode;
import karst.path.weighted.ShortestPathTree;

/**
 * The seeds of a flee map, which are its refuges: the cells at which a search from some threats came to an end. A
 * second search spreads from them, each with a head start for its distance, as Brogue's safety maps do.
 */
final class FleeMapSeeds {
    /**
     * What it is worth to a fleeing unit to be one step further from the threat. Being above 1, it lets a unit in a
     * shallow dead end come back out for a much better refuge, where always stepping away would leave it in the corner.
     */
    private static final double WORTH_OF_DISTANCE = 1.2;

    /** A gain below this share of the farthest distance may be rounding, and to follow it could make a circle. */
    private static final double LEAST_GAIN = 1e-7;

    private final StepGraph graph;
    private final ShortestPathTree tree;
    private final NodePages pages;
    private final Collection<Cell> threats;
    private final double farthest;

    /** Takes the pages of the search from the threats, and the greatest distance in their nodes. */
    FleeMapSeeds(StepGraph graph, NodePages pages, ShortestPathTree tree, Collection<Cell> threats, double farthest) {
        this.graph = graph;
        this.tree = tree;
        this.pages = pages;
        this.threats = threats;
        this.farthest = farthest;
    }

    /** Bars the threats' own cells, and leaves only the refuges marked as expanded. */
    void find() {
        for (Cell threat : threats) {
            int index = PageTable.indexOf(threat.row(), threat.col());
            pages.at(threat.row(), threat.col()).costs.edit()[index] = Double.POSITIVE_INFINITY;
        }
        for (int number = 0; number < pages.count(); number++) {
            ruleOutPassedCells(pages.numbered(number));
        }
    }

    /** A cell that the search passed through is no refuge, since going on with it pays. Only the rest stay expanded. */
    private void ruleOutPassedCells(NodePage page) {
        for (int index = 0; index < PageTable.CELLS; index++) {
            int step = PackedNode.step(page.nodes[index]);
            if (PackedNode.isReached(page.nodes[index]) && step != Step.NONE) {
                int row = tree.parentRow(page.rowOf(index), page.colOf(index), step);
                int col = tree.parentCol(page.rowOf(index), page.colOf(index), step);
                pages.near(page, row, col).nodes[PageTable.indexOf(row, col)] &= ~PackedNode.EXPANDED;
            }
        }
    }

    /** Wipes a page for another search, and makes its refuges the sources. */
    void seed(NodePage page, GridAStar search) {
        for (int index = 0; index < PageTable.CELLS; index++) {
            long node = page.nodes[index];
            if (PackedNode.isReached(node)) {
                page.nodes[index] = PackedNode.UNREACHED;
                if ((node & PackedNode.EXPANDED) != 0) {
                    double shortfall = Math.max(0, farthest - PackedNode.distance(node));
                    search.seed(page.rowOf(index), page.colOf(index), WORTH_OF_DISTANCE * shortfall);
                }
            } else if (node == PackedNode.UNREACHED) {
                page.nodes[index] = PackedNode.EXCLUDED; // The search stays within the range.
            }
        }
    }

    /** Ends the work, once that search is over. */
    void moveOnWhereSafer(DistanceField field) {
        field.cells()
                .filter(cell -> field.stepTo(cell.row(), cell.col()) == Step.NONE)
                .forEach(cell -> moveOn(cell, field));
    }

    /**
     * Points a cell that has no step to its safest neighbour, if that is any safer, as it is along a wall. This makes
     * no circle, since the refuge of a cell is never less safe than the cell.
     */
    private void moveOn(Cell cell, DistanceField field) {
        double[] safest = {field.distance(cell.row(), cell.col()) + field.farthest() * LEAST_GAIN};
        graph.forEachEdgeFrom(cell, pages, (next, step, cost) -> {
            double distance = field.distance(next.row(), next.col());
            if (distance > safest[0] && Double.isFinite(distance)) {
                safest[0] = distance;
                tree.adopt(next, cell, Step.opposite(step), cost);
            }
        });
    }
}
