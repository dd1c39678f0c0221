package karst.bench.paths;

import karst.maze.Cell;
import karst.path.CellVisitor;

/** Measures a route from its cells alone, so that every solver pays for each cell and none is taken at its word. */
final class RouteMeter implements CellVisitor {
    private final SearchMap grid;

    /** Whether steps need only be counted, which is quicker than to ask the cost of each. */
    private final boolean counts;

    private int row;
    private int col;
    private int steps;
    private int diagonals;
    private double costs;

    RouteMeter(Cell start, SearchMap grid) {
        this.grid = grid;
        this.counts = (grid.terrain() == null || grid.terrain().isPlain())
                && grid.variant().rivers() == null
                && grid.variant().links().isEmpty()
                && !grid.variant().wraps();
        row = start.row();
        col = start.col();
    }

    @Override
    public void visit(int nextRow, int nextCol) {
        if (counts) {
            int down = (nextRow - row) & 1;
            int across = (nextCol - col) & 1;
            steps += down | across;
            diagonals += down & across;
        } else if (nextRow != row || nextCol != col) {
            costs += grid.costOf(row, col, nextRow, nextCol);
        }
        row = nextRow;
        col = nextCol;
    }

    /** Returns what the steps cost; or NaN, which agrees with nothing, if it is not at the goal. */
    double lengthTo(Cell goal) {
        double length = costs + (steps - diagonals) + diagonals * grid.diagonal();
        return row == goal.row() && col == goal.col() ? length : Double.NaN;
    }
}
