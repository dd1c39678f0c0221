package karst.path.cost;

import java.util.Arrays;
import karst.maze.ChunkedMaze;

/**
 * Terrain costs as one mover pays them: at each cell, the dearest of those that its square covers there.
 *
 * <p>The cells that it covers at its start never bar it, since it is on them already. They count at the least cost,
 * which is to ignore them: wherever else it stands, it covers some other cell too. For one thread at a time.
 */
public final class MoverCosts {
    private static final int SIDE = PageTable.SIDE;

    /** A row and column from which even the largest mover covers no cell. */
    private static final int NOWHERE = -2 * Long.SIZE;

    private final Costs source;
    private final ChunkedMaze maze;
    private final int size;

    /** The costs of the cells that a large mover covers from anywhere on a page, row by row. */
    private final double[] covered;

    private int startRow = NOWHERE;
    private int startCol = NOWHERE;

    public MoverCosts(Costs source, ChunkedMaze maze, int size) {
        this.source = source;
        this.maze = maze;
        this.size = size;
        this.covered = new double[size == 1 ? 0 : (SIDE + size - 1) * (SIDE + size - 1)];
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
        for (int cell = 0; cell < size * size; cell++) {
            if (source.get(startRow + cell / size, startCol + cell % size) == Double.POSITIVE_INFINITY) {
                return true;
            }
        }
        return false;
    }

    /** Returns the cost of one open cell. */
    public double ofCell(int row, int col) {
        double cost = source.get(row, col);
        boolean excused = cost == Double.POSITIVE_INFINITY && isWithin(row, startRow) && isWithin(col, startCol);
        return excused ? source.least() : cost;
    }

    /** Returns what it costs to enter a cell at which the mover is clear of walls. */
    public double get(int row, int col) {
        double dearest = 0;
        for (int down = 0; down < size; down++) {
            for (int across = 0; across < size; across++) {
                dearest = Math.max(dearest, ofCell(row + down, col + across));
            }
        }
        return dearest;
    }

    /** Reads that for the cells of a page at which the mover is clear of walls, given as a word for each row. */
    public void readPage(int top, int left, long[] open, CostPage into) {
        if (size > 1) {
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

    private boolean isWithin(int line, int first) {
        return line >= first && (long) line - first < size;
    }

    private void readCovered(int top, int left) {
        int side = SIDE + size - 1;
        Arrays.fill(covered, 0);
        for (int line = 0; line < side; line++) {
            for (int first = 0; first < side; first += Long.SIZE) {
                long open = maze.getOpenBits(top + line, left + first) & (-1L >>> -Math.min(Long.SIZE, side - first));
                for (long rest = open; rest != 0; rest &= rest - 1) {
                    int column = first + Long.numberOfTrailingZeros(rest);
                    covered[line * side + column] = ofCell(top + line, left + column);
                }
            }
        }
    }

    /** A maximum filter, along the rows and then down the columns. Each pass doubles the width that a cell covers. */
    private void keepDearest(double[] costs) {
        int side = SIDE + size - 1;
        for (int stride = 1; stride <= side; stride *= side) {
            for (int width = 1; width < size; width *= 2) {
                int ahead = Math.min(width, size - width) * stride;
                for (int index = 0; index + ahead < covered.length; index++) {
                    covered[index] = Math.max(covered[index], covered[index + ahead]);
                }
            }
        }
        for (int line = 0; line < SIDE; line++) {
            System.arraycopy(covered, line * side, costs, line * SIDE, SIDE);
        }
    }
}
