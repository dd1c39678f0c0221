package karst.actors.tracking;

import info.gridworld.grid.Location;
import karst.maze.Cell;
import karst.path.FlowField;

/**
 * A flow field's value at one cell: the distance, the best step, and the other steps that make progress.
 *
 * @param distance to the target; infinite if the field does not cover the cell
 * @param down what the best step adds to the row
 * @param across what it adds to the column
 * @param endsAtTarget whether the target is where that step leads
 * @param progress a bit for each cell of the 3 x 3 around, row by row, that is nearer to a prey or further from a
 *     threat
 */
public record FlowSample(double distance, int down, int across, boolean endsAtTarget, int progress) {
    public static final FlowSample NONE = new FlowSample(Double.POSITIVE_INFINITY, 0, 0, false, 0);

    static FlowSample in(FlowField field, Cell cell, boolean flees) {
        int row = cell.row();
        int col = cell.col();
        double distance = field.distance(row, col);
        if (Double.isInfinite(distance)) {
            return NONE;
        }
        int progress = 0;
        for (int down = -1; down <= 1; down++) {
            for (int across = -1; across <= 1; across++) {
                double there = field.distance(row + down, col + across);
                progress |= (flees ? there > distance : there < distance) ? bitOf(down, across) : 0;
            }
        }
        int down = field.rowStep(row, col);
        int across = field.colStep(row, col);
        return new FlowSample(distance, down, across, field.distance(row + down, col + across) == 0, progress);
    }

    /** Tells whether the field covers the cell. */
    public boolean isKnown() {
        return Double.isFinite(distance);
    }

    /** Returns where the best step leads from the sampled cell. */
    public Location nextFrom(Location here) {
        return new Location(here.getRow() + down, here.getCol() + across);
    }

    /** Tells whether a step from the sampled cell leads nearer to a prey, or further from a threat. */
    public boolean makesProgress(Location here, Location step) {
        int rows = step.getRow() - here.getRow();
        int cols = step.getCol() - here.getCol();
        return Math.abs(rows) <= 1 && Math.abs(cols) <= 1 && (progress & bitOf(rows, cols)) != 0;
    }

    private static int bitOf(int down, int across) {
        return 1 << (3 * (down + 1) + across + 1);
    }
}
