package karst.maze;

import java.util.Iterator;
import java.util.NoSuchElementException;

/** The iterator of any maze whose {@code isOpen} takes constant time. */
final class RowMajorIterator implements Iterator<Boolean> {
    private final Maze maze;
    private int row;
    private int col;

    RowMajorIterator(Maze maze) {
        this.maze = maze;
    }

    @Override
    public boolean hasNext() {
        return row < maze.getHeight();
    }

    @Override
    public Boolean next() {
        if (!hasNext()) {
            throw new NoSuchElementException("the maze has no more cells");
        }
        boolean open = maze.isOpen(row, col);
        col++;
        if (col == maze.getWidth()) {
            col = 0;
            row++;
        }
        return open;
    }
}
