package karst.generate;

import java.util.function.IntToLongFunction;
import karst.maze.ChunkedMaze;

/**
 * The working bitmap of a cave or dungeon generator, in which the cell at (row, col) is bit {@code row * width + col}.
 * The outer walls are never opened, so every open cell has all its neighbours.
 */
final class LevelBitmap {
    /** What {@link #nextOpen} finds after the last open cell. */
    static final int NONE = -1;

    private final int width;
    private final int height;

    /** Bit {@code cell % 64} of word {@code cell / 64} is set if the cell is open. */
    private final long[] words;

    /** Makes a level that is all wall. */
    LevelBitmap(int width, int height) {
        this.width = width;
        this.height = height;
        words = new long[(width * height + Long.SIZE - 1) / Long.SIZE];
    }

    /** Makes a level by asking for the {@link #openBits} of every 64th cell in turn, and then walls it all round. */
    static LevelBitmap of(int width, int height, IntToLongFunction openBits) {
        LevelBitmap level = new LevelBitmap(width, height);
        for (int word = 0; word < level.words.length; word++) {
            level.words[word] = openBits.applyAsLong(word * Long.SIZE);
        }
        level.words[level.words.length - 1] &= -1L >>> (level.words.length * Long.SIZE - width * height);
        for (int col = 0; col < width; col++) {
            level.close(level.at(0, col));
            level.close(level.at(height - 1, col));
        }
        for (int row = 0; row < height; row++) {
            level.close(level.at(row, 0));
            level.close(level.at(row, width - 1));
        }
        return level;
    }

    static long bytesFor(int width, int height) {
        return (long) width * height / Byte.SIZE;
    }

    LevelBitmap copy() {
        return of(width, height, this::openBits);
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    int at(int row, int col) {
        return row * width + col;
    }

    boolean isOpen(int cell) {
        return (words[cell >> 6] >>> cell & 1) != 0;
    }

    /** Returns 64 cells in the order of their numbers, the first in bit 0. Those that do not exist are solid. */
    long openBits(int first) {
        int offset = first & (Long.SIZE - 1);
        long bits = wordOrSolid(first >> 6) >>> offset;
        return offset == 0 ? bits : bits | wordOrSolid((first >> 6) + 1) << (Long.SIZE - offset);
    }

    private long wordOrSolid(int word) {
        return word >= 0 && word < words.length ? words[word] : 0;
    }

    /** Returns the first open cell from this one on, or {@link #NONE}. */
    int nextOpen(int from) {
        for (int first = from; first < width * height; first += Long.SIZE) {
            long bits = openBits(first);
            if (bits != 0) {
                return first + Long.numberOfTrailingZeros(bits);
            }
        }
        return NONE;
    }

    /** Opens as much of a rectangle as is inside the outer walls, given two opposite corners, both included. */
    void open(int row, int col, int oppositeRow, int oppositeCol) {
        int bottom = Math.min(height - 2, Math.max(row, oppositeRow));
        int left = Math.max(1, Math.min(col, oppositeCol));
        int right = Math.min(width - 2, Math.max(col, oppositeCol));
        for (int line = Math.max(1, Math.min(row, oppositeRow)); line <= bottom; line++) {
            for (int cell = at(line, left); cell <= at(line, right); cell++) {
                words[cell >> 6] |= 1L << cell;
            }
        }
    }

    /** Flood fill: closes the 4-connected region of an open cell, and counts it. It keeps only the frontier. */
    int closeRegion(int start) {
        int[] steps = {-width, 1, width, -1};
        int count = 0;
        IntBag frontier = new IntBag();
        close(start);
        frontier.add(start);
        while (!frontier.isEmpty()) {
            IntBag nextFrontier = new IntBag();
            for (; !frontier.isEmpty(); count++) {
                int cell = frontier.take();
                for (int step : steps) {
                    if (isOpen(cell + step)) {
                        close(cell + step);
                        nextFrontier.add(cell + step);
                    }
                }
            }
            frontier = nextFrontier;
        }
        return count;
    }

    private void close(int cell) {
        words[cell >> 6] &= ~(1L << cell);
    }

    ChunkedMaze toMaze() {
        ChunkedMaze maze = new ChunkedMaze(width, height, false);
        for (int row = 0; row < height; row++) {
            for (int left = 0; left < width; left += Long.SIZE) {
                maze.setOpenBits(row, left, openBits(at(row, left)));
            }
        }
        return maze;
    }
}
