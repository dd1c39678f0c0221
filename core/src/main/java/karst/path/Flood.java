package karst.path;

import karst.maze.Cell;

/**
 * Dijkstra's algorithm or A*, cell by cell, over any terrain.
 *
 * <p>It is fastest <em>inward</em>: spreading from the goals, against the way that the mover goes. Then every step out
 * of a cell is paid at that cell's cost, so there are only two new distances to compare all eight neighbours with.
 * Distances are in the units of {@link Moves#STRAIGHT}, which keeps them exact while costs are whole numbers.
 */
final class Flood {
    /** Distances within this share of each other are equal but for rounding. */
    static final double ROUNDING = 1e-13;

    /** About the same share, as a difference between the bits of two doubles. */
    private static final long ROUNDING_BITS = 256;

    private static final int BUCKETS_PER_STEP = 16;
    private static final int SIDE = Squares.SIDE;

    private final Moves moves;
    private final int allowedSteps;
    private final Sheets sheets;
    private final BucketQueue queue = new BucketQueue();

    private boolean inward;
    private int aimRow;
    private int aimCol;

    /** What the estimate takes a step to cost; zero makes this Dijkstra's algorithm. */
    private double pull;

    /** The cell being expanded, as its sheet's number and its index there; and the highest key that ties with it. */
    private int current;

    private double tie;
    private long reached;

    Flood(Moves moves, Sheets sheets) {
        this.moves = moves;
        this.allowedSteps = moves == Moves.EIGHT ? 0xFF : Way.ALL;
        this.sheets = sheets;
    }

    /**
     * Begins a flood over what the sheets hold.
     *
     * @param least no step costs less. With zero, cells are expanded strictly in order, which is slower
     */
    void begin(boolean isInward, double least) {
        queue.clear(least * Moves.STRAIGHT / BUCKETS_PER_STEP);
        inward = isInward;
        pull = 0;
        tie = -1;
        reached = 0;
    }

    /** Draws the flood toward a cell, given a cost that none is below. */
    void aimAt(int row, int col, double least) {
        aimRow = row;
        aimCol = col;
        pull = least;
    }

    /** Makes a cell a source, unless it is a wall or is known to be nearer. */
    void seed(int row, int col, double distance) {
        Sheet sheet = sheets.at(row, col);
        long bits = Double.doubleToRawLongBits(distance);
        if (bits < sheet.distances[Squares.indexOf(row, col)]) {
            reach(sheet, Squares.indexOf(row, col), bits, Step.NONE);
        }
    }

    /** Returns a distance, estimate included, that no cell still to be expanded is below; infinite if none is. */
    double bound() {
        return queue.hasNext() ? queue.bound() : Double.POSITIVE_INFINITY;
    }

    /**
     * Takes the next cell, once the {@link #bound} is finite. Tells whether it was expanded, not having been before.
     */
    boolean step() {
        int place = queue.take();
        Sheet sheet = sheets.numbered(place / Squares.CELLS);
        int index = place & (Squares.CELLS - 1);
        if ((sheet.steps[index] & Sheet.EXPANDED) != 0) {
            return false;
        }
        sheet.steps[index] |= Sheet.EXPANDED;
        current = place;
        double distance = Double.longBitsToDouble(sheet.distances[index]);
        tie = (distance + estimate(sheet, index)) * (1 + ROUNDING);
        boolean inner = ((index + 1) & (SIDE - 2)) != 0 && index >= SIDE && index < Squares.CELLS - SIDE;
        if (inner && inward) {
            expandInner(sheet, index, distance);
        } else {
            expand(sheet, index, distance);
        }
        return true;
    }

    Cell current() {
        Sheet sheet = sheets.numbered(current / Squares.CELLS);
        return new Cell(sheet.rowOf(current % Squares.CELLS), sheet.colOf(current % Squares.CELLS));
    }

    long reached() {
        return reached;
    }

    long bytes() {
        return (long) sheets.count() * Sheet.BYTES + queue.bytes();
    }

    /** Which neighbours improve cannot be predicted, so all are compared without a branch, each giving a bit. */
    private void expandInner(Sheet sheet, int index, double distance) {
        long[] known = sheet.distances;
        long straight = Double.doubleToRawLongBits(distance + sheet.costs[index] * Moves.STRAIGHT);
        long diagonal = Double.doubleToRawLongBits(distance + sheet.costs[index] * Moves.DIAGONAL);
        long north = known[index - SIDE];
        long east = known[index + 1];
        long south = known[index + SIDE];
        long west = known[index - 1];
        int better = beats(straight, north, 0)
                | beats(straight, east, 0) << 1
                | beats(straight, south, 0) << 2
                | beats(straight, west, 0) << 3
                | beats(diagonal, known[index - SIDE + 1], north | east) << 4
                | beats(diagonal, known[index + SIDE + 1], east | south) << 5
                | beats(diagonal, known[index + SIDE - 1], south | west) << 6
                | beats(diagonal, known[index - SIDE - 1], west | north) << 7;
        for (better &= allowedSteps; better != 0; better &= better - 1) {
            int step = Integer.numberOfTrailingZeros(better);
            long offered = straight + (diagonal - straight) * (step / Way.COUNT);
            reach(sheet, index + Step.down(step) * SIDE + Step.across(step), offered, step);
        }
    }

    /** Returns 1 if a distance beats the known one and the cells beside the step, or-ed together, hold no wall. */
    private static int beats(long offered, long known, long beside) {
        return (int) (((offered + ROUNDING_BITS - known) & ~beside) >>> (Long.SIZE - 1));
    }

    /** Does the same for any cell, in either direction. */
    private void expand(Sheet sheet, int index, double distance) {
        int steps = Way.ALL;
        for (int step = 0; step < Step.COUNT; step++) {
            if (step == Way.COUNT) {
                // A diagonal needs its way and the way to the right of that.
                steps = ((steps & (steps >> 1 | steps << 3)) << Way.COUNT) & allowedSteps;
            }
            if (Way.isIn(steps, step)) {
                int line = (index >> Squares.SHIFT) + Step.down(step);
                int column = (index & Squares.MASK) + Step.across(step);
                Sheet there = sheets.beside(sheet, line, column);
                int next = Squares.indexOf(line, column);
                double cost = inward ? sheet.costs[index] : there.costs[next];
                long length = Step.isDiagonal(step) ? Moves.DIAGONAL : Moves.STRAIGHT;
                long offered = Double.doubleToRawLongBits(distance + cost * length);
                if (there.distances[next] == Sheet.WALL) {
                    steps &= ~Way.setOf(step);
                } else if (beats(offered, there.distances[next], 0) != 0) {
                    reach(there, next, offered, step);
                }
            }
        }
    }

    private void reach(Sheet sheet, int index, long distance, int step) {
        reached += (Sheet.UNREACHED - 1 - sheet.distances[index]) >>> (Long.SIZE - 1);
        sheet.distances[index] = distance;
        sheet.steps[index] = (byte) step;
        double key = Double.longBitsToDouble(distance) + estimate(sheet, index);
        if (key <= tie) {
            // On open ground nearly everything ties. Taking the newest first heads for the goal instead of fanning out.
            queue.addFirst(sheet.number * Squares.CELLS + index);
        } else {
            queue.add(sheet.number * Squares.CELLS + index, key);
        }
    }

    private double estimate(Sheet sheet, int index) {
        return pull * moves.openLength(sheet.rowOf(index) - aimRow, sheet.colOf(index) - aimCol);
    }
}
