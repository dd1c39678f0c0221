package karst.path.grid;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.IntPredicate;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.step.Axis;
import karst.path.step.GridMetric;
import karst.path.step.Neighborhood;
import karst.path.step.StepRule;

/** Collects the cells of some regions that are nearest to any of some goals, as measured over open ground. */
public final class NearestCells {
    private final StepRule rule;
    private final GridMetric metric;
    private final CellList found;
    private long distance = Long.MAX_VALUE;

    /** The goal's images that are still to be looked around. */
    private final Deque<Cell> images = new ArrayDeque<>();

    // The image that it looks around, and the next row on each side.
    private int goalRow;
    private int goalCol;
    private int north;
    private int south;
    private boolean looking;

    /** Makes a collector that fills this list. */
    public NearestCells(StepRule rule, CellList found) {
        this.rule = rule;
        this.metric = rule.metric();
        this.found = found;
    }

    public void clear() {
        found.clear();
        images.clear();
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
        int middleRow = rule.rows().imageFrom(row, labels.area().top());
        int middleCol = rule.cols().imageFrom(col, labels.area().left());
        for (int down = 0; down < imagesAlong(rule.rows()); down++) {
            for (int across = 0; across < imagesAlong(rule.cols()); across++) {
                images.add(new Cell(image(rule.rows(), middleRow, down), image(rule.cols(), middleCol, across)));
            }
        }
    }

    /** Tells whether a row around the goal is left that could hold as near a cell. */
    public boolean isLooking() {
        return looking || !images.isEmpty();
    }

    /** Looks through the next row, outward from the goal, and returns how many spans that took. */
    public int lookOn(ConnectedRegions labels, IntPredicate wanted) {
        Area area = labels.area();
        if (!looking) {
            Cell image = images.remove();
            goalRow = image.row();
            goalCol = image.col();
            north = Math.max(area.top(), Math.min(goalRow, area.bottom()));
            south = north + 1;
        }
        boolean goesNorth = south > area.bottom() || (north >= area.top() && goalRow - north < south - goalRow);
        int row = goesNorth ? north-- : south++;
        looking = row >= area.top() && metric.atLeast(row - goalRow, 0) <= distance;
        if (!looking) {
            return 0;
        }
        int east = ConnectedRegions.firstEndingFrom(labels.spansOf(row), goalCol);
        return lookAlong(labels, wanted, row, east, ConnectedRegions.FIELDS)
                + lookAlong(labels, wanted, row, east - ConnectedRegions.FIELDS, -ConnectedRegions.FIELDS);
    }

    /** Keeps the cells of a span that are nearest to a goal, if none nearer is known. */
    public void offer(int row, int first, int last, Cell goal) {
        Axis rows = rule.rows();
        int nearestRow = rows.imageFrom(goal.row(), row - rows.size() / 2);
        int middleCol = rule.cols().imageFrom(goal.col(), first);
        for (int across = 0; across < imagesAlong(rule.cols()); across++) {
            offerAround(row, first, last, nearestRow, image(rule.cols(), middleCol, across));
        }
    }

    /** Among hexes, or with diagonals at 1, several cells of a span may be equally near. */
    private void offerAround(int row, int first, int last, int toRow, int toCol) {
        int middle = Math.max(first, Math.min(toCol, last));
        for (int col = middle; col >= first && metric.atLeast(row - toRow, col - toCol) <= distance; col--) {
            keepIfNearest(row, col, toRow, toCol);
        }
        for (int col = middle + 1; col <= last && metric.atLeast(row - toRow, col - toCol) <= distance; col++) {
            keepIfNearest(row, col, toRow, toCol);
        }
    }

    private void keepIfNearest(int row, int col, int toRow, int toCol) {
        long length = metric.between(row, col, toRow, toCol);
        if (length < distance) {
            found.clear();
            distance = length;
        }
        if (length == distance) {
            found.add(rule.rows().wrap(row), rule.cols().wrap(col));
        }
    }

    private int lookAlong(ConnectedRegions labels, IntPredicate wanted, int row, int from, int stride) {
        int[] spans = labels.spansOf(row);
        int seen = 0;
        for (int at = from; at >= 0 && at < spans.length; at += stride, seen++) {
            int first = spans[at + ConnectedRegions.FIRST];
            int last = spans[at + ConnectedRegions.LAST];
            if (metric.atLeast(row - goalRow, Math.max(first, Math.min(goalCol, last)) - goalCol) > distance) {
                break;
            }
            if (wanted.test(labels.labelOfSpan(spans[at + ConnectedRegions.NUMBER]))) {
                offerAround(row, first, last, goalRow, goalCol);
            }
        }
        return seen;
    }

    private static int imagesAlong(Axis axis) {
        return axis.wraps() ? 3 : 1;
    }

    /** Returns a line itself for the index 0, then the image before it, then the one after. */
    private static int image(Axis axis, int line, int index) {
        return line + axis.size() * (index == 1 ? -1 : index / 2);
    }
}
