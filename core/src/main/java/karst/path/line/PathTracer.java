package karst.path.line;

import java.util.List;
import karst.maze.Cell;
import karst.path.grid.CompressedPath;
import karst.path.grid.Leg;
import karst.path.step.Neighborhood;

/** Lists the cells that follow some legs most closely, a step at a time. */
public final class PathTracer {
    private final List<Leg> legs;
    private final CompressedPath.Builder cells;
    private int line;
    private int step;

    public PathTracer(Cell start, List<Leg> legs, Neighborhood moves) {
        this.legs = legs;
        this.cells = new CompressedPath.Builder(moves);
        cells.begin(start.row(), start.col());
    }

    boolean isDone() {
        return line == legs.size();
    }

    /** Takes up to so many steps, and returns how many. */
    long advance(long mostSteps) {
        long taken = 0;
        while (!isDone() && taken < mostSteps) {
            Leg leg = legs.get(line);
            for (; step < leg.steps() && taken < mostSteps; taken++) {
                Cell cell = cellAlong(leg, ++step);
                cells.step(cell.row(), cell.col());
            }
            if (step == leg.steps()) {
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

    /** Returns the line between two different squares, with as many steps as it takes to follow it. */
    static Leg lineBetween(Cell from, Cell to, Neighborhood moves) {
        int rows = Math.abs(to.row() - from.row());
        int cols = Math.abs(to.col() - from.col());
        return new Leg(from, to, moves == Neighborhood.FOUR ? rows + cols : Math.max(rows, cols));
    }

    /** Returns the cell nearest to a leg after so many steps along it. */
    static Cell cellAlong(Leg leg, int step) {
        Cell from = leg.from();
        int down = leg.to().row() - from.row();
        int across = leg.to().col() - from.col();
        int rows = share(Math.abs(down), step, leg.steps());
        boolean hasDiagonals = leg.steps() < (long) Math.abs(down) + Math.abs(across);
        int cols = hasDiagonals ? share(Math.abs(across), step, leg.steps()) : step - rows;
        return new Cell(from.row() + rows * Integer.signum(down), from.col() + cols * Integer.signum(across));
    }

    private static int share(long whole, int part, int parts) {
        return (int) ((whole * part + parts / 2) / parts);
    }
}
