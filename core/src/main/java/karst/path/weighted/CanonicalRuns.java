package karst.path.weighted;

import karst.grid.Way;
import karst.path.cost.PageTable;
import karst.path.grid.ClearanceView;
import karst.path.step.Neighborhood;
import karst.path.step.Step;

/**
 * Fills straight runs of cells without queueing them, where every step costs its length (the canonical Dijkstra of
 * Sturtevant and Rabin, 2016).
 *
 * <p>Of the equally short routes over open ground, it is enough to follow those that end with their <em>run</em> steps:
 * the straight ones with eight moves, the horizontal ones with four, and every other direction among hexes. After such
 * a step a route need only go straight on, unless a wall begins or ends beside it. A run may get ahead of the search,
 * which then corrects it.
 */
final class CanonicalRuns {
    private static final int SIDE = PageTable.SIDE;
    private static final int STEP_BITS = 4;

    private final Neighborhood moves;
    private final ClearanceView passable;
    private final NodePages pages;

    /** For each shift of a cell and each run step into it, the step that goes straight on; for any other, NONE. */
    private final int[] onward = new int[2 << STEP_BITS];

    CanonicalRuns(ClearanceView passable, NodePages pages) {
        this.moves = passable.rule().moves();
        this.passable = passable;
        this.pages = pages;
        for (int line = 2; line < 4; line++) {
            for (int step = 0; step < 1 << STEP_BITS; step++) {
                onward[moves.shiftOf(line, line) << STEP_BITS | step] =
                        step < Step.ADJACENT ? onwardFrom(line, step) : Step.NONE;
            }
        }
    }

    /** Tells whether a cell that has some node need only be expanded by a {@link #run}. */
    boolean startsRun(NodePage page, int index, long node) {
        int step = onward[moves.shiftOf(index >> PageTable.SHIFT, index) << STEP_BITS | PackedNode.step(node)];
        return step != Step.NONE
                && (quietRows(page)[(step & 1) * SIDE + (index >> PageTable.SHIFT)] >>> index & 1) != 0;
    }

    /**
     * Goes straight on from such a cell for as long as that improves quiet cells of its page. Returns the place of the
     * last, if it is still to be expanded, or else -1.
     */
    int run(NodePage page, int first, long firstNode) {
        int[] quiet = page.quietRows;
        long[] nodes = page.nodes;
        double distance = PackedNode.distance(firstNode);
        int line = first >> PageTable.SHIFT;
        int column = first & PageTable.MASK;
        // Among hexes, two steps take turns.
        int step = onward[moves.shiftOf(line, column) << STEP_BITS | PackedNode.step(firstNode)];
        int swap = step ^ PackedNode.step(firstNode);
        int axis = (step & 1) * SIDE;
        for (; ; step ^= swap) {
            line += Step.down(step);
            column += Step.across(step);
            distance += Neighborhood.STRAIGHT;
            long offer = PackedNode.of(distance) | step;
            int index = PageTable.indexOf(line, column);
            if ((line | column) >>> PageTable.SHIFT != 0) {
                return end(pages.beside(page, line, column), index, offer);
            }
            if ((quiet[axis + line] >>> column & 1) == 0 || PackedNode.compare(offer, nodes[index]) >= 0) {
                return end(page, index, offer);
            }
            nodes[index] = offer | PackedNode.EXPANDED;
        }
    }

    private static int end(NodePage page, int index, long offer) {
        if (PackedNode.compare(offer, page.nodes[index]) >= 0) {
            return -1;
        }
        page.nodes[index] = offer;
        return page.placeOf(index);
    }

    private int[] quietRows(NodePage page) {
        if (!page.knowsQuietRows) {
            findQuietCells(page);
        }
        return page.quietRows;
    }

    /** A cell is quiet along an axis if the cells on each side of it are like those before and after them. */
    private void findQuietCells(NodePage page) {
        long above = passable.openBits(page.top - 1, page.left - 1, SIDE + 2);
        long own = passable.openBits(page.top, page.left - 1, SIDE + 2);
        for (int line = 0; line < SIDE; line++) {
            long below = passable.openBits(page.top + line + 1, page.left - 1, SIDE + 2);
            long changesDown = (above ^ own) | (own ^ below);
            long changesAcross = (above ^ above >>> 1) | (below ^ below >>> 1);
            long open = above & own & below;
            int clear = (int) (open & open >>> 1 & open >>> 2);
            int vertical = moves.isSquare() ? (int) ~(changesDown | changesDown >>> 2) : clear;
            int horizontal = moves.isSquare() ? (int) ~(changesAcross | changesAcross >>> 1) : clear;
            page.quietRows[line] = vertical & page.regularIn(line);
            page.quietRows[SIDE + line] = horizontal & page.regularIn(line);
            above = own;
            own = below;
        }
        page.knowsQuietRows = true;
    }

    /** Works out the step straight on from the cell whose row and column are both some number. */
    private int onwardFrom(int line, int arrival) {
        long south = moves.south(line, line) - moves.south(line - Step.down(arrival), line - Step.across(arrival));
        long east = moves.east(line, line) - moves.east(line - Step.down(arrival), line - Step.across(arrival));
        long along = moves.shiftsCols() ? south : east;
        boolean runs = moves.isSquare()
                ? arrival < Way.COUNT && (moves.diagonals() != 0 || Way.isHorizontal(arrival))
                : along == 2 || along == -1;
        for (int step = 0; step < Step.ADJACENT && runs; step++) {
            int row = line + Step.down(step);
            int col = line + Step.across(step);
            if (moves.south(row, col) - moves.south(line, line) == south
                    && moves.east(row, col) - moves.east(line, line) == east) {
                return step;
            }
        }
        return Step.NONE;
    }
}
