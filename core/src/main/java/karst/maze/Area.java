package karst.maze;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * A rectangle of cells. All four edges are included, so it is never empty.
 *
 * <p>Immutable, so any thread may use it. Every method takes constant time.
 *
 * @param top the first row
 * @param left the first column
 * @param bottom the last row
 * @param right the last column
 */
public record Area(int top, int left, int bottom, int right) {
    private static final int MOST_CELLS_LISTED = 1 << 24;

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

    /** Returns the cells that this and another rectangle have in common, if there are any. */
    public Optional<Area> overlap(Area other) {
        int north = Math.max(top, other.top);
        int west = Math.max(left, other.left);
        int south = Math.min(bottom, other.bottom);
        int east = Math.min(right, other.right);
        return north <= south && west <= east ? Optional.of(new Area(north, west, south, east)) : Optional.empty();
    }

    /**
     * Returns its cells row by row, as a read-only list that stores none of them.
     *
     * @throws MazeException if there are more than 2<sup>24</sup>
     */
    public List<Cell> cells() {
        long width = right - (long) left + 1;
        long height = bottom - (long) top + 1;
        if (width > MOST_CELLS_LISTED / height) {
            throw new MazeException(width + " x " + height + " is over the " + MOST_CELLS_LISTED + " cells of a list");
        }
        return new AbstractList<>() {
            @Override
            public Cell get(int index) {
                Objects.checkIndex(index, size());
                return new Cell(top + index / (int) width, left + index % (int) width);
            }

            @Override
            public int size() {
                return (int) (width * height);
            }
        };
    }

    Area moved(int down, int across) {
        return new Area(top + down, left + across, bottom + down, right + across);
    }
}
