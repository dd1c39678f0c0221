package karst.formats.map;

import static karst.text.Texts.counted;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Queue;
import karst.formats.file.FileLimits;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;
import karst.maze.ChunkedMaze;

/** Collects the walls of a map row by row, a bit for each cell, until its size is known and it can become a maze. */
public final class WallRows {
    /** A bit set, the header of its array, and its place in the queue. */
    private static final int BYTES_PER_ROW = 56;

    private final InputFile source;
    private final Queue<BitSet> rows = new ArrayDeque<>();
    private int width;
    private long bytes;

    public WallRows(InputFile source) {
        this.source = source;
    }

    /** Blocks some cells of a row: column {@code left + i} if bit {@code i} is set. */
    public static void block(ChunkedMaze maze, int row, int left, BitSet walls) {
        long[] words = walls.toLongArray();
        for (int index = 0; index < words.length; index++) {
            if (words[index] != 0) {
                int col = left + index * Long.SIZE;
                maze.setOpenBits(row, col, maze.getOpenBits(row, col) & ~words[index]);
            }
        }
    }

    /** Adds the row on a line of the file, which must have as many cells as the first. */
    public void add(BitSet walls, int cells, int line) throws InvalidFileException {
        if (!rows.isEmpty() && cells != width) {
            throw source.error(line, "row " + rows.size() + " has " + counted(cells, "cell") + ", expected " + width);
        }
        width = cells;
        bytes += BYTES_PER_ROW + walls.length() / Byte.SIZE;
        FileLimits.checkKept(bytes, source, line);
        rows.add(walls);
    }

    public int height() {
        return rows.size();
    }

    /** Moves the rows into a maze, letting go of each, so that the map is never in memory twice. */
    public ChunkedMaze toMaze() {
        ChunkedMaze maze = new ChunkedMaze(width, rows.size());
        for (int row = 0; row < maze.getHeight(); row++) {
            block(maze, row, 0, rows.remove());
        }
        return maze;
    }
}
