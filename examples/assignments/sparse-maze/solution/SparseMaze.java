import java.util.Iterator;
import java.util.NoSuchElementException;
import karst.maze.CellIndexOutOfBoundsException;
import karst.maze.DimensionException;
import karst.maze.Maze;

/** A maze that stores only the cells that differ from its default, in a sorted, singly linked list. */
public class SparseMaze implements Maze {
    private final int width;
    private final int height;
    private final Node head = new Node(-1, null);
    private boolean defaultValue;
    private int storedCellCount;

    /** It needs no value, since a stored cell always has the opposite of the default. */
    private static final class Node {
        private final long index;
        private Node next;

        Node(long index, Node next) {
            this.index = index;
            this.next = next;
        }
    }

    /** Makes a maze in which every cell has the default value; true is open. */
    public SparseMaze(int width, int height, boolean defaultValue) {
        if (width < 1 || height < 1) {
            throw new DimensionException("a maze of " + width + " by " + height + " has a side below 1");
        }
        this.width = width;
        this.height = height;
        this.defaultValue = defaultValue;
    }

    /** Returns how many cells differ from the default. */
    public int getStoredCellCount() {
        return storedCellCount;
    }

    @Override
    public int getWidth() {
        return width;
    }

    @Override
    public int getHeight() {
        return height;
    }

    @Override
    public boolean getDefaultValue() {
        return defaultValue;
    }

    @Override
    public boolean isOpen(int row, int col) {
        long index = indexOf(row, col);
        return holds(nodeBefore(index).next, index) ? !defaultValue : defaultValue;
    }

    @Override
    public void setCell(int row, int col, boolean isOpen) {
        long index = indexOf(row, col);
        Node before = nodeBefore(index);
        boolean isStored = holds(before.next, index);
        if (isStored && isOpen == defaultValue) {
            before.next = before.next.next;
            storedCellCount--;
        } else if (!isStored && isOpen != defaultValue) {
            before.next = new Node(index, before.next);
            storedCellCount++;
        }
    }

    @Override
    public void clear(boolean defaultValue) {
        this.defaultValue = defaultValue;
        head.next = null;
        storedCellCount = 0;
    }

    @Override
    public Iterator<Boolean> iterator() {
        return new Iterator<>() {
            private long index;
            private Node nextStored = head.next;

            @Override
            public boolean hasNext() {
                return index < (long) width * height;
            }

            @Override
            public Boolean next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                if (holds(nextStored, index++)) {
                    nextStored = nextStored.next;
                    return !defaultValue;
                }
                return defaultValue;
            }
        };
    }

    private long indexOf(int row, int col) {
        if (row < 0 || row >= height || col < 0 || col >= width) {
            throw new CellIndexOutOfBoundsException("(" + row + ", " + col + ") is outside the maze");
        }
        return (long) row * width + col;
    }

    /** Returns the last node with a lower index, which may be the sentinel. */
    private Node nodeBefore(long index) {
        Node node = head;
        while (node.next != null && node.next.index < index) {
            node = node.next;
        }
        return node;
    }

    private static boolean holds(Node node, long index) {
        return node != null && node.index == index;
    }
}
