package karst.maze;

import org.jspecify.annotations.Nullable;

/**
 * A place in a grid.
 *
 * <p>Immutable, so any thread may use it. Every method takes constant time.
 *
 * @param row counted from 0, southward
 * @param col counted from 0, eastward
 */
public record Cell(int row, int col) {

    /** Spreads the cells of a compact region over all hash codes, which {@code 31 * row + col} would not. */
    @Override
    public int hashCode() {
        return row * 0x9E3779B1 + col;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cell cell && row == cell.row && col == cell.col;
    }

    /** Returns text such as {@code (3, 14)}, row first. */
    @Override
    public String toString() {
        return "(" + row + ", " + col + ")";
    }
}
