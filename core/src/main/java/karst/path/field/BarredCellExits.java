package karst.path.field;

import java.util.function.Function;
import karst.maze.Cell;
import karst.path.cost.PageTable;
import karst.path.grid.Neighborhood;
import karst.path.grid.Step;
import karst.path.weighted.NodePage;
import karst.path.weighted.NodePages;
import karst.path.weighted.PackedNode;

/**
 * Gives each barred cell of a finished field its best step out. No route enters such a cell, so the search passed it
 * by; but a mover may start there, as a monster does among cells that are marked as occupied.
 */
final class BarredCellExits {
    private final Neighborhood moves;
    private final NodePages pages;

    BarredCellExits(Neighborhood moves, NodePages pages) {
        this.moves = moves;
        this.pages = pages;
    }

    /** Takes the nodes of each page that say, by having been reached, which cells the field covers. */
    void addTo(Function<NodePage, long[]> coverage) {
        for (int number = 0; number < pages.count(); number++) {
            NodePage page = pages.numbered(number);
            for (int index = 0; index < PageTable.CELLS; index++) {
                if (page.isBarred(index)) {
                    page.nodes[index] = bestExit(page.rowOf(index), page.colOf(index), coverage);
                }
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

    private long bestExit(int row, int col, Function<NodePage, long[]> coverage) {
        long best = PackedNode.UNREACHED;
        for (int step = 0; step < moves.steps(); step++) {
            int nextRow = row - Step.down(step);
            int nextCol = col - Step.across(step);
            NodePage page = pages.find(nextRow, nextCol);
            int next = PageTable.indexOf(nextRow, nextCol);
            if (page != null
                    && PackedNode.isReached(coverage.apply(page)[next])
                    && Step.isClear(row, col, nextRow, nextCol, this::isOpen)) {
                double distance = PackedNode.distance(page.nodes[next]) + page.costs.get(next) * Step.length(step);
                best = Math.min(best, PackedNode.of(distance) | step);
            }
        }
        return best == PackedNode.UNREACHED ? PackedNode.WALL : best;
    }

    private boolean isOpen(int row, int col) {
        NodePage page = pages.find(row, col);
        int index = PageTable.indexOf(row, col);
        return page != null && page.nodes[index] != PackedNode.WALL && !page.isBarred(index);
    }
}
