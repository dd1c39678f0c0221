package karst.sight;

import karst.maze.Cell;
import karst.maze.FloorPlan;

/** A test of sight between two cells, which casts only the narrow beam from one to the other. Not thread-safe. */
final class LineProbe {
    private final GridAxis rows;
    private final GridAxis cols;
    private final Tiling tiling;
    private final Shadowcaster caster;
    private Cell target = new Cell(0, 0);
    private boolean found;

    LineProbe(FloorPlan plan, GridAxis rows, GridAxis cols, Tiling tiling) {
        this.rows = rows;
        this.cols = cols;
        this.tiling = tiling;
        this.caster = new Shadowcaster(plan, rows, cols, tiling, this::lookForTarget);
    }

    /** On a map that wraps, the target may be in range in several directions, and each is tried. */
    boolean sees(Cell from, Cell to, int radius) {
        target = to;
        found = false;
        caster.standAt(from.row(), from.col(), radius);
        int reach = tiling.reach(radius);
        long firstDown = rows.firstOffset(from.row(), to.row(), reach);
        long firstAcross = cols.firstOffset(from.col(), to.col(), reach);
        for (long down = firstDown; down <= reach && !found; down += rows.period()) {
            for (long across = firstAcross; across <= reach && !found; across += cols.period()) {
                caster.castToward((int) down, (int) across);
            }
        }
        return found;
    }

    private void lookForTarget(int top, int left, int bottom, int right) {
        found |= target.row() >= top && target.row() <= bottom && target.col() >= left && target.col() <= right;
    }
}
