package karst.path.field;

import java.util.Collection;
import karst.maze.Cell;
import karst.path.cost.PageTable;
import karst.path.grid.Neighborhood;
import karst.path.grid.Step;
import karst.path.weighted.GridAStar;
import karst.path.weighted.NodePage;
import karst.path.weighted.NodePages;
import karst.path.weighted.PackedNode;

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

    private final Neighborhood moves;
    private final NodePages pages;
    private final Collection<Cell> threats;
    private final double farthest;

    /** Takes the pages of the search from the threats, and the greatest distance in their nodes. */
    FleeMapSeeds(Neighborhood moves, NodePages pages, Collection<Cell> threats, double farthest) {
        this.moves = moves;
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
                int line = (index >> PageTable.SHIFT) - Step.down(step);
                int column = (index & PageTable.MASK) - Step.across(step);
                pages.beside(page, line, column).nodes[PageTable.indexOf(line, column)] &= ~PackedNode.EXPANDED;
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
                    double shortfall = farthest - PackedNode.distance(node);
                    search.seed(page.rowOf(index), page.colOf(index), WORTH_OF_DISTANCE * shortfall);
                }
            } else if (node == PackedNode.UNREACHED) {
                page.nodes[index] = 0; // Nothing improves on this, so the search stays within the range.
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
        int row = cell.row();
        int col = cell.col();
        double safest = field.distance(row, col) + field.farthest() * LEAST_GAIN;
        for (int step = 0; step < moves.steps(); step++) {
            int nextRow = row - Step.down(step);
            int nextCol = col - Step.across(step);
            double distance = field.distance(nextRow, nextCol);
            if (distance > safest && Double.isFinite(distance) && !isWall(row, nextCol) && !isWall(nextRow, col)) {
                safest = distance;
                long[] nodes = pages.at(row, col).nodes;
                nodes[PageTable.indexOf(row, col)] = PackedNode.withStep(nodes[PageTable.indexOf(row, col)], step);
            }
        }
    }

    private boolean isWall(int row, int col) {
        return pages.at(row, col).nodes[PageTable.indexOf(row, col)] == PackedNode.WALL;
    }
}
