package karst.path.line;

import java.util.List;
import karst.maze.Cell;
import karst.path.cost.MoverCosts;
import karst.path.grid.ClearanceView;
import karst.path.grid.Neighborhood;
import org.jspecify.annotations.Nullable;

/**
 * Works out what it costs a mover to slide along a straight line, a few cells at a time: infinity if it would touch a
 * closed cell, and else the line's length times the mean cost of the cells that it enters. For a straight or diagonal
 * line, that is what its steps cost. One instance serves line after line.
 */
public final class LineScan {
    /** Reading so many cells or words takes about as long as expanding a cell. */
    static final int READS_PER_STEP = 16;

    private final Neighborhood moves;
    private final ClearanceView passable;
    private final @Nullable MoverCosts costs;

    private Cell from = new Cell(0, 0);
    private Cell to = from;
    private GridLine slide = GridLine.slide(from, to);

    // First it reads the rows of the slide, from a column on; then it adds up the costs of the steps.
    private int index;
    private long col;
    private int step;
    private double sum;

    /** Not a number until the scan is done. */
    private double cost;

    /** Takes ground on which barred cells count as walls. */
    public LineScan(Neighborhood moves, ClearanceView passable, @Nullable MoverCosts costs) {
        this.moves = moves;
        this.passable = passable;
        this.costs = costs;
    }

    public Neighborhood moves() {
        return moves;
    }

    boolean isOnPlainGround() {
        return costs == null;
    }

    public boolean fits(Cell cell) {
        return passable.isOpen(cell.row(), cell.col());
    }

    void begin(Cell start, Cell end) {
        from = start;
        to = end;
        slide = GridLine.slide(start, end);
        index = 0;
        col = slide.firstCol(0);
        step = 0;
        sum = 0;
        cost = Double.NaN;
    }

    boolean isDone() {
        return !Double.isNaN(cost);
    }

    double cost() {
        return cost;
    }

    /** Works until it is done or has made so many reads, and returns how many it made. */
    long advance(long mostReads) {
        long reads = 0;
        int readsPerCell = passable.hasBars() ? passable.moverSize() : 0;
        while (index <= slide.lastIndex() && reads < mostReads) {
            long end = slide.lastCol(index);
            int count = (int) Math.min(Long.SIZE, end - col + 1);
            reads += passable.moverSize() + (long) count * readsPerCell;
            if (!passable.areOpen(slide.row(index), (int) col, count)) {
                cost = Double.POSITIVE_INFINITY;
                return reads;
            }
            col += count;
            if (col > end && ++index <= slide.lastIndex()) {
                col = slide.firstCol(index);
            }
        }
        return index > slide.lastIndex() ? reads + price(mostReads - reads) : reads;
    }

    /** Returns how many reads the cost of one cell takes. */
    int readsPerCell() {
        return passable.moverSize() * passable.moverSize();
    }

    /** Returns the cost of one step, without a look at the walls. */
    double stepCost(Cell start, Cell next) {
        double length = start.row() != next.row() && start.col() != next.col() ? Math.sqrt(2) : 1;
        return costs == null ? length : length * costs.get(next.row(), next.col());
    }

    /** Scans a whole line at once. */
    public double costOf(Cell start, Cell end) {
        begin(start, end);
        advance(Long.MAX_VALUE);
        return cost;
    }

    /** Scans all the lines between some waypoints at once. */
    public double costOf(List<Cell> waypoints) {
        double total = fits(waypoints.get(0)) ? 0 : Double.POSITIVE_INFINITY;
        for (int line = 1; line < waypoints.size() && total < Double.POSITIVE_INFINITY; line++) {
            total += costOf(waypoints.get(line - 1), waypoints.get(line));
        }
        return total;
    }

    private long price(long mostReads) {
        int steps = costs == null ? 0 : PathTracer.stepsBetween(from, to, moves);
        long reads = 0;
        for (; costs != null && step < steps && reads < mostReads; reads += readsPerCell()) {
            Cell cell = PathTracer.cellAlong(from, to, ++step, moves);
            sum += costs.get(cell.row(), cell.col());
        }
        if (step == steps) {
            double rows = to.row() - from.row();
            double cols = to.col() - from.col();
            double length = Math.sqrt(rows * rows + cols * cols);
            cost = steps == 0 ? length : length * (sum / steps);
        }
        return reads;
    }
}
