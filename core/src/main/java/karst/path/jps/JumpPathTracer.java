package karst.path.jps;

import karst.grid.Way;
import karst.path.grid.CompressedPath;
import karst.path.grid.PricedPath;
import karst.path.step.Axis;
import karst.path.step.GridLink;
import karst.path.step.LinkTable;
import karst.path.step.Neighborhood;
import karst.path.step.StepRule;

/** Follows the jumps of a finished search back to where it began, and makes a path of them. */
final class JumpPathTracer {
    private final Neighborhood moves;
    private final boolean wraps;
    private final Axis rows;
    private final Axis cols;
    private final CompressedPath.Builder path;

    // Where it is, and what it has passed.
    private int row;
    private int col;
    private long straights;
    private long diagonals;
    private double linkCosts;

    JumpPathTracer(StepRule rule) {
        this.moves = rule.moves();
        this.wraps = rule.wraps();
        this.rows = rule.rows();
        this.cols = rule.cols();
        this.path = new CompressedPath.Builder(moves);
    }

    /**
     * Returns the path from a node back to the first, or the reverse of that. Steps are counted and multiplied once,
     * so that equally long paths cost the very same.
     */
    PricedPath trace(JumpPointPool nodes, int last, LinkTable links, boolean reversed) {
        row = nodes.row(last);
        col = nodes.col(last);
        straights = 0;
        diagonals = 0;
        linkCosts = 0;
        path.begin(row, col);
        for (int node = last; nodes.parent(node) != JumpPointPool.NONE; node = nodes.parent(node)) {
            int jump = nodes.jump(node);
            if ((jump & PackedJump.BY_LINK) != 0) {
                followLink(nodes.row(nodes.parent(node)), nodes.col(nodes.parent(node)), links);
            } else {
                followJump(jump);
            }
        }
        double cost = (double) straights + (double) diagonals * moves.diagonalCost() + linkCosts;
        return new PricedPath(reversed ? path.buildReversed() : path.build(), cost, null);
    }

    private void followLink(int fromRow, int fromCol, LinkTable links) {
        for (GridLink link : links.from(fromRow, fromCol)) {
            linkCosts += link.to().row() == row && link.to().col() == col ? link.cost() : 0;
        }
        row = fromRow;
        col = fromCol;
        path.hop(row, col);
    }

    /** Goes back past the corner that a jump may have cut, along its run, and then along its sweep. */
    private void followJump(int jump) {
        int down = PackedJump.down(jump);
        int across = PackedJump.across(jump);
        if ((jump & PackedJump.CUTS_CORNER) != 0) {
            int lastDown = Way.isIn(jump, Way.SOUTH) ? 1 : -1;
            int lastAcross = Way.isIn(jump, Way.EAST) ? 1 : -1;
            goBack(lastDown, lastAcross);
            down -= lastDown;
            across -= lastAcross;
        }
        int swept = Math.min(Math.abs(down), Math.abs(across));
        int sweptDown = moves == Neighborhood.FOUR ? down : swept * Integer.signum(down);
        int sweptAcross = moves == Neighborhood.FOUR ? 0 : swept * Integer.signum(across);
        goBack(down - sweptDown, across - sweptAcross);
        goBack(sweptDown, sweptAcross);
    }

    /** Goes back along a straight or diagonal line, which may cross joined edges. */
    private void goBack(int down, int across) {
        int steps = Math.max(Math.abs(down), Math.abs(across));
        diagonals += Math.min(Math.abs(down), Math.abs(across));
        straights += steps - Math.min(Math.abs(down), Math.abs(across));
        if (!wraps) {
            row -= down;
            col -= across;
            path.add(row, col);
            return;
        }
        int rowStep = -Integer.signum(down);
        int colStep = -Integer.signum(across);
        while (steps > 0) {
            int within = Math.min(steps, Math.min(rows.stepsToEdge(row, rowStep), cols.stepsToEdge(col, colStep)));
            row = rows.wrap(row + Math.max(within, 1) * rowStep);
            col = cols.wrap(col + Math.max(within, 1) * colStep);
            steps -= Math.max(within, 1);
            if (within > 0) {
                path.add(row, col);
            } else {
                path.hop(row, col);
            }
        }
    }
}
