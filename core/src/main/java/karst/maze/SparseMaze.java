package karst.maze;

import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * A maze that stores only the cells that differ from its default, in a sorted, singly linked list.
 *
 * <p>A cell's index is {@code row * width + col}. In an open maze 5 cells wide, blocking (1, 2) and (2, 4) gives:
 *
 * <pre>{@code
 * head -> [-1] -> [7, blocked] -> [14, blocked] -> null
 * }</pre>
 *
 * <p>Memory is one node for each stored cell, however large the maze. Reading or writing a cell walks past the stored
 * cells before it; {@link #clear} and each step of the iterator take constant time. {@link ChunkedMaze} is the same
 * idea with constant-time access.
 *
 * <p>Many threads may read while nobody writes.
 */
public final class SparseMaze implements Maze {
    private final int width;
    private final int height;

    /** A sentinel. Its index is below every cell's, so each real node has a predecessor and none is a special case. */
    private final Node head = new Node(-1, false, null);

    private boolean defaultValue;

    /** The number of nodes after the sentinel. */
    private int storedCellCount;

    /** Makes a maze of open cells. */
    public SparseMaze(int width, int height) {
        this(width, height, true);
    }

    /**
     * Makes a maze whose cells all have the default value; true is open.
     *
     * @throws DimensionException if a side is below 1
     */
    public SparseMaze(int width, int height, boolean defaultValue) {
        BoundsChecks.checkSize(width, height);
        this.width = width;
        this.height = height;
        this.defaultValue = defaultValue;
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

    /** Returns the number of cells that differ from the default. */
    public int getStoredCellCount() {
        return storedCellCount;
    }

    @Override
    public boolean isOpen(int row, int col) {
        long index = indexOf(row, col);
        Node node = lastNodeBefore(index).next;
        return (node != null && node.index == index) ? node.value : defaultValue;
    }

    @Override
    public void setCell(int row, int col, boolean isOpen) {
        long index = indexOf(row, col);
        Node before = lastNodeBefore(index);
        Node node = before.next;
        if (node != null && node.index == index) {
            if (isOpen == defaultValue) {
                before.next = node.next;
                storedCellCount--;
            }
        } else if (isOpen != defaultValue) {
            before.next = new Node(index, isOpen, node);
            storedCellCount++;
        }
    }

    @Override
    public void clear(boolean defaultValue) {
        this.defaultValue = defaultValue;
        head.next = null;
        storedCellCount = 0;
    }

    /** {@inheritDoc} Do not change the maze while iterating. */
    @Override
    public Iterator<Boolean> iterator() {
        return new SparseMazeIterator();
    }

    /** Writes the stored cells, and no others, into a maze of the same size. */
    void copyStoredCellsTo(Maze target) {
        for (Node node = head.next; node != null; node = node.next) {
            target.setCell((int) (node.index / width), (int) (node.index % width), node.value);
        }
    }

    private long indexOf(int row, int col) {
        BoundsChecks.checkCell(row, col, width, height);
        return (long) row * width + col;
    }

    /** Returns the node that this index follows or would follow. The list is sorted, so the walk can stop there. */
    private Node lastNodeBefore(long index) {
        Node node = head;
        while (node.next != null && node.next.index < index) {
            node = node.next;
        }
        return node;
    }

    private static final class Node {
        final long index;
        final boolean value;

        @Nullable
        Node next;

        Node(long index, boolean value, @Nullable Node next) {
            this.index = index;
            this.value = value;
            this.next = next;
        }
    }

    /** Counts through the indices with one finger on the list, so that it never has to search. */
    private final class SparseMazeIterator implements Iterator<Boolean> {
        private long index;

        /** The first node whose index is {@code index} or more. */
        private @Nullable Node upcoming = head.next;

        @Override
        public boolean hasNext() {
            return index < (long) width * height;
        }

        @Override
        public Boolean next() {
            if (!hasNext()) {
                throw new NoSuchElementException("the maze has no more cells");
            }
            boolean value = defaultValue;
            if (upcoming != null && upcoming.index == index) {
                value = upcoming.value;
                upcoming = upcoming.next;
            }
            index++;
            return value;
        }
    }
}
