package karst.sight;

import karst.path.Moves;

/**
 * The shape of a grid's cells, and how rows and columns map to axial coordinates {@code (r, q)}, in which a straight
 * line is straight. On squares the two are the same. Of hexes and diamonds, every other row lies half a cell east, or
 * every other column half a cell south.
 */
final class Tiling {
    static final Tiling SQUARES = new Tiling(Moves.EIGHT);

    private final Moves moves;
    private final boolean isHex;
    private final boolean shiftsRows;
    private final boolean shiftsCols;

    Tiling(Moves moves) {
        this.moves = moves;
        this.isHex = moves.isHex();
        this.shiftsRows = !moves.isSquare() && moves.shiftsRows();
        this.shiftsCols = !moves.isSquare() && !moves.shiftsRows();
    }

    boolean isSquare() {
        return !shiftsRows && !shiftsCols;
    }

    Sector[] sectors() {
        if (isSquare()) {
            return Sector.quadrants(1, 0, 0, 1);
        }
        if (isHex) {
            return Sector.sextants();
        }
        return shiftsRows ? Sector.quadrants(1, 0, 1, -1) : Sector.quadrants(0, 1, 1, -1);
    }

    /** Returns 1 if a cell is in a shifted row or column, and else 0. */
    int shiftOf(int row, int col) {
        return moves.isShifted(row, col) ? 1 : 0;
    }

    /** Returns what to add to {@code r} to get rows, {@code q} columns from a cell with this shift. */
    int rowSkew(int q, int shift) {
        return shiftsCols ? (q + shift) >> 1 : 0;
    }

    /** Returns what to add to {@code q} to get columns, {@code r} rows from a cell with this shift. */
    int colSkew(int r, int shift) {
        return shiftsRows ? (r + shift) >> 1 : 0;
    }

    /** Returns a bound on the rows and columns to a cell in range. Lines of diamonds are closer than a side. */
    int reach(int radius) {
        return isSquare() || isHex ? radius : radius * 3 / 2 + 1;
    }

    /** Returns how far to either side a sector's columns are in range, at a depth of at most the radius. */
    int halfWidth(int depth, int radius) {
        return isHex ? depth : (int) Math.sqrt(radius * (radius + 1) - depth * depth);
    }

    void checkWrap(GridAxis rows, GridAxis cols) {
        GridAxis shifted = shiftsRows ? rows : cols;
        if (!isSquare() && shifted.wraps() && shifted.size() % 2 != 0) {
            String lines = shiftsRows ? " rows" : " columns";
            throw new IllegalArgumentException(shifted.size() + lines + " of " + moves
                    + " cannot wrap, since every other one is shifted; use an even number of" + lines);
        }
    }
}
