package karst.path.grid;

import karst.maze.Area;

/** Collects the cells of a region that are nearest to any of some goals, as measured over open ground. */
public final class NearestCells {
    private final Neighborhood moves;
    private final CellList found;
    private long distance = Long.MAX_VALUE;

    // The goal that it looks around, and the next row on each side.
    private int goalRow;
    private int goalCol;
    private int north;
    private int south;
    private boolean looking;

    /** Makes a collector that fills this list. */
    public NearestCells(Neighborhood moves, CellList found) {
        this.moves = moves;
        this.found = found;
    }

    public void clear() {
        found.clear();
        distance = Long.MAX_VALUE;
        looking = false;
    }

    public CellList found() {
        return found;
    }

    /** Returns how far the cells found are from their goals, in the units of {@link Neighborhood#STRAIGHT}. */
    public long distance() {
        return distance;
    }

    /** Begins to look around a goal. */
    public void aimAt(int row, int col, ConnectedRegions labels) {
        goalRow = row;
        goalCol = col;
        north = Math.max(labels.area().top(), Math.min(row, labels.area().bottom()));
        south = north + 1;
        looking = true;
    }

    /** Tells whether a row around the goal is left that could hold as near a cell. */
    public boolean isLooking() {
        return looking;
    }

    /** Looks through the next row, outward from the goal, and returns how many spans that took. */
    public int lookOn(ConnectedRegions labels, int label) {
        Area area = labels.area();
        boolean goesNorth = south > area.bottom() || (north >= area.top() && goalRow - north < south - goalRow);
        int row = goesNorth ? north-- : south++;
        looking = row >= area.top() && moves.openLength(row - goalRow, 0) <= distance;
        if (!looking) {
            return 0;
        }
        int east = ConnectedRegions.firstEndingFrom(labels.spansOf(row), goalCol);
        return lookAlong(labels, label, row, east, ConnectedRegions.FIELDS)
                + lookAlong(labels, label, row, east - ConnectedRegions.FIELDS, -ConnectedRegions.FIELDS);
    }

    /** Keeps the cell of a span that is nearest to a goal, if none nearer is known. */
    public void offer(int row, int first, int last, int toRow, int toCol) {
        int col = Math.max(first, Math.min(toCol, last));
        long length = moves.openLength(row - toRow, col - toCol);
        if (length < distance) {
            found.clear();
            distance = length;
        }
        if (length == distance) {
            found.add(row, col);
        }
    }

    private int lookAlong(ConnectedRegions labels, int label, int row, int from, int stride) {
        int[] spans = labels.spansOf(row);
        int seen = 0;
        for (int at = from; at >= 0 && at < spans.length; at += stride, seen++) {
            int first = spans[at + ConnectedRegions.FIRST];
            int last = spans[at + ConnectedRegions.LAST];
            if (moves.openLength(row - goalRow, Math.max(first, Math.min(goalCol, last)) - goalCol) > distance) {
                break;
            }
            if (labels.labelOfSpan(spans[at + ConnectedRegions.NUMBER]) == label) {
                offer(row, first, last, goalRow, goalCol);
            }
        }
        return seen;
    }
}
