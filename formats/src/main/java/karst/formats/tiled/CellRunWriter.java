package karst.formats.tiled;

import karst.formats.file.InvalidFileException;
import karst.maze.ChunkedMaze;

/** Opens or blocks runs of cells in a maze. Those in one word of 64 cells are gathered, and written at once. */
final class CellRunWriter {
    private final ChunkedMaze maze;
    private final boolean opens;
    private final ReadBudget budget;

    /** The word that is not yet written: its place, and a bit for each cell to set. */
    private int wordRow;

    private int wordCol;
    private long cells;

    CellRunWriter(ChunkedMaze maze, boolean opens, ReadBudget budget) {
        this.maze = maze;
        this.opens = opens;
        this.budget = budget;
    }

    /** Sets the part of a row, from one column up to another, that is in the maze. */
    void set(long row, long from, long to) throws InvalidFileException {
        long end = row < 0 || row >= maze.getHeight() ? 0 : Math.min(to, maze.getWidth());
        long col = Math.max(0, from);
        while (col < end) {
            long first = col & -Long.SIZE;
            if (row != wordRow || first != wordCol) {
                flush();
                wordRow = (int) row;
                wordCol = (int) first;
            }
            long next = Math.min(end, first + Long.SIZE);
            cells |= (-1L >>> (Long.SIZE - (next - col))) << (col - first);
            col = next;
        }
    }

    /** Writes what is gathered. Until then the maze may lack it. */
    void flush() throws InvalidFileException {
        if (cells != 0) {
            long open = maze.getOpenBits(wordRow, wordCol);
            maze.setOpenBits(wordRow, wordCol, opens ? open | cells : open & ~cells);
            cells = 0;
            budget.checkRoomFor(maze.getStoredBytes());
        }
    }
}
