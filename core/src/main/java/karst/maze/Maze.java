package karst.maze;

import java.util.Iterator;

/**
 * A rectangle of cells, each open or blocked. Row 0 is north and column 0 is west.
 *
 * <p>Karst's mazes may be read from many threads while nobody writes. {@link ChunkedMaze} is the one for real use;
 * {@link SparseMaze}, {@link Dense1DMaze} and {@link Dense2DMaze} each state one way of storing cells plainly.
 */
public interface Maze extends Iterable<Boolean> {

    /** Returns the number of columns. */
    int getWidth();

    /** Returns the number of rows. */
    int getHeight();

    /** Returns the value given to the constructor or to the latest {@link #clear}; true is open. */
    boolean getDefaultValue();

    /**
     * Tells whether a cell is open.
     *
     * @throws CellIndexOutOfBoundsException if the cell is outside the maze
     */
    boolean isOpen(int row, int col);

    /**
     * Opens or blocks a cell.
     *
     * @throws CellIndexOutOfBoundsException if the cell is outside the maze, whatever the value
     */
    void setCell(int row, int col, boolean isOpen);

    /** Forgets every cell and makes the argument the new default. */
    void clear(boolean defaultValue);

    /** Returns every cell, stored or not, row by row; true is open. The iterator cannot remove. */
    @Override
    Iterator<Boolean> iterator();
}
