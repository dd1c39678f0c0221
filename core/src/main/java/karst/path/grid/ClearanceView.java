package karst.path.grid;

import java.util.ArrayList;
import java.util.List;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.cost.MoverCosts;
import karst.path.cost.PageTable;
import karst.path.step.Axis;
import karst.path.step.MoverSize;
import karst.path.step.StepRule;
import org.jspecify.annotations.Nullable;

/**
 * A view of a maze for a mover of some size: a cell is open if the mover fits with its north-west corner there. Cells
 * that are occupied, or that the mover's costs bar, can be counted as walls too: those are its <em>bars</em>. Beyond an
 * edge that wraps around it shows images of the maze, and beyond any other edge walls.
 */
public final class ClearanceView {
    private final ChunkedMaze maze;
    private final StepRule rule;
    private final MoverSize size;
    private final @Nullable MoverCosts costs;
    private final @Nullable OccupiedCells occupied;
    private final boolean wraps;
    private final StepRule.RowReader withinMaze = this::floorWithin;

    public ClearanceView(ChunkedMaze maze, StepRule rule, MoverSize size) {
        this(maze, rule, size, null, null);
    }

    private ClearanceView(
            ChunkedMaze maze,
            StepRule rule,
            MoverSize size,
            @Nullable MoverCosts costs,
            @Nullable OccupiedCells occupied) {
        this.maze = maze;
        this.rule = rule;
        this.size = size;
        this.costs = costs;
        this.occupied = occupied;
        this.wraps = rule.wraps();
    }

    /** Returns the same ground with bars. Only the maze's edits count as its changes. */
    ClearanceView barredBy(@Nullable MoverCosts terrain, OccupiedCells others) {
        return new ClearanceView(maze, rule, size, terrain, others);
    }

    public boolean hasBars() {
        return isBarredByCosts() || (occupied != null && !occupied.isEmpty());
    }

    /** Tells whether a cell may cost infinity. Reading then takes a look at the cost of each. */
    public boolean isBarredByCosts() {
        return costs != null && costs.source().mayBar();
    }

    public ChunkedMaze maze() {
        return maze;
    }

    public StepRule rule() {
        return rule;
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

    public MoverSize moverSize() {
        return size;
    }

    public long version() {
        return maze.getVersion();
    }

    public Area whole() {
        return new Area(0, 0, height() - 1, width() - 1);
    }

    /**
     * Returns the cells that are within so many rows and columns of a rectangle. Across an edge that wraps around it
     * holds their images, unless it would hold every row or column: those are then the maze's own.
     */
    public Area around(Area area, long margin) {
        Axis rows = rule.rows();
        Axis cols = rule.cols();
        return new Area(
                rows.firstOf(area.top() - margin, area.bottom() + margin),
                cols.firstOf(area.left() - margin, area.right() + margin),
                rows.lastOf(area.top() - margin, area.bottom() + margin),
                cols.lastOf(area.left() - margin, area.right() + margin));
    }

    /** Returns rectangles that cover every cell that has opened or closed to the mover since a version. */
    public List<Area> changesSince(long version) {
        return felt(maze.getChangesSince(version));
    }

    /** Returns rectangles of the maze that hold every cell from which the mover covers a part of some others. */
    public List<Area> felt(List<Area> changes) {
        if (size.isOneCell()) {
            return changes;
        }
        List<Area> felt = new ArrayList<>();
        for (Area changed : changes) {
            for (Area image : rule.imagesIn(size.touching(changed), whole())) {
                felt.add(image.overlap(whole()).orElseThrow());
            }
        }
        return felt;
    }

    /** Tells whether the mover fits at a cell. */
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
        if (size.isOneCell()) {
            return floor(row, col, count);
        }
        // At the far end of the largest maze the sums overflow, to negative places that rightly read as blocked.
        int covered = count + size.width() - 1;
        long near = -1L;
        long far = covered > Long.SIZE ? -1L : 0;
        for (int down = 0; down < size.height() && near != 0; down++) {
            near &= floor(row + down, col, Math.min(covered, Long.SIZE));
            far &= far == 0 ? 0 : floor(row + down, col + Long.SIZE, covered - Long.SIZE);
        }
        return eroded(near, far);
    }

    /** Reads a word for each row of a page. Images beyond a joined edge count as walls. */
    public void readPage(int top, int left, long[] open) {
        int count = top < 0 || left < 0 ? 0 : Math.min(PageTable.SIDE, width() - left);
        for (int line = 0; line < PageTable.SIDE; line++) {
            open[line] = top + line < height() && count > 0 ? openBits(top + line, left, count) : 0;
        }
    }

    /** Reads 1 to 64 cells of each of some rows. Neighbouring rows share the work, which for a large mover is most. */
    public long[] openRows(int top, int col, int count, int rows) {
        long[] open = new long[rows + size.height() - 1];
        int covered = count + size.width() - 1;
        for (int line = 0; line < open.length; line++) {
            long near = floor(top + line, col, Math.min(covered, Long.SIZE));
            open[line] =
                    eroded(near, covered > Long.SIZE ? floor(top + line, col + Long.SIZE, covered - Long.SIZE) : 0);
        }
        for (int height = 1; height < size.height(); height *= 2) {
            int down = Math.min(height, size.height() - height);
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
        for (int width = 1; width < size.width(); width *= 2) {
            int across = Math.min(width, size.width() - width);
            near &= near >>> across | far << (Long.SIZE - across);
            far &= far >>> across;
        }
        return near;
    }

    /** Reads cells as a mover of size 1 meets them. */
    private long floor(int row, int col, int count) {
        return wraps ? rule.readRow(withinMaze, row, col, count) : floorWithin(row, col, count);
    }

    private long floorWithin(int row, int col, int count) {
        // Cells that lie within one of the maze's words take half as long to read from its start.
        int offset = (col & (Long.SIZE - 1)) + count <= Long.SIZE ? col & (Long.SIZE - 1) : 0;
        long open = (maze.getOpenBits(row, col - offset) >>> offset) & (-1L >>> -count);
        if (occupied != null && open != 0) {
            open &= ~occupied.cells().bits(row, col, count);
        }
        if (costs != null && isBarredByCosts()) {
            for (long rest = open; rest != 0; rest &= rest - 1) {
                if (costs.ofCell(row, col + Long.numberOfTrailingZeros(rest)) == Double.POSITIVE_INFINITY) {
                    open ^= Long.lowestOneBit(rest);
                }
            }
        }
        return open;
    }
}
