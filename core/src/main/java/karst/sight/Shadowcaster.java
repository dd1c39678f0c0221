package karst.sight;

import java.util.Arrays;
import karst.maze.FloorPlan;
import karst.path.CellVisitor;

/**
 * Albert Ford's symmetric shadowcasting, on squares or hexes. Not thread-safe.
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
    private final CellVisitor seen;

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

    /** The visitor hears of each cell that is seen, perhaps more than once. */
    Shadowcaster(FloorPlan plan, GridAxis rows, GridAxis cols, Tiling tiling, CellVisitor seen) {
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
        north = -rows.roomBefore(row, radius);
        south = rows.roomAfter(row, radius);
        west = -cols.roomBefore(col, radius);
        east = cols.roomAfter(col, radius);
        top = 0;
        seen.visit(row, col);
    }

    void castAround() {
        for (Sector sector : sectors) {
            push(1, sector.lowestSlope(), 1, 1, 1);
            scan(sector, radius);
        }
    }

    /** Casts only the light that could fall on the cell at an offset, whose parts are each at most the radius. */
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

    /** Scans one row of a beam whose slopes run from {@code low / lowRun} to {@code high / highRun}. */
    private void scanRow(Sector sector, int depth, int low, int lowRun, int high, int highRun) {
        // A cell that is out of range casts no shadow on one that is in range, so it need not be read.
        int halfWidth = tiling.halfWidth(depth, radius);
        int first = Math.max(-halfWidth, Math.floorDiv(2 * depth * low + lowRun, 2 * lowRun));
        int last = Math.min(halfWidth, -Math.floorDiv(highRun - 2 * depth * high, 2 * highRun));
        int firstCentre = first * lowRun >= depth * low ? first : first + 1;
        int lastCentre = last * highRun <= depth * high ? last : last - 1;

        int r = depth * sector.outwardR() + first * sector.sidewaysR();
        int q = depth * sector.outwardQ() + first * sector.sidewaysQ();
        int start = low;
        int startRun = lowRun;
        boolean afterFloor = false;
        for (int column = first; column <= last; column++) {
            boolean floor = look(r, q, column >= firstCentre && column <= lastCentre);
            if (floor != afterFloor && column > first) {
                if (floor) {
                    start = 2 * column - 1;
                    startRun = 2 * depth;
                } else {
                    push(depth + 1, start, startRun, 2 * column - 1, 2 * depth);
                }
            }
            afterFloor = floor;
            r += sector.sidewaysR();
            q += sector.sidewaysQ();
        }
        if (afterFloor) {
            push(depth + 1, start, startRun, high, highRun);
        }
    }

    /** Reveals a cell that a beam touches, if it is a wall or its centre is lit, and tells whether light passes it. */
    private boolean look(int r, int q, boolean centreIsLit) {
        int down = r + tiling.rowSkew(q, shift);
        int across = q + tiling.colSkew(r, shift);
        boolean pastRows = down < north || down > south;
        boolean pastCols = across < west || across > east;
        if ((pastRows && !rows.wraps()) || (pastCols && !cols.wraps())) {
            return false;
        }
        int cellRow = pastRows ? rows.moved(row, down) : row + down;
        int cellCol = pastCols ? cols.moved(col, across) : col + across;
        boolean floor = plan.isOpen(cellRow, cellCol);
        if (centreIsLit || !floor) {
            seen.visit(cellRow, cellCol);
        }
        return floor;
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
