package karst.actors.store;

import java.util.function.LongUnaryOperator;
import karst.maze.Area;
import karst.maze.ChunkedMaze;
import org.jspecify.annotations.Nullable;

/**
 * A Fenwick tree over the empty cells in an area of a maze, which counts them and finds the n-th, row by row, in
 * logarithmic time. It takes five bytes for each word of 64 cells, and catches up with the maze's edits when asked.
 */
public final class EmptyCellIndex {
    private final ChunkedMaze maze;
    private final ChunkedMaze vacant;
    private final Area area;
    private final int wordsAcross;
    private final byte[] emptyInWord;

    /** Element {@code i}, from 1, sums the {@code lowestOneBit(i)} words that end with word {@code i - 1}. */
    private final int[] sums;

    private int count;
    private long versionSeen;

    /** Reads an area of fewer than 2^31 cells. A cell is empty if it is open in both mazes. */
    EmptyCellIndex(ChunkedMaze maze, ChunkedMaze vacant, Area area) {
        this.maze = maze;
        this.vacant = vacant;
        this.area = area;
        this.wordsAcross = (area.right() - area.left()) / Long.SIZE + 1;
        this.emptyInWord = new byte[wordsAcross * (area.bottom() - area.top() + 1)];
        this.sums = new int[emptyInWord.length + 1];
        this.versionSeen = maze.getVersion();
        for (int word = 0; word < emptyInWord.length; word++) {
            emptyInWord[word] = (byte) Long.bitCount(bitsOf(word));
            count += emptyInWord[word];
            sums[word + 1] += emptyInWord[word];
            int parent = word + 1 + Integer.lowestOneBit(word + 1);
            if (parent < sums.length) {
                sums[parent] += sums[word + 1];
            }
        }
    }

    /** Records that a cell, anywhere in the maze, has been entered or left. */
    void update(int row, int col, boolean isVacant) {
        if (row >= area.top() && row <= area.bottom() && col >= area.left() && col <= area.right()) {
            add(wordOf(row, col), isVacant ? 1 : -1);
        }
    }

    /** Returns the number of empty cells. */
    public int count() {
        if (versionSeen != maze.getVersion()) {
            for (Area edited : maze.getChangesSince(versionSeen)) {
                edited.overlap(area).ifPresent(this::reread);
            }
            versionSeen = maze.getVersion();
        }
        return count;
    }

    /**
     * Picks an empty cell, or returns null if there is none.
     *
     * @param choice is given their number, and returns the rank of the one that it wants, row by row from 0
     */
    public <R> @Nullable R pick(LongUnaryOperator choice, Occupants.CellFunction<R> function) {
        if (count() == 0) {
            return null;
        }
        int before = (int) Math.min(count - 1L, choice.applyAsLong(count));
        int word = 0;
        for (int stride = Integer.highestOneBit(emptyInWord.length); stride > 0; stride /= 2) {
            if (word + stride < sums.length && sums[word + stride] <= before) {
                word += stride;
                before -= sums[word];
            }
        }
        return function.at(rowOf(word), colOf(word) + Occupants.placeOfBit(bitsOf(word), before));
    }

    private void reread(Area part) {
        for (int row = part.top(); row <= part.bottom(); row++) {
            for (int word = wordOf(row, part.left()); word <= wordOf(row, part.right()); word++) {
                add(word, Long.bitCount(bitsOf(word)) - emptyInWord[word]);
            }
        }
    }

    private void add(int word, int gain) {
        emptyInWord[word] = (byte) (emptyInWord[word] + gain);
        count += gain;
        for (int sum = word + 1; gain != 0 && sum < sums.length; sum += Integer.lowestOneBit(sum)) {
            sums[sum] += gain;
        }
    }

    private long bitsOf(int word) {
        int row = rowOf(word);
        int col = colOf(word);
        long inside = -1L >>> Math.max(0, Long.SIZE - 1 - (area.right() - col));
        return maze.getOpenBits(row, col) & vacant.getOpenBits(row, col) & inside;
    }

    private int wordOf(int row, int col) {
        return (row - area.top()) * wordsAcross + (col - area.left()) / Long.SIZE;
    }

    private int rowOf(int word) {
        return area.top() + word / wordsAcross;
    }

    private int colOf(int word) {
        return area.left() + word % wordsAcross * Long.SIZE;
    }
}
