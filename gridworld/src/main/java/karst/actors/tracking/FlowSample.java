package karst.actors.tracking;

import info.gridworld.grid.Location;
import karst.maze.Cell;
import karst.path.FlowField;

/**
 * What a flow field tells a tracker at one cell.
 *
 * @param distance to the quarry; infinite if the field does not cover the cell
 * @param down what the best step adds to the row
 * @param across what it adds to the column
 * @param endsAtQuarry whether the quarry is where that step leads
 * @param gains a bit for each cell of the 3 x 3 around, row by row, that is nearer to a prey or further from a threat
 */
public record FlowSample(double distance, int down, int across, boolean endsAtQuarry, int gains) {
    public static final FlowSample NONE = new FlowSample(Double.POSITIVE_INFINITY, 0, 0, false, 0);

    static FlowSample in(FlowField field, Cell cell, boolean flees) {
        int row = cell.row();
        int col = cell.col();
        double distance = field.distance(row, col);
        if (Double.isInfinite(distance)) {
            return NONE;
        }
        int gains = 0;
        for (int down = -1; down <= 1; down++) {
            for (int across = -1; across <= 1; across++) {
                double there = field.distance(row + down, col + across);
                gains |= (flees ? there > distance : there < distance) ? bitOf(down, across) : 0;
            }
        }
        int down = field.rowStep(row, col);
        int across = field.colStep(row, col);
        return new FlowSample(distance, down, across, field.distance(row + down, col + across) == 0, gains);
    }

    public boolean isKnown() {
        return Double.isFinite(distance);
    }

    public Location nextFrom(Location here) {
        return new Location(here.getRow() + down, here.getCol() + across);
    }

    public boolean gainsGround(Location here, Location step) {
        int rows = step.getRow() - here.getRow();
        int cols = step.getCol() - here.getCol();
        return Math.abs(rows) <= 1 && Math.abs(cols) <= 1 && (gains & bitOf(rows, cols)) != 0;
    }

    private static int bitOf(int down, int across) {
        return 1 << (3 * (down + 1) + across + 1);
    }
}
