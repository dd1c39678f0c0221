package karst.path.line;

import karst.maze.Cell;

/**
 * The cells along the straight line between two others, row by row from its western end. They are exact, the same in
 * either direction, and for a straight or diagonal line the same as in the rule for steps.
 *
 * <pre>
 *   A x x . . . .      A x x x x . .      on the left for a ray between the centres,
 *   . . x x x . .      x x x x x x x      on the right for the whole of a cell that slides along it
 *   . . . . x x B      . . x x x x B
 * </pre>
 */
final class GridLine {
    private final Cell west;
    private final long rows;
    private final long cols;
    private final int down;
    private final boolean sliding;

    private GridLine(Cell from, Cell to, boolean sliding) {
        Cell east = from.col() <= to.col() ? to : from;
        this.west = from.col() <= to.col() ? from : to;
        this.rows = Math.abs(east.row() - west.row());
        this.cols = (long) east.col() - west.col();
        this.down = Integer.signum(east.row() - west.row());
        this.sliding = sliding;
    }

    /** Returns the cells that the ray from centre to centre touches, if only at a corner. */
    static GridLine ray(Cell from, Cell to) {
        return new GridLine(from, to, false);
    }

    /** Returns the cells that a cell's square overlaps as it slides from one to the other. */
    static GridLine slide(Cell from, Cell to) {
        return new GridLine(from, to, true);
    }

    /** Returns the index of its last row. The first is 0. */
    int lastIndex() {
        return (int) rows;
    }

    int row(int index) {
        return west.row() + index * down;
    }

    int firstCol(int index) {
        if (index == 0) {
            return west.col();
        }
        // The ray is in a row from half a row before its centre to half a row after, and the square twice as long.
        long first = sliding
                ? Math.floorDiv((index - 1L) * cols, rows)
                : -Math.floorDiv(rows - (2L * index - 1) * cols, 2 * rows);
        return (int) (west.col() + first);
    }

    int lastCol(int index) {
        if (index == rows) {
            return (int) (west.col() + cols);
        }
        long last = sliding
                ? -Math.floorDiv(-(index + 1L) * cols, rows)
                : Math.floorDiv((2L * index + 1) * cols + rows, 2 * rows);
        return (int) (west.col() + last);
    }
}
