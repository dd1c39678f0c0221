package karst.path.step;

import karst.maze.Area;

/** The length of a shortest route over open ground, in the units of {@link Neighborhood#STRAIGHT}. Immutable. */
public final class GridMetric {
    private static final Axis ENDLESS = new Axis(Integer.MAX_VALUE, false);

    private final Neighborhood moves;
    private final Axis rows;
    private final Axis cols;
    private final long diagonal;
    private final boolean wraps;
    private final boolean isOctile;

    // How far a cell's images lie apart in doubled coordinates.
    private final long southPeriod;
    private final long eastPeriod;

    GridMetric(Neighborhood moves, Axis rows, Axis cols, long diagonal) {
        this.moves = moves;
        this.rows = rows;
        this.cols = cols;
        this.diagonal = diagonal;
        this.wraps = rows.wraps() || cols.wraps();
        this.isOctile = moves.isSquare() && !wraps;
        this.southPeriod = rows.wraps() ? moves.south(rows.size(), 0) - moves.south(0, 0) : Long.MAX_VALUE;
        this.eastPeriod = cols.wraps() ? moves.east(0, cols.size()) - moves.east(0, 0) : Long.MAX_VALUE;
    }

    /** Returns the metric of a grid without edges. */
    public static GridMetric of(Neighborhood moves) {
        return new GridMetric(moves, ENDLESS, ENDLESS, moves.diagonalLength());
    }

    /** Returns the same with another length for a diagonal step, if there is such a step. */
    public GridMetric withDiagonal(long length) {
        return moves.diagonals() == 0 ? this : new GridMetric(moves, rows, cols, length);
    }

    public long diagonal() {
        return diagonal;
    }

    /** Returns the length between two cells, or images of them. */
    public long between(int row, int col, int toRow, int toCol) {
        if (isOctile) {
            return Neighborhood.octile(Math.abs(row - toRow), Math.abs(col - toCol), diagonal);
        }
        long down = Math.abs(moves.south(row, col) - moves.south(toRow, toCol));
        long across = Math.abs(moves.east(row, col) - moves.east(toRow, toCol));
        return wraps
                ? moves.length(shorterWay(down, southPeriod), shorterWay(across, eastPeriod), diagonal)
                : moves.length(down, across, diagonal);
    }

    /** Returns a length that no route between two rectangles is below. */
    public long between(Area one, Area other) {
        return atLeast(
                rows.gap(one.top(), one.bottom(), other.top(), other.bottom()),
                cols.gap(one.left(), one.right(), other.left(), other.right()));
    }

    /** Returns a length that no route from a cell to a rectangle is below. */
    public long between(int row, int col, Area area) {
        return atLeast(rows.gap(row, row, area.top(), area.bottom()), cols.gap(col, col, area.left(), area.right()));
    }

    /** Returns a length that no route is below which goes so many rows and columns, each counted in either sense. */
    public long atLeast(int down, int across) {
        long farther = Math.max(Math.abs(down), Math.abs(across));
        return switch (moves.shape()) {
            case SQUARE -> Neighborhood.octile(Math.abs(down), Math.abs(across), diagonal);
            case HEX -> farther * Neighborhood.STRAIGHT;
            case DIAMOND -> farther * (diagonal / 2);
        };
    }

    private static long shorterWay(long apart, long period) {
        long length = apart < period ? apart : apart % period;
        return Neighborhood.min(length, period - length);
    }
}
