package karst.path.cost;

import java.util.Arrays;
import karst.maze.ChunkedMaze;
import karst.path.step.Axis;
import karst.path.step.MoverSize;
import karst.path.step.StepRule;

/**
 * Terrain costs as one mover pays them: at each cell, the dearest of those that its rectangle covers there.
 *
 * <p>The cells that it covers at its start never bar it, since it is on them already. They count at the least cost,
 * which is to ignore them: wherever else it stands, it covers some other cell too. For one thread at a time.
 */
public final class MoverCosts {
    private static final int SIDE = PageTable.SIDE;

    /** A row and column from which even the largest mover covers no cell. */
    private static final int NOWHERE = -2 * Long.SIZE;

    private final Costs source;
    private final StepRule.RowReader maze;
    private final StepRule rule;
    private final MoverSize size;

    /** The costs of the cells that a large mover covers from anywhere on a page, row by row. */
    private final double[] covered;

    private int startRow = NOWHERE;
    private int startCol = NOWHERE;

    public MoverCosts(Costs source, ChunkedMaze maze, StepRule rule, MoverSize size) {
        this.source = source;
        this.maze = (row, col, count) -> maze.getOpenBits(row, col) & (-1L >>> -count);
        this.rule = rule;
        this.size = size;
        this.covered = new double[size.isOneCell() ? 0 : (SIDE + size.height() - 1) * coveredWidth()];
    }

    public Costs source() {
        return source;
    }

    public double least() {
        return source.least();
    }

    public void startAt(int row, int col) {
        startRow = row;
        startCol = col;
    }

    /** Tells whether the start, which must be clear of walls, would bar any other mover. */
    public boolean isStartBarred() {
        for (int cell = 0; cell < size.cells(); cell++) {
            if (stored(startRow + cell / size.width(), startCol + cell % size.width()) == Double.POSITIVE_INFINITY) {
                return true;
            }
        }
        return false;
    }

    /** Returns the cost of one open cell, or of an image of one. */
    public double ofCell(int row, int col) {
        double cost = stored(row, col);
        boolean excused = cost == Double.POSITIVE_INFINITY && isUnderStart(row, col);
        return excused ? source.least() : cost;
    }

    /** Returns what it costs to enter a cell at which the mover is clear of walls. */
    public double get(int row, int col) {
        double dearest = 0;
        for (int down = 0; down < size.height(); down++) {
            for (int across = 0; across < size.width(); across++) {
                dearest = Math.max(dearest, ofCell(row + down, col + across));
            }
        }
        return dearest;
    }

    /** Reads that for the cells of a page at which the mover is clear of walls, given as a word for each row. */
    public void readPage(int top, int left, long[] open, CostPage into) {
        if (!size.isOneCell()) {
            readCovered(top, left);
            keepDearest(into.edit());
            return;
        }
        source.readPage(top, left, open, into);
        int start = PageTable.indexOf(startRow, startCol);
        boolean holdsStart = (startRow & ~PageTable.MASK) == top && (startCol & ~PageTable.MASK) == left;
        if (holdsStart && into.get(start) == Double.POSITIVE_INFINITY) {
            into.edit()[start] = source.least();
        }
    }

    private double stored(int row, int col) {
        return source.get(rule.rows().wrap(row), rule.cols().wrap(col));
    }

    private boolean isUnderStart(int row, int col) {
        return startRow != NOWHERE
                && isWithin(rule.rows(), row, startRow, size.height())
                && isWithin(rule.cols(), col, startCol, size.width());
    }

    private static boolean isWithin(Axis axis, int line, int first, int count) {
        int steps = axis.stepsBetween(first, line, 1);
        return steps >= 0 && steps < count;
    }

    private int coveredWidth() {
        return SIDE + size.width() - 1;
    }

    private void readCovered(int top, int left) {
        int width = coveredWidth();
        Arrays.fill(covered, 0);
        for (int line = 0; line < SIDE + size.height() - 1; line++) {
            for (int first = 0; first < width; first += Long.SIZE) {
                long open = rule.readRow(maze, top + line, left + first, Math.min(Long.SIZE, width - first));
                for (long rest = open; rest != 0; rest &= rest - 1) {
                    int column = first + Long.numberOfTrailingZeros(rest);
                    covered[line * width + column] = ofCell(top + line, left + column);
                }
            }
        }
    }

    /** A maximum filter, along the rows and then down the columns. */
    private void keepDearest(double[] costs) {
        keepDearest(size.width(), 1);
        keepDearest(size.height(), coveredWidth());
        for (int line = 0; line < SIDE; line++) {
            System.arraycopy(covered, line * coveredWidth(), costs, line * SIDE, SIDE);
        }
    }

    /** Gives each cell the dearest of so many, which lie a stride apart. Each pass doubles how many it has seen. */
    private void keepDearest(int count, int stride) {
        for (int seen = 1; seen < count; seen *= 2) {
            int ahead = Math.min(seen, count - seen) * stride;
            for (int index = 0; index + ahead < covered.length; index++) {
                covered[index] = Math.max(covered[index], covered[index + ahead]);
            }
        }
    }
}
