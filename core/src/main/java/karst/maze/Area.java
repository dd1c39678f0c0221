package karst.maze;

/**
 * A rectangle of cells. All four edges are included, so it is never empty.
 *
 * @param top the first row
 * @param left the first column
 * @param bottom the last row
 * @param right the last column
 */
public record Area(int top, int left, int bottom, int right) {

    /**
     * Makes a rectangle.
     *
     * @throws IllegalArgumentException if it ends before it begins
     */
    public Area {
        if (bottom < top || right < left) {
            throw new IllegalArgumentException(
                    "rows " + top + " to " + bottom + " and columns " + left + " to " + right + " hold no cell");
        }
    }

    /** Returns the rectangle that has these two cells as opposite corners, in either order. */
    public static Area between(Cell corner, Cell opposite) {
        return new Area(
                Math.min(corner.row(), opposite.row()),
                Math.min(corner.col(), opposite.col()),
                Math.max(corner.row(), opposite.row()),
                Math.max(corner.col(), opposite.col()));
    }
}
