package karst.path;

import karst.maze.Cell;

/**
 * Whether the straight line between two cells is clear. Both answers are exact, the same in either direction, and for
 * a straight or diagonal line the same as the rule for steps.
 *
 * <pre>
 *   A x x . . . .      A x x x x . .      x must be open: on the left for a ray between the centres,
 *   . . x x x . .      x x x x x x x      on the right for the whole of a cell that slides along it
 *   . . . . x x B      . . x x x x B
 * </pre>
 */
final class Sight {
    private Sight() {}

    /** Tells whether every cell is open that the ray from centre to centre touches, if only at a corner. */
    static boolean isRayClear(Ground ground, Cell from, Cell to) {
        return isClear(ground, from, to, false);
    }

    /** Tells whether every cell is open that a cell's square overlaps as it slides from one to the other. */
    static boolean isSlideClear(Ground ground, Cell from, Cell to) {
        return isClear(ground, from, to, true);
    }

    private static boolean isClear(Ground ground, Cell from, Cell to, boolean sliding) {
        Cell west = from.col() <= to.col() ? from : to;
        Cell east = from.col() <= to.col() ? to : from;
        long rows = Math.abs(east.row() - west.row());
        long cols = (long) east.col() - west.col();
        if (rows == 0) {
            return isOpen(ground, west.row(), west.col(), east.col());
        }
        int down = Integer.signum(east.row() - west.row());
        for (long line = 0; line <= rows; line++) {
            // The ray is in a row from half a row before its centre to half a row after, and the square twice as long.
            long first = sliding
                    ? Math.floorDiv((line - 1) * cols, rows)
                    : -Math.floorDiv(rows - (2 * line - 1) * cols, 2 * rows);
            long last = sliding
                    ? -Math.floorDiv(-(line + 1) * cols, rows)
                    : Math.floorDiv((2 * line + 1) * cols + rows, 2 * rows);
            int row = (int) (west.row() + line * down);
            if (!isOpen(ground, row, west.col() + Math.max(first, 0), west.col() + Math.min(last, cols))) {
                return false;
            }
        }
        return true;
    }

    private static boolean isOpen(Ground ground, int row, long first, long last) {
        for (long col = first; col <= last; col += Long.SIZE) {
            int count = (int) Math.min(Long.SIZE, last - col + 1);
            if (Long.bitCount(ground.openBits(row, (int) col, count)) != count) {
                return false;
            }
        }
        return true;
    }
}
