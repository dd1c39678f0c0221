package karst.bench.paths;

import karst.maze.Cell;
import karst.path.CellVisitor;
import org.jspecify.annotations.Nullable;

/** Measures a route from its cells alone, so that every solver pays for each cell and none is taken at its word. */
final class RouteMeter implements CellVisitor {
    private final @Nullable RandomTerrain terrain;
    private int row;
    private int col;
    private int steps;
    private int diagonals;

    RouteMeter(Cell start, @Nullable RandomTerrain terrain) {
        this.terrain = terrain;
        row = start.row();
        col = start.col();
    }

    @Override
    public void visit(int nextRow, int nextCol) {
        int down = (nextRow - row) & 1;
        int across = (nextCol - col) & 1;
        int cost = terrain == null ? 1 : terrain.costAt(nextRow, nextCol);
        steps += cost * (down | across);
        diagonals += cost * (down & across);
        row = nextRow;
        col = nextCol;
    }

    /** Returns the length walked, each step times its cost; or NaN, which agrees with nothing, if not at the goal. */
    double lengthTo(Cell goal) {
        return row == goal.row() && col == goal.col() ? (steps - diagonals) + diagonals * Math.sqrt(2) : Double.NaN;
    }
}
