package karst.path.grid;

import java.util.List;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.cost.MoverCosts;
import org.jspecify.annotations.Nullable;

/**
 * A view of a maze for a mover of some size: a cell is open if the mover fits with its north-west corner there. Cells
 * that the mover's costs bar can be counted as walls too.
 */
public final class ClearanceView {
    private final ChunkedMaze maze;
    private final int size;
    private final @Nullable MoverCosts bars;

    public ClearanceView(ChunkedMaze maze, int size) {
        this(maze, size, null);
    }

    private ClearanceView(ChunkedMaze maze, int size, @Nullable MoverCosts bars) {
        this.maze = maze;
        this.size = size;
        this.bars = bars;
    }

    /** Returns the same ground with the cells of infinite cost closed. Only the maze's edits count as its changes. */
    public ClearanceView barredBy(@Nullable MoverCosts costs) {
        return new ClearanceView(maze, size, costs);
    }

    public boolean hasBars() {
        return bars != null && bars.source().mayBar();
    }

    public ChunkedMaze maze() {
        return maze;
    }

    /** Has the maze refuse a cell that is outside it. */
    public void checkInside(Cell cell) {
        maze.isOpen(cell.row(), cell.col());
    }

    public int width() {
        return maze.getWidth();
    }

    public int height() {
        return maze.getHeight();
    }

    public long cellCount() {
        return (long) width() * height();
    }

    public int moverSize() {
        return size;
    }

    public long version() {
        return maze.getVersion();
    }

    public Area whole() {
        return new Area(0, 0, height() - 1, width() - 1);
    }

    /** Returns the cells of the maze that are within so many rows and columns of a rectangle. */
    public Area around(Area area, long margin) {
        return new Area(
                (int) Math.max(area.top() - margin, 0),
                (int) Math.max(area.left() - margin, 0),
                (int) Math.min(area.bottom() + margin, height() - 1),
                (int) Math.min(area.right() + margin, width() - 1));
    }

    /** Returns rectangles that cover every cell that has opened or closed to the mover since a version. */
    public List<Area> changesSince(long version) {
        return felt(maze.getChangesSince(version));
    }

    /** Returns rectangles that hold every cell from which the mover covers a part of some others. */
    public List<Area> felt(List<Area> changes) {
        return size == 1 ? changes : changes.stream().map(this::felt).toList();
    }

    private Area felt(Area changed) {
        int top = Math.max(0, changed.top() - size + 1);
        return new Area(top, Math.max(0, changed.left() - size + 1), changed.bottom(), changed.right());
    }

    /** Tells whether the mover fits at a cell. Those outside the maze are closed. */
    public boolean isOpen(int row, int col) {
        return openBits(row, col, 1) != 0;
    }

    /** Tells whether it fits at each of 1 to 64 cells of a row. */
    public boolean areOpen(int row, int col, int count) {
        return Long.bitCount(openBits(row, col, count)) == count;
    }

    /** Reads 64 cells of a row, from any cell. */
    public long openBits(int row, int col) {
        return openBits(row, col, Long.SIZE);
    }

    /** Reads 1 to 64 cells of a row, from any cell. */
    public long openBits(int row, int col, int count) {
        if (size == 1) {
            return floor(row, col, count);
        }
        // At the far end of the largest maze the sums overflow, to negative places that rightly read as blocked.
        int covered = count + size - 1;
        long near = -1L;
        long far = covered > Long.SIZE ? -1L : 0;
        for (int down = 0; down < size && near != 0; down++) {
            near &= floor(row + down, col, Math.min(covered, Long.SIZE));
            far &= far == 0 ? 0 : floor(row + down, col + Long.SIZE, covered - Long.SIZE);
        }
        long fits = near;
        for (int across = 1; across < size; across++) {
            fits &= near >>> across | far << (Long.SIZE - across);
        }
        return fits;
    }

    /** Reads cells as a mover of size 1 meets them. */
    private long floor(int row, int col, int count) {
        long open = maze.getOpenBits(row, col) & (-1L >>> -count);
        if (bars != null && hasBars()) {
            for (long rest = open; rest != 0; rest &= rest - 1) {
                if (bars.ofCell(row, col + Long.numberOfTrailingZeros(rest)) == Double.POSITIVE_INFINITY) {
                    open ^= Long.lowestOneBit(rest);
                }
            }
        }
        return open;
    }
}
