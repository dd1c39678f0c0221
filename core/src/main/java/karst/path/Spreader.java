package karst.path;

/**
 * Expands cells for a {@link Flood}: offers each neighbour a distance, and lists those that take it. Cells are given as
 * <em>places</em>: a sheet's number, and then the cell's index there.
 *
 * <p>A processor cannot predict which neighbours improve, and waits long after each wrong guess. So it is given many
 * cells at once, and the common case has no branch. That case is <em>inward</em>: spreading from the goals, against the
 * way that the mover goes, so that all the steps out of a cell are paid at that cell's cost.
 */
final class Spreader {
    static final int MOST_AT_ONCE = 64;

    private static final int SIDE = Squares.SIDE;

    private final Sheets sheets;
    private final boolean diagonals;
    private final int[] inner = new int[MOST_AT_ONCE];
    private final int[] outer = new int[MOST_AT_ONCE];

    /** Has room for one more, since each neighbour is written there before it is known to count. */
    private final int[] improved = new int[MOST_AT_ONCE * Step.COUNT + 1];

    private int improvedCount;
    private int latest;

    Spreader(Moves moves, Sheets sheets) {
        this.sheets = sheets;
        this.diagonals = moves == Moves.EIGHT;
    }

    /** Expands those of some places that have not been since they last improved, and returns how many that is. */
    int spread(int[] places, int from, int to, boolean inward) {
        int inners = 0;
        int outers = 0;
        int fast = inward ? 1 : 0;
        for (int at = from; at < to; at++) {
            int place = places[at];
            long[] marks = sheets.of(place).marks;
            int index = Sheets.indexOf(place);
            int fresh = (int) (~marks[index] & Mark.EXPANDED) >> Long.numberOfTrailingZeros(Mark.EXPANDED);
            marks[index] |= Mark.EXPANDED;
            int isInner = fast & isInner(index) & isInner(index >> Squares.SHIFT);
            inner[inners] = place;
            outer[outers] = place;
            inners += fresh & isInner;
            outers += fresh & ~isInner;
        }
        int count = 0;
        for (int at = 0; at < inners; at++) {
            count = expandInner(inner[at], count);
        }
        for (int at = 0; at < outers; at++) {
            count = expand(outer[at], inward, count);
        }
        improvedCount = count;
        latest = inners > 0 ? inner[0] : outer[0];
        return inners + outers;
    }

    int improvedCount() {
        return improvedCount;
    }

    int improved(int index) {
        return improved[index];
    }

    /** Returns a place that the latest call expanded. */
    int latest() {
        return latest;
    }

    /** Returns 1 unless a row or column is the first or last of its sheet. */
    private static int isInner(int line) {
        return -((line + 1) & (SIDE - 2)) >>> (Integer.SIZE - 1);
    }

    private int expandInner(int place, int listed) {
        Sheet sheet = sheets.of(place);
        long[] marks = sheet.marks;
        int index = Sheets.indexOf(place);
        double distance = Mark.distance(marks[index]);
        double cost = sheet.costs[index];
        long straight = Mark.of(distance + cost * Moves.STRAIGHT);
        long north = marks[index - SIDE];
        long east = marks[index + 1];
        long south = marks[index + SIDE];
        long west = marks[index - 1];
        int count = offer(marks, index - SIDE, place - SIDE, straight | Way.NORTH, 0, listed);
        count = offer(marks, index + 1, place + 1, straight | Way.EAST, 0, count);
        count = offer(marks, index + SIDE, place + SIDE, straight | Way.SOUTH, 0, count);
        count = offer(marks, index - 1, place - 1, straight | Way.WEST, 0, count);
        if (diagonals) {
            long diagonal = Mark.of(distance + cost * Moves.DIAGONAL) | Way.COUNT;
            count = offer(marks, index - SIDE + 1, place - SIDE + 1, diagonal | Way.NORTH, north | east, count);
            count = offer(marks, index + SIDE + 1, place + SIDE + 1, diagonal | Way.EAST, east | south, count);
            count = offer(marks, index + SIDE - 1, place + SIDE - 1, diagonal | Way.SOUTH, south | west, count);
            count = offer(marks, index - SIDE - 1, place - SIDE - 1, diagonal | Way.WEST, west | north, count);
        }
        return count;
    }

    /** The marks beside a diagonal step, or-ed together, are negative if either is a wall. */
    private int offer(long[] marks, int index, int place, long offered, long beside, int count) {
        long known = marks[index];
        long taken = (Mark.compare(offered, known) & ~beside) >> (Long.SIZE - 1);
        marks[index] = known ^ ((known ^ offered) & taken);
        improved[count] = place;
        return count - (int) taken;
    }

    /** Does the same for any cell, in either direction. */
    private int expand(int place, boolean inward, int listed) {
        Sheet sheet = sheets.of(place);
        int index = Sheets.indexOf(place);
        double distance = Mark.distance(sheet.marks[index]);
        int count = listed;
        long walls = 0;
        for (int step = 0; step < (diagonals ? Step.COUNT : Way.COUNT); step++) {
            int line = (index >> Squares.SHIFT) + Step.down(step);
            int column = (index & Squares.MASK) + Step.across(step);
            Sheet there = sheets.beside(sheet, line, column);
            int next = Squares.indexOf(line, column);
            double cost = inward ? sheet.costs[index] : there.costs[next];
            long offered = Mark.of(distance + cost * Step.length(step)) | step;
            count = offer(there.marks, next, there.placeOf(next), offered, -(walls & Step.sides(step)), count);
            walls |= (there.marks[next] >>> (Long.SIZE - 1)) << step;
        }
        return count;
    }
}
