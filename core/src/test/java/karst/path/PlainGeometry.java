package karst.path;

import java.awt.geom.Line2D;
import karst.maze.Cell;
import karst.maze.FloorPlan;

/** The oracle for straight lines: clips each against the square of every cell near it. */
final class PlainGeometry {
    private PlainGeometry() {}

    /** Tells whether the line between two centres touches no closed cell, even at a corner. */
    static boolean isRayClear(Cell from, Cell to, FloorPlan open) {
        return isClear(from, to, 0.5 + 1e-9, open);
    }

    /** Tells whether a cell's square, sliding along the line, overlaps no closed cell. */
    static boolean isSlideClear(Cell from, Cell to, FloorPlan open) {
        return isClear(from, to, 1 - 1e-9, open);
    }

    private static boolean isClear(Cell from, Cell to, double reach, FloorPlan open) {
        Line2D line = new Line2D.Double(0, 0, to.col() - from.col(), to.row() - from.row());
        for (int row = Math.min(from.row(), to.row()) - 1; row <= Math.max(from.row(), to.row()) + 1; row++) {
            for (int col = Math.min(from.col(), to.col()) - 1; col <= Math.max(from.col(), to.col()) + 1; col++) {
                if (!open.isOpen(row, col)
                        && line.intersects(col - from.col() - reach, row - from.row() - reach, 2 * reach, 2 * reach)) {
                    return false;
                }
            }
        }
        return true;
    }
}
