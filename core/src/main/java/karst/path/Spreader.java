package karst.path;

import java.util.stream.IntStream;

/**
 * Expands cells for a {@link Flood}: offers each neighbour a distance, and queues those that take it. Cells are given
 * as <em>places</em>: a sheet's number, and then the cell's index there.
 *
 * <p>It is fastest <em>inward</em>: spreading from the goals, against the way that the mover goes. Then all the steps
 * out of a cell are paid at that cell's cost, so there are only two new distances to compare eight neighbours with.
 */
final class Spreader {
    private static final int SIDE = Squares.SIDE;

    /** What each step adds to an index within a sheet. */
    private static final int[] OFFSETS = IntStream.range(0, Step.COUNT)
            .map(step -> Step.down(step) * SIDE + Step.across(step))
            .toArray();

    private final Moves moves;
    private final int allowedSteps;
    private final Sheets sheets;
    private final BucketQueue queue;

    private boolean inward;
    private int aimRow;
    private int aimCol;

    /** What the estimate takes a step to cost; zero makes this Dijkstra's algorithm. */
    private double pull;

    private int latest;

    Spreader(Moves moves, Sheets sheets, BucketQueue queue) {
        this.moves = moves;
        this.allowedSteps = moves == Moves.EIGHT ? 0xFF : Way.ALL;
        this.sheets = sheets;
        this.queue = queue;
    }

    void begin(boolean isInward) {
        inward = isInward;
        pull = 0;
    }

    void aimAt(int row, int col, double least) {
        aimRow = row;
        aimCol = col;
        pull = least;
    }

    /** Expands those of some places that have not been since they last improved, and returns how many that is. */
    int spread(int[] places, int from, int to) {
        int expanded = 0;
        for (int at = from; at < to; at++) {
            int place = places[at];
            Sheet sheet = sheets.of(place);
            int index = Sheets.indexOf(place);
            long mark = sheet.marks[index];
            if ((mark & Mark.EXPANDED) == 0) {
                sheet.marks[index] = mark | Mark.EXPANDED;
                expanded++;
                latest = place;
                if (inward && isInner(index)) {
                    expandInner(sheet, place, Mark.distance(mark));
                } else {
                    expand(sheet, index, Mark.distance(mark));
                }
            }
        }
        return expanded;
    }

    /** Returns the place that was expanded last. */
    int latest() {
        return latest;
    }

    double estimate(int row, int col) {
        return pull * (double) moves.openLength(row - aimRow, col - aimCol);
    }

    private static boolean isInner(int index) {
        return ((index + 1) & (SIDE - 2)) * ((index + SIDE) & (SIDE * (SIDE - 2))) != 0;
    }

    /** Which neighbours improve cannot be predicted, so all are compared without a branch, each giving a bit. */
    private void expandInner(Sheet sheet, int place, double distance) {
        long[] marks = sheet.marks;
        int index = Sheets.indexOf(place);
        double cost = sheet.costs.get(index);
        long straight = Mark.of(distance + cost * Moves.STRAIGHT);
        long diagonal = Mark.of(distance + cost * Moves.DIAGONAL);
        int better = allowedSteps & betterSteps(marks, index, straight, diagonal);
        int row = sheet.rowOf(index);
        int col = sheet.colOf(index);
        for (; better != 0; better &= better - 1) {
            int step = Integer.numberOfTrailingZeros(better) & (Step.COUNT - 1);
            long mark = straight + (diagonal - straight) * (step >> 2);
            marks[index + OFFSETS[step]] = mark | step;
            double key = Double.longBitsToDouble(mark) + estimate(row + Step.down(step), col + Step.across(step));
            queue.add(place + OFFSETS[step], key);
        }
    }

    private static int betterSteps(long[] marks, int index, long straight, long diagonal) {
        long northWest = marks[index - SIDE - 1];
        long southEast = marks[index + SIDE + 1];
        long north = marks[index - SIDE];
        long east = marks[index + 1];
        long south = marks[index + SIDE];
        long west = marks[index - 1];
        long better = (Mark.compare(diagonal, northWest) & ~(west | north)) >>> 63;
        better = 2 * better + ((Mark.compare(diagonal, marks[index + SIDE - 1]) & ~(south | west)) >>> 63);
        better = 2 * better + ((Mark.compare(diagonal, southEast) & ~(east | south)) >>> 63);
        better = 2 * better + ((Mark.compare(diagonal, marks[index - SIDE + 1]) & ~(north | east)) >>> 63);
        better = 2 * better + (Mark.compare(straight, west) >>> 63);
        better = 2 * better + (Mark.compare(straight, south) >>> 63);
        better = 2 * better + (Mark.compare(straight, east) >>> 63);
        return (int) (2 * better + (Mark.compare(straight, north) >>> 63));
    }

    /** Does the same for any cell, in either direction. */
    private void expand(Sheet sheet, int index, double distance) {
        long here = Mark.of(distance);
        int walls = 0;
        for (int step = 0; step < Integer.bitCount(allowedSteps); step++) {
            int line = (index >> Squares.SHIFT) + Step.down(step);
            int column = (index & Squares.MASK) + Step.across(step);
            Sheet there = sheets.beside(sheet, line, column);
            int next = Squares.indexOf(line, column);
            long known = there.marks[next];
            walls |= (int) (known >>> 63) << step;
            if (known > here && (walls & Step.sides(step)) == 0) {
                double cost = inward ? sheet.costs.get(index) : there.costs.get(next);
                long mark = Mark.of(distance + cost * Step.length(step));
                if (Mark.compare(mark, known) < 0) {
                    there.marks[next] = mark | step;
                    queue.add(
                            there.placeOf(next), Mark.distance(mark) + estimate(sheet.top + line, sheet.left + column));
                }
            }
        }
    }
}
