package karst.path.line;

import karst.maze.Cell;
import karst.path.cost.MoverCosts;
import karst.path.grid.ClearanceView;
import karst.path.grid.Leg;
import karst.path.grid.PricedPath;
import karst.path.grid.StepGraph;
import karst.path.step.Neighborhood;
import org.jspecify.annotations.Nullable;

/**
 * Works out what it costs a mover to slide along a straight line, a few cells at a time: infinity if it would touch a
 * closed cell, and else the line's length times the mean cost of the cells that it enters. For a straight or diagonal
 * line, that is what its steps cost. One instance serves line after line.
 */
public final class LineScan {
    /** Reading so many cells or words takes about as long as expanding a cell. */
    static final int READS_PER_STEP = 16;

    /** A longer leg is checked against what the maze stores, and not step by step. */
    private static final int LONG_LEG = 1 << 12;

    private final StepGraph graph;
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

    public LineScan(StepGraph graph) {
        this.graph = graph;
        this.moves = graph.moves();
        this.passable = graph.passable();
        this.costs = graph.costs();
    }

    public Neighborhood moves() {
        return moves;
    }

    /** Tells whether a clear line is never dearer than any steps between its ends. */
    boolean isEveryLineShortest() {
        return costs == null && !graph.rule().wraps() && graph.links().isEmpty();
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
        int readsPerCell = passable.isBarredByCosts() ? passable.moverSize().height() : 0;
        while (index <= slide.lastIndex() && reads < mostReads) {
            long end = slide.lastCol(index);
            int count = (int) Math.min(Long.SIZE, end - col + 1);
            reads += passable.moverSize().height() + (long) count * readsPerCell;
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
        return passable.moverSize().cells();
    }

    /** Returns the cost of one step of any kind. */
    double stepCost(Cell start, Cell next) {
        return graph.costOf(start, next);
    }

    /** Returns what a path costs now, all at once. */
    public double costOf(PricedPath path) {
        double total = fits(path.cells().get(0)) ? 0 : Double.POSITIVE_INFINITY;
        for (Leg leg : path.legs()) {
            total += total < Double.POSITIVE_INFINITY ? costOf(leg, path.isSmoothed()) : 0;
        }
        return total;
    }

    /** Returns what a leg costs now: as a line if it is one of a smoothed path, and else step by step. */
    public double costOf(Leg leg, boolean smoothed) {
        if (smoothed && leg.steps() > 1) {
            begin(leg.from(), leg.to());
            advance(Long.MAX_VALUE);
            return cost;
        }
        if (leg.steps() > LONG_LEG && isPlain()) {
            // The path has kept off the occupied cells, and those do not change.
            boolean isStraight = leg.from().row() == leg.to().row()
                    || leg.from().col() == leg.to().col();
            if (LineOfSight.isClear(graph.ground(), leg.from(), leg.to())) {
                return leg.steps() * (isStraight ? 1 : moves.diagonalCost());
            } else if (isStraight || !graph.rule().cutsCorners()) {
                return Double.POSITIVE_INFINITY;
            }
        }
        double total = 0;
        Cell cell = leg.from();
        for (int taken = 1; taken <= leg.steps() && total < Double.POSITIVE_INFINITY; taken++) {
            Cell next = PathTracer.cellAlong(leg, taken);
            total += graph.costOf(cell, next);
            cell = next;
        }
        return total;
    }

    private boolean isPlain() {
        return moves.isSquare()
                && !graph.rule().wraps()
                && graph.stepCosts() == null
                && (costs == null || costs.source().pricedCells() == 0);
    }

    private long price(long mostReads) {
        Leg line = PathTracer.lineBetween(from, to, moves);
        int steps = costs == null ? 0 : line.steps();
        long reads = 0;
        for (; costs != null && step < steps && reads < mostReads; reads += readsPerCell()) {
            Cell cell = PathTracer.cellAlong(line, ++step);
            sum += costs.get(cell.row(), cell.col());
        }
        if (step == steps) {
            double rows = to.row() - from.row();
            double cols = to.col() - from.col();
            double length = Math.sqrt(rows * rows + cols * cols);
            cost = steps == 0 ? length : sum / steps * length;
        }
        return reads;
    }
}
