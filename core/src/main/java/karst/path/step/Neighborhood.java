package karst.path.step;

/**
 * The neighbours that a cell has, and the length of a route over open ground: Manhattan, octile, Chebyshev or hex
 * distance.
 *
 * <p>Hexes and diamonds are stored in offset coordinates, where every other row (or column) is <em>shifted</em> by half
 * a cell. Lengths are worked out in doubled coordinates, which count those halves. A <em>diagonal</em> is a step to a
 * cell that shares only a corner, so hexes have none.
 */
public enum Neighborhood {
    FOUR(Shape.SQUARE, 2 * Neighborhood.STRAIGHT, Shifted.NOTHING),
    EIGHT(Shape.SQUARE, Neighborhood.DIAGONAL, Shifted.NOTHING),
    EIGHT_UNIFORM(Shape.SQUARE, Neighborhood.STRAIGHT, Shifted.NOTHING),
    HEX_ODD_ROWS(Shape.HEX, Neighborhood.STRAIGHT, Shifted.ODD_ROWS),
    HEX_EVEN_ROWS(Shape.HEX, Neighborhood.STRAIGHT, Shifted.EVEN_ROWS),
    HEX_ODD_COLS(Shape.HEX, Neighborhood.STRAIGHT, Shifted.ODD_COLS),
    HEX_EVEN_COLS(Shape.HEX, Neighborhood.STRAIGHT, Shifted.EVEN_COLS),
    STAGGERED_ODD_ROWS(Shape.DIAMOND, Neighborhood.DIAGONAL, Shifted.ODD_ROWS),
    STAGGERED_EVEN_ROWS(Shape.DIAMOND, Neighborhood.DIAGONAL, Shifted.EVEN_ROWS),
    STAGGERED_ODD_COLS(Shape.DIAMOND, Neighborhood.DIAGONAL, Shifted.ODD_COLS),
    STAGGERED_EVEN_COLS(Shape.DIAMOND, Neighborhood.DIAGONAL, Shifted.EVEN_COLS);

    /**
     * Searches count in whole numbers, since rounding would make equal routes unequal. The ratio of these two is so
     * near the square root of 2 that they rank any two routes correctly, up to a difference of 38 million diagonals.
     */
    public static final long STRAIGHT = 38_613_965;

    public static final long DIAGONAL = 54_608_393;

    /** Undoes a multiplication by the diagonal, modulo the straight step, since the diagonal's square is -1 there. */
    private static final long INVERSE = 2 * STRAIGHT - DIAGONAL;

    /** The shape of a cell. */
    public enum Shape {
        SQUARE,
        HEX,
        DIAMOND
    }

    private enum Shifted {
        NOTHING,
        ODD_ROWS,
        EVEN_ROWS,
        ODD_COLS,
        EVEN_COLS
    }

    private final Shape shape;
    private final long diagonal;

    // Each is 1 or 0: whether rows are shifted, whether columns are, and whether the even ones.
    private final int byRows;
    private final int byCols;
    private final int even;

    /** The steps across a side: in the low half from a cell that is not shifted, in the high half from one that is. */
    private final int straights;

    private final int diagonals;

    Neighborhood(Shape shape, long diagonal, Shifted shifted) {
        this.shape = shape;
        this.diagonal = diagonal;
        this.byRows = shifted == Shifted.ODD_ROWS || shifted == Shifted.EVEN_ROWS ? 1 : 0;
        this.byCols = shifted == Shifted.ODD_COLS || shifted == Shifted.EVEN_COLS ? 1 : 0;
        this.even = shifted == Shifted.EVEN_ROWS || shifted == Shifted.EVEN_COLS ? 1 : 0;
        this.straights = stepsOfLength(even, STRAIGHT) | stepsOfLength(1 - even, STRAIGHT) << Short.SIZE;
        this.diagonals = diagonal < 2 * STRAIGHT ? stepsOfLength(0, DIAGONAL) : 0;
    }

    /** Returns how many diagonals a length holds, if it is made of whole steps and under 38 million of those. */
    public static long diagonalsIn(long length) {
        return length % STRAIGHT * INVERSE % STRAIGHT;
    }

    /** Turns a length into a cost. If it is made of whole steps, each diagonal counts just the square root of 2. */
    public static double costOf(double length) {
        long whole = (long) length;
        long diagonals = diagonalsIn(whole);
        long straights = (whole - diagonals * DIAGONAL) / STRAIGHT;
        boolean isOfSteps = whole == length && whole < STRAIGHT * STRAIGHT && straights >= 0;
        return isOfSteps ? straights + diagonals * Math.sqrt(2) : length / STRAIGHT;
    }

    public Shape shape() {
        return shape;
    }

    public boolean isSquare() {
        return shape == Shape.SQUARE;
    }

    public boolean shiftsRows() {
        return byRows == 1;
    }

    public boolean shiftsCols() {
        return byCols == 1;
    }

    /** Returns 1 if a cell is shifted, and else 0. */
    public int shiftOf(int row, int col) {
        return ((row & byRows) | (col & byCols)) ^ even;
    }

    /** Returns the set of a cell's steps. */
    public int stepsAt(int row, int col) {
        return straightsAt(row, col) | diagonals;
    }

    /** Returns the set of steps that are diagonal, which is the same for every cell. */
    public int diagonals() {
        return diagonals;
    }

    public boolean isDiagonal(int step) {
        return (diagonals >> step & 1) != 0;
    }

    /** Returns the length of a route to a cell that shares only a corner. With four moves, that takes two steps. */
    public long diagonalLength() {
        return diagonal;
    }

    public long lengthOf(int step) {
        return isDiagonal(step) ? diagonal : STRAIGHT;
    }

    /**
     * Tells whether there are diagonals that cost no more than other steps, so that zigzags tie with straight lines.
     */
    public boolean isUniform() {
        return this == EIGHT_UNIFORM;
    }

    /** Returns what a diagonal step costs on plain ground. */
    public double diagonalCost() {
        return diagonal == DIAGONAL ? Math.sqrt(2) : 1;
    }

    /** Returns the set of the two steps to the cells that a diagonal step passes between. */
    int sidesOf(int row, int col, int step) {
        int sides = 0;
        for (int rest = straightsAt(row, col); rest != 0; rest &= rest - 1) {
            int side = Integer.numberOfTrailingZeros(rest);
            long apart = octileBetween(
                    row + Step.down(side), col + Step.across(side), row + Step.down(step), col + Step.across(step));
            sides |= apart == STRAIGHT ? 1 << side : 0;
        }
        return sides;
    }

    /** Returns the length of a route across so many rows and columns of open squares, each counted in either sense. */
    public long openLength(int down, int across) {
        return octile(Math.abs(down), Math.abs(across), diagonal);
    }

    /** Returns how far south a cell lies, in doubled coordinates. */
    public long south(int row, int col) {
        return ((long) row << byCols) + (shiftOf(row, col) & byCols);
    }

    /** Returns how far east a cell lies, in doubled coordinates. */
    public long east(int row, int col) {
        return ((long) col << byRows) + (shiftOf(row, col) & byRows);
    }

    /** Returns the length of a route over open ground, given in doubled coordinates that are not negative. */
    long length(long down, long across, long diagonalLength) {
        if (shape == Shape.SQUARE) {
            return octile(down, across, diagonalLength);
        }
        long half = (down + across) >> 1;
        long lines = byRows == 1 ? down : across;
        return shape == Shape.HEX
                ? (half + lines - min(half, lines)) * STRAIGHT
                : octile(half, Math.abs(down - across) >> 1, diagonalLength);
    }

    static long octile(long down, long across, long diagonalLength) {
        return (down + across) * STRAIGHT - min(down, across) * (2 * STRAIGHT - diagonalLength);
    }

    /** Has no branch, which that of {@link Math} may be compiled to. */
    public static long min(long one, long other) {
        long difference = one - other;
        return other + (difference & (difference >> (Long.SIZE - 1)));
    }

    private int straightsAt(int row, int col) {
        return (char) (straights >> (Short.SIZE * shiftOf(row, col)));
    }

    /** Returns the steps of some length from the cell whose row and column are both a number. */
    private int stepsOfLength(int line, long length) {
        int steps = 0;
        for (int step = 0; step < Step.COUNT; step++) {
            boolean fits = octileBetween(line, line, line + Step.down(step), line + Step.across(step)) == length;
            steps |= fits ? 1 << step : 0;
        }
        return steps;
    }

    private long octileBetween(int row, int col, int toRow, int toCol) {
        return length(
                Math.abs(south(row, col) - south(toRow, toCol)),
                Math.abs(east(row, col) - east(toRow, toCol)),
                DIAGONAL);
    }
}
