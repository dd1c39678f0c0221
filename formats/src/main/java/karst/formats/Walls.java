package karst.formats;

import static karst.formats.FormatException.count;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Queue;
import karst.maze.ChunkedMaze;

/** The walls of a map whose size is known only when its last row has been read. They take a bit for each cell. */
final class Walls {
    private final Queue<BitSet> rows = new ArrayDeque<>();
    private int width;

    /** Blocks some cells of a row: column {@code left + i} if bit {@code i} is set. */
    static void build(ChunkedMaze maze, int row, int left, BitSet walls) {
        long[] words = walls.toLongArray();
        for (int index = 0; index < words.length; index++) {
            if (words[index] != 0) {
                int col = left + index * Long.SIZE;
                maze.setOpenBits(row, col, maze.getOpenBits(row, col) & ~words[index]);
            }
        }
    }

    /** Adds the row that a file has just given, which must have as many cells as the first. */
    void add(BitSet walls, int cells, TextFile file) throws FormatException {
        if (!rows.isEmpty() && cells != width) {
            throw file.error("row " + rows.size() + " has " + count(cells, "cell") + ", expected " + width);
        }
        width = cells;
        rows.add(walls);
    }

    int height() {
        return rows.size();
    }

    /** Moves the rows into a maze, letting go of each, so that the map is never in memory twice. */
    ChunkedMaze toMaze() {
        ChunkedMaze maze = new ChunkedMaze(width, rows.size());
        for (int row = 0; row < maze.getHeight(); row++) {
            build(maze, row, 0, rows.remove());
        }
        return maze;
    }
}
