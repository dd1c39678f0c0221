package karst.path;

import java.util.List;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.CellIndexOutOfBoundsException;
import karst.maze.ChunkedMaze;

/** A maze as a mover of some size meets it: a cell is open if the mover fits with its north-west corner there. */
final class Ground {
    private final ChunkedMaze maze;
    private final int size;

    Ground(ChunkedMaze maze, int size) {
        this.maze = maze;
        this.size = size;
    }

    static void checkInside(int row, int col, int width, int height) {
        if (row < 0 || row >= height) {
            throw new CellIndexOutOfBoundsException("row " + row + " is outside 0 to " + (height - 1));
        }
        if (col < 0 || col >= width) {
            throw new CellIndexOutOfBoundsException("column " + col + " is outside 0 to " + (width - 1));
        }
    }

    void checkInside(Cell cell) {
        checkInside(cell.row(), cell.col(), width(), height());
    }

    int width() {
        return maze.getWidth();
    }

    int height() {
        return maze.getHeight();
    }

    long cellCount() {
        return (long) width() * height();
    }

    int moverSize() {
        return size;
    }

    long version() {
        return maze.getVersion();
    }

    /** Returns rectangles that cover every cell that has opened or closed to the mover since a version. */
    List<Area> changesSince(long version) {
        List<Area> changes = maze.getChangesSince(version);
        return size == 1 ? changes : changes.stream().map(this::felt).toList();
    }

    private Area felt(Area changed) {
        int top = Math.max(0, changed.top() - size + 1);
        return new Area(top, Math.max(0, changed.left() - size + 1), changed.bottom(), changed.right());
    }

    /** Tells whether the mover fits at a cell, which must be inside the maze. */
    boolean isOpen(int row, int col) {
        return size == 1 ? maze.isOpen(row, col) : (openBits(row, col) & 1) != 0;
    }

    /** Reads 64 cells of a row, from any cell: those outside the maze are closed. */
    long openBits(int row, int col) {
        if (size == 1) {
            return maze.getOpenBits(row, col);
        }
        // At the far end of the largest maze the sums overflow, to negative places that rightly read as blocked.
        long near = -1L;
        long far = -1L;
        for (int down = 0; down < size && near != 0; down++) {
            near &= maze.getOpenBits(row + down, col);
            far &= maze.getOpenBits(row + down, col + Long.SIZE);
        }
        long fits = near;
        for (int across = 1; across < size; across++) {
            fits &= near >>> across | far << (Long.SIZE - across);
        }
        return fits;
    }
}
