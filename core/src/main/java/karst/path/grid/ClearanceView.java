package karst.path.grid;

import java.util.List;
import java.util.stream.Collectors;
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
        return size == 1 ? changes : changes.stream().map(this::felt).collect(Collectors.toList());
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
        return eroded(near, far);
    }

    /** Reads 1 to 64 cells of each of some rows. Neighbouring rows share the work, which for a large mover is most. */
    public long[] openRows(int top, int col, int count, int rows) {
        long[] open = new long[rows + size - 1];
        for (int line = 0; line < open.length; line++) {
            long near = floor(top + line, col, Math.min(count + size - 1, Long.SIZE));
            int beyond = count + size - 1 - Long.SIZE;
            open[line] = eroded(near, beyond > 0 ? floor(top + line, col + Long.SIZE, beyond) : 0);
        }
        for (int height = 1; height < size; height *= 2) {
            int down = Math.min(height, size - height);
            for (int line = 0; line + down < open.length; line++) {
                open[line] &= open[line + down];
            }
        }
        return open;
    }

    /** Of 128 cells of a row, returns those of the first 64 that begin a run of open ones as wide as the mover. */
    private long eroded(long nearCells, long farCells) {
        long near = nearCells;
        long far = farCells;
        for (int width = 1; width < size; width *= 2) {
            int across = Math.min(width, size - width);
            near &= near >>> across | far << (Long.SIZE - across);
            far &= far >>> across;
        }
        return near;
    }

    /** Reads cells as a mover of size 1 meets them. */
    private long floor(int row, int col, int count) {
        // Cells that lie within one of the maze's words take half as long to read from its start.
        int offset = (col & (Long.SIZE - 1)) + count <= Long.SIZE ? col & (Long.SIZE - 1) : 0;
        long open = (maze.getOpenBits(row, col - offset) >>> offset) & (-1L >>> -count);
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
