package karst.sight;

import java.util.Arrays;
import java.util.ConcurrentModificationException;
import karst.path.CellVisitor;

/**
 * A set of cells near a viewer, as a bitmap of the square around it that is used again and again. Emptying it and
 * walking it cost only the rows that hold a cell. Not thread-safe.
 */
final class VisibleCells {
    /** Words are ints, since a long is slow in JavaScript. */
    private static final int WORD_SHIFT = 5;

    private final Window rows;
    private final Window cols;
    private int[] words = {};
    private int wordsPerRow;

    // The words before the first and after the last are 0.
    private int firstUsed = Integer.MAX_VALUE;
    private int lastUsed = -1;

    private int resets;

    /** The stretch of an axis that the bitmap covers, which may run over a joined edge. Its places are slots. */
    private static final class Window {
        private final GridAxis axis;
        private int start;
        private int slots;

        Window(GridAxis axis) {
            this.axis = axis;
        }

        void centreOn(int index, int reach) {
            int before = axis.wraps() ? reach : axis.roomBefore(index, reach);
            int after = axis.wraps() ? reach : axis.roomAfter(index, reach);
            slots = (int) Math.min(before + 1 + after, axis.size());
            start = slots == axis.size() ? axis.first() : axis.moved(index, -before);
        }

        boolean covers(int index) {
            return axis.contains(index) && slotOf(index) >= 0 && slotOf(index) < slots;
        }

        int slotOf(int index) {
            return index < start && axis.wraps() ? index - start + axis.last() + 1 : index - start;
        }

        int indexAt(int slot) {
            return axis.moved(start, slot);
        }
    }

    VisibleCells(GridAxis rows, GridAxis cols) {
        this.rows = new Window(rows);
        this.cols = new Window(cols);
    }

    /** Empties the set, and makes room for the cells up to so many rows and columns from one. */
    void reset(int row, int col, int reach) {
        resets++;
        if (firstUsed <= lastUsed) {
            Arrays.fill(words, firstUsed, lastUsed + 1, 0);
        }
        firstUsed = Integer.MAX_VALUE;
        lastUsed = -1;
        rows.centreOn(row, reach);
        cols.centreOn(col, reach);
        wordsPerRow = ((cols.slots - 1) >> WORD_SHIFT) + 1;
        if (words.length < rows.slots * wordsPerRow) {
            words = new int[rows.slots * wordsPerRow];
        }
    }

    /** Adds a rectangle, whose edges are included. */
    void add(int top, int left, int bottom, int right) {
        int firstSlot = cols.slotOf(left);
        int lastSlot = firstSlot + (right - left);
        int topRow = rows.slotOf(top) * wordsPerRow;
        int bottomRow = topRow + (bottom - top) * wordsPerRow;
        int firstWord = firstSlot >> WORD_SHIFT;
        int lastWord = lastSlot >> WORD_SHIFT;
        for (int word = firstWord; word <= lastWord; word++) {
            int bits = (word == firstWord ? -1 << firstSlot : -1) & (word == lastWord ? -1 >>> ~lastSlot : -1);
            for (int row = topRow; row <= bottomRow; row += wordsPerRow) {
                words[row + word] |= bits;
            }
        }
        firstUsed = Math.min(firstUsed, topRow + firstWord);
        lastUsed = Math.max(lastUsed, bottomRow + lastWord);
    }

    boolean contains(int row, int col) {
        if (!rows.covers(row) || !cols.covers(col)) {
            return false;
        }
        int slot = cols.slotOf(col);
        return (words[rows.slotOf(row) * wordsPerRow + (slot >> WORD_SHIFT)] >>> slot & 1) != 0;
    }

    void forEach(CellVisitor visitor) {
        int resetsBefore = resets;
        for (int word = firstUsed; word <= lastUsed; word++) {
            if (words[word] == 0) {
                continue;
            }
            int row = rows.indexAt(word / wordsPerRow);
            int firstSlot = (word % wordsPerRow) << WORD_SHIFT;
            for (int bits = words[word]; bits != 0; bits &= bits - 1) {
                visitor.visit(row, cols.indexAt(firstSlot + Integer.numberOfTrailingZeros(bits)));
                if (resets != resetsBefore) {
                    throw new ConcurrentModificationException(
                            "the view was computed again while its cells were visited; use canSee, or cells()");
                }
            }
        }
    }
}
