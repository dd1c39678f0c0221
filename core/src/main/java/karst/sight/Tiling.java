package karst.sight;

/**
 * The shape of a grid's cells, and how rows and columns map to axial coordinates {@code (r, q)}, in which a straight
 * line is straight. On squares the two are the same. Of hexes, every other row lies half a cell east, or every other
 * column half a cell south.
 */
enum Tiling {
    SQUARES(false, false, 0),
    ODD_ROWS(true, false, 0),
    EVEN_ROWS(true, false, 1),
    ODD_COLS(false, true, 0),
    EVEN_COLS(false, true, 1);

    private final boolean shiftsRows;
    private final boolean shiftsCols;
    private final int even;

    Tiling(boolean shiftsRows, boolean shiftsCols, int even) {
        this.shiftsRows = shiftsRows;
        this.shiftsCols = shiftsCols;
        this.even = even;
    }

    Sector[] sectors() {
        return this == SQUARES ? Sector.quadrants() : Sector.sextants();
    }

    /** Returns 1 if a cell is in a shifted row or column, and else 0. */
    int shiftOf(int row, int col) {
        return ((shiftsRows ? row : col) + even) & 1;
    }

    /** Returns what to add to {@code r} to get rows, {@code q} columns from a cell with this shift. */
    int rowSkew(int q, int shift) {
        return shiftsCols ? (q + shift) >> 1 : 0;
    }

    /** Returns what to add to {@code q} to get columns, {@code r} rows from a cell with this shift. */
    int colSkew(int r, int shift) {
        return shiftsRows ? (r + shift) >> 1 : 0;
    }

    /** Returns how far to either side a sector's columns are in range, at a depth of at most the radius. */
    int halfWidth(int depth, int radius) {
        return this == SQUARES ? (int) Math.sqrt(radius * (radius + 1) - depth * depth) : depth;
    }

    void checkWrap(GridAxis rows, GridAxis cols) {
        GridAxis shifted = shiftsRows ? rows : cols;
        if (this != SQUARES && shifted.wraps() && shifted.size() % 2 != 0) {
            String lines = shiftsRows ? " rows" : " columns";
            throw new IllegalArgumentException("hexes in " + shifted.size() + lines
                    + " cannot wrap, since every other one is shifted; use an even number of" + lines);
        }
    }
}
