package karst.path.jps;

import karst.grid.Way;
import karst.maze.MazeException;
import karst.path.grid.CompressedPath;
import karst.path.grid.PricedPath;
import karst.path.grid.StepGraph;
import karst.path.step.Axis;
import karst.path.step.GridLink;
import karst.path.step.LinkTable;
import karst.path.step.Neighborhood;
import karst.path.step.StepRule;

/** Follows the jumps of a finished search back to where it began, and makes a path of them. */
final class JumpPathTracer {
    /** A list holds no more cells, with room for a step by each link. */
    private static final long MOST_STEPS = 2_147_000_000;

    private final StepGraph graph;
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

    // How much more than their lengths the straight and the diagonal steps among priced cells cost.
    private double straightsMore;
    private double diagonalsMore;

    JumpPathTracer(StepGraph graph) {
        StepRule rule = graph.rule();
        this.graph = graph;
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
        straightsMore = 0;
        diagonalsMore = 0;
        path.begin(row, col);
        for (int node = last; nodes.parent(node) != JumpPointPool.NONE; node = nodes.parent(node)) {
            int jump = nodes.jump(node);
            int fromRow = nodes.row(nodes.parent(node));
            int fromCol = nodes.col(nodes.parent(node));
            if ((jump & PackedJump.BY_STEP) != 0) {
                price(jump, reversed ? graph.costOf(row, col) : graph.costOf(fromRow, fromCol));
            }
            if ((jump & PackedJump.BY_LINK) != 0) {
                followLink(fromRow, fromCol, links);
            } else if (wraps) {
                followJump(jump, PackedJump.down(jump), PackedJump.across(jump));
            } else {
                followJump(jump, row - fromRow, col - fromCol);
            }
        }
        if (straights + diagonals > MOST_STEPS) {
            throw new MazeException("a route may have " + MOST_STEPS + " steps, and this one has "
                    + (straights + diagonals) + "; ask for a part of it");
        }
        double cost = ((double) straights + straightsMore)
                + ((double) diagonals + diagonalsMore) * moves.diagonalCost()
                + linkCosts;
        return new PricedPath(reversed ? path.buildReversed() : path.build(), cost, null);
    }

    private void price(int jump, double cost) {
        if (PackedJump.down(jump) != 0 && PackedJump.across(jump) != 0) {
            diagonalsMore += cost - 1;
        } else {
            straightsMore += cost - 1;
        }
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
    private void followJump(int jump, int allDown, int allAcross) {
        int down = allDown;
        int across = allAcross;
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
