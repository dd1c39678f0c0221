import java.util.Iterator;
import karst.maze.Maze;

/** A maze that stores only the cells that differ from its default, in a sorted, singly linked list. */
public class SparseMaze implements Maze {

    /** Makes a maze in which every cell has the default value; true is open. */
    public SparseMaze(int width, int height, boolean defaultValue) {}

    /** Returns how many cells differ from the default. */
    public int getStoredCellCount() {
        throw new UnsupportedOperationException("write getStoredCellCount");
    }

    @Override
    public int getWidth() {
        throw new UnsupportedOperationException("write getWidth");
    }

    @Override
    public int getHeight() {
        throw new UnsupportedOperationException("write getHeight");
    }

    @Override
    public boolean getDefaultValue() {
        throw new UnsupportedOperationException("write getDefaultValue");
    }

    @Override
    public boolean isOpen(int row, int col) {
        throw new UnsupportedOperationException("write isOpen");
    }

    @Override
    public void setCell(int row, int col, boolean isOpen) {
        throw new UnsupportedOperationException("write setCell");
    }

    @Override
    public void clear(boolean defaultValue) {
        throw new UnsupportedOperationException("write clear");
    }

    @Override
    public Iterator<Boolean> iterator() {
        throw new UnsupportedOperationException("write iterator");
    }
}
