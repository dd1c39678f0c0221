package karst.path.line;

import java.util.List;
import karst.maze.Cell;
import karst.path.grid.CompressedPath;
import karst.path.grid.Neighborhood;

/** Lists the cells that follow the lines between some waypoints most closely, a step at a time. */
public final class PathTracer {
    private final List<Cell> waypoints;
    private final Neighborhood moves;
    private final CompressedPath.Builder cells = new CompressedPath.Builder();
    private int line = 1;
    private int step;

    public PathTracer(List<Cell> waypoints, Neighborhood moves) {
        this.waypoints = waypoints;
        this.moves = moves;
        cells.begin(waypoints.get(0).row(), waypoints.get(0).col());
    }

    boolean isDone() {
        return line == waypoints.size();
    }

    /** Takes up to so many steps, and returns how many. */
    long advance(long mostSteps) {
        long taken = 0;
        while (!isDone() && taken < mostSteps) {
            Cell from = waypoints.get(line - 1);
            Cell to = waypoints.get(line);
            int steps = stepsBetween(from, to, moves);
            for (; step < steps && taken < mostSteps; taken++) {
                Cell cell = cellAlong(from, to, ++step, moves);
                cells.add(cell.row(), cell.col());
            }
            if (step == steps) {
                line++;
                step = 0;
            }
        }
        return taken;
    }

    /** Does what is left, and returns the cells. */
    public CompressedPath finish() {
        advance(Long.MAX_VALUE);
        return cells.build();
    }

    static int stepsBetween(Cell from, Cell to, Neighborhood moves) {
        int rows = Math.abs(to.row() - from.row());
        int cols = Math.abs(to.col() - from.col());
        return moves == Neighborhood.EIGHT ? Math.max(rows, cols) : rows + cols;
    }

    /** Returns the cell nearest to the line between two different cells, after so many steps along it. */
    static Cell cellAlong(Cell from, Cell to, int step, Neighborhood moves) {
        int down = to.row() - from.row();
        int across = to.col() - from.col();
        int steps = stepsBetween(from, to, moves);
        int rows = share(Math.abs(down), step, steps);
        int cols = moves == Neighborhood.EIGHT ? share(Math.abs(across), step, steps) : step - rows;
        return new Cell(from.row() + rows * Integer.signum(down), from.col() + cols * Integer.signum(across));
    }

    private static int share(long whole, int part, int parts) {
        return (int) ((whole * part + parts / 2) / parts);
    }
}
