package karst.sight;

import java.util.Arrays;
import karst.maze.FloorPlan;

/**
 * Albert Ford's symmetric shadowcasting, on squares, diamonds or hexes. Not thread-safe.
 *
 * <p>Each sector is scanned row by row, outward. A <em>beam</em> is a range of slopes that no wall has blocked so far.
 * A wall blocks its row from half a cell before its centre to half a cell after, and so narrows or splits a beam. It is
 * seen if a beam touches it, but a floor only if its centre is in one. The line between two centres crosses the same
 * rows at the same points from either end, which makes sight between floors mutual.
 *
 * <p>Slopes are exact fractions, and beams wait on a stack of their own, so nothing is rounded and nothing recurses.
 */
final class Shadowcaster {
    /** A beam's depth, and the numerator and denominator of its low slope and of its high one. */
    private static final int BEAM_INTS = 5;

    private final FloorPlan plan;
    private final GridAxis rows;
    private final GridAxis cols;
    private final Tiling tiling;
    private final Sector[] sectors;
    private final Sink seen;

    private int[] beams = new int[16 * BEAM_INTS];
    private int top;

    // The viewer.
    private int row;
    private int col;
    private int shift;
    private int radius;

    // The offsets from the viewer that pass no edge of the map.
    private int north;
    private int south;
    private int west;
    private int east;

    /** Hears of the cells that are seen, in rectangles that may overlap. Their edges are included. */
    @FunctionalInterface
    interface Sink {
        void add(int top, int left, int bottom, int right);
    }

    Shadowcaster(FloorPlan plan, GridAxis rows, GridAxis cols, Tiling tiling, Sink seen) {
        this.plan = plan;
        this.rows = rows;
        this.cols = cols;
        this.tiling = tiling;
        this.sectors = tiling.sectors();
        this.seen = seen;
    }

    /** Places the viewer, who sees that cell at once. */
    void standAt(int viewerRow, int viewerCol, int range) {
        row = viewerRow;
        col = viewerCol;
        radius = range;
        shift = tiling.shiftOf(row, col);
        int reach = tiling.reach(radius);
        north = -rows.roomBefore(row, reach);
        south = rows.roomAfter(row, reach);
        west = -cols.roomBefore(col, reach);
        east = cols.roomAfter(col, reach);
        top = 0;
        seen.add(row, col, row, col);
    }

    void castAround() {
        for (Sector sector : sectors) {
            push(1, sector.lowestSlope(), 1, 1, 1);
            scan(sector, radius);
        }
    }

    /** Casts only the light that could fall on the cell at an offset, which is within the radius's reach. */
    void castToward(int down, int across) {
        int r = down - tiling.rowSkew(across, shift);
        int q = across - tiling.colSkew(down, shift);
        for (Sector sector : sectors) {
            int depth = sector.depthOf(r, q);
            int column = sector.columnOf(r, q);
            int lowest = depth * sector.lowestSlope();
            if (depth >= 1 && depth <= radius && column >= lowest && column <= depth) {
                int low = Math.max(2 * column - 1, 2 * lowest);
                int high = Math.min(2 * column + 1, 2 * depth);
                push(1, low, 2 * depth, high, 2 * depth);
                scan(sector, depth);
            }
        }
    }

    private void scan(Sector sector, int lastDepth) {
        while (top > 0) {
            top -= BEAM_INTS;
            if (beams[top] <= lastDepth) {
                scanRow(sector, beams[top], beams[top + 1], beams[top + 2], beams[top + 3], beams[top + 4]);
            }
        }
    }

    /**
     * Scans one row of a beam whose slopes run from {@code low / lowRun} to {@code high / highRun}. A row of squares
     * that passes no edge is <em>direct</em>: its coordinates need no translation, and it is revealed as one rectangle.
     */
    private void scanRow(Sector sector, int depth, int low, int lowRun, int high, int highRun) {
        // A cell that is out of range casts no shadow on one that is in range, so it need not be read.
        int halfWidth = tiling.halfWidth(depth, radius);
        int first = Math.max(-halfWidth, Math.floorDiv(2 * depth * low + lowRun, 2 * lowRun));
        int last = Math.min(halfWidth, -Math.floorDiv(highRun - 2 * depth * high, 2 * highRun));
        if (first > last) {
            return;
        }
        int stepR = sector.sidewaysR();
        int stepQ = sector.sidewaysQ();
        int r = sector.rAt(depth, first);
        int q = sector.qAt(depth, first);
        boolean direct =
                tiling.isSquare() && isInside(r, q) && isInside(sector.rAt(depth, last), sector.qAt(depth, last));
        boolean afterFloor = direct ? plan.isOpen(row + r, col + q) : isOpen(r, q);
        int firstSeen = afterFloor && first * lowRun < depth * low ? first + 1 : first;

        int start = low;
        int startRun = lowRun;
        for (int column = first + 1; column <= last; column++) {
            r += stepR;
            q += stepQ;
            boolean floor = direct ? plan.isOpen(row + r, col + q) : isOpen(r, q);
            if (floor != afterFloor) {
                if (floor) {
                    start = 2 * column - 1;
                    startRun = 2 * depth;
                } else {
                    push(depth + 1, start, startRun, 2 * column - 1, 2 * depth);
                }
                afterFloor = floor;
            }
        }
        if (afterFloor) {
            push(depth + 1, start, startRun, high, highRun);
        }
        // Only at its ends can a beam touch a floor and miss its centre.
        int lastSeen = afterFloor && last * highRun > depth * high ? last - 1 : last;
        revealRow(sector, depth, firstSeen, lastSeen, direct);
    }

    private void revealRow(Sector sector, int depth, int first, int last, boolean direct) {
        if (!direct) {
            for (int column = first; column <= last; column++) {
                reveal(sector.rAt(depth, column), sector.qAt(depth, column));
            }
        } else if (first <= last) {
            // The columns of a quadrant of squares run south or east, so the first is the north-west corner.
            seen.add(
                    row + sector.rAt(depth, first),
                    col + sector.qAt(depth, first),
                    row + sector.rAt(depth, last),
                    col + sector.qAt(depth, last));
        }
    }

    private boolean isOpen(int r, int q) {
        int down = r + tiling.rowSkew(q, shift);
        int across = q + tiling.colSkew(r, shift);
        return exists(down, across) && plan.isOpen(rows.moved(row, down), cols.moved(col, across));
    }

    private void reveal(int r, int q) {
        int down = r + tiling.rowSkew(q, shift);
        int across = q + tiling.colSkew(r, shift);
        if (exists(down, across)) {
            int cellRow = rows.moved(row, down);
            int cellCol = cols.moved(col, across);
            seen.add(cellRow, cellCol, cellRow, cellCol);
        }
    }

    private boolean isInside(int down, int across) {
        return down >= north && down <= south && across >= west && across <= east;
    }

    private boolean exists(int down, int across) {
        return isInside(rows.wraps() ? 0 : down, cols.wraps() ? 0 : across);
    }

    private void push(int depth, int low, int lowRun, int high, int highRun) {
        if (top == beams.length) {
            beams = Arrays.copyOf(beams, 2 * top);
        }
        beams[top] = depth;
        beams[top + 1] = low;
        beams[top + 2] = lowRun;
        beams[top + 3] = high;
        beams[top + 4] = highRun;
        top += BEAM_INTS;
    }
}
