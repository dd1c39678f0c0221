package karst.runner.terminal;

import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import karst.actors.game.DisplaySettings;
import karst.actors.scene.GridFraming;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the cells that the terminal shows. It keeps in view the camera's actor, or else the selection, or else some
 * occupant. It belongs to the world's thread.
 */
final class BoardViewport {
    private static final int NARROW_CELL = 2;
    private static final int ROOMY_CELL = 3;

    /** The columns and rows that the screen has for the grid and its rulers. */
    record Room(int columns, int rows) {}

    /**
     * A rectangle of tiles.
     *
     * @param top the row of its first cell
     * @param left the column of its first cell
     * @param rows of tiles
     * @param cols of tiles
     * @param scale how many cells lie along a tile's side
     * @param tileWidth in columns; with only one, it is an overview, which has two tiles to a character
     */
    record Frame(long top, long left, int rows, int cols, long scale, int tileWidth) {
        boolean isOverview() {
            return tileWidth == 1;
        }

        long rowOf(Location cell) {
            return Math.floorDiv(cell.getRow() - top, scale);
        }

        long colOf(Location cell) {
            return Math.floorDiv(cell.getCol() - left, scale);
        }

        boolean contains(Location cell) {
            return rowOf(cell) >= 0 && rowOf(cell) < rows && colOf(cell) >= 0 && colOf(cell) < cols;
        }

        Location cellAt(long row, long col) {
            return new Location((int) (top + row * scale), (int) (left + col * scale));
        }

        /** Returns the columns that the row numbers take. */
        int gutter() {
            return gutterFor(top, top + rows * scale - 1);
        }
    }

    private @Nullable Grid<?> framedGrid;
    private Frame frame = BoardSnapshot.EMPTY.frame();
    private @Nullable Location selection;
    private boolean isOverview;

    Optional<Location> selection() {
        return Optional.ofNullable(selection);
    }

    void select(Location cell) {
        selection = cell;
    }

    void deselect() {
        selection = null;
    }

    void toggleOverview() {
        isOverview = !isOverview;
    }

    /** Moves the selection by so many tiles. The first move only shows it. */
    void move(Grid<?> grid, long down, long across) {
        Location from = selection;
        if (from == null) {
            Location origin = new Location(0, 0);
            selection = frame.contains(origin) ? origin : frame.cellAt(frame.rows() / 2, frame.cols() / 2);
        } else {
            selection = new Location((int) start(from.getRow() + down * frame.scale(), 1, grid.getNumRows()), (int)
                    start(from.getCol() + across * frame.scale(), 1, grid.getNumCols()));
        }
    }

    /** Moves the selection by so many screens. */
    void page(Grid<?> grid, int down, int across) {
        move(grid, 0, 0);
        move(grid, (long) down * frame.rows(), (long) across * frame.cols());
    }

    /** Selects the first of these cells that comes after the selection, row by row and round again. */
    void selectNext(List<Location> cells) {
        Location from = selection;
        selection = cells.stream()
                .filter(cell -> from == null || cell.compareTo(from) > 0)
                .min(Location::compareTo)
                .or(() -> cells.stream().min(Location::compareTo))
                .orElse(from);
    }

    /** Returns what to show now, of a grid with occupants in these cells. */
    @SuppressWarnings("ReferenceEquality") // A grid is itself, whatever its equals says.
    Frame frame(Grid<?> grid, List<Location> occupied, Room room, int widestLabel) {
        boolean isNew = grid != framedGrid;
        framedGrid = grid;
        if (isNew) {
            selection = null;
        }
        if (isOverview) {
            frame = overview(GridFraming.extentOf(grid), room);
            return frame;
        }
        Frame next = isNew || frame.isOverview()
                ? opening(grid, room, widestLabel)
                : at(grid, frame.top(), frame.left(), room, widestLabel);
        Optional<Location> followed = DisplaySettings.current().followedIn(grid);
        if (followed.isPresent()) {
            next = around(grid, followed.get(), room, widestLabel);
        } else if (selection != null) {
            next = at(grid, scrolled(next.top(), next.rows(), selection.getRow()), next.left(), room, widestLabel);
            next = at(grid, next.top(), scrolled(next.left(), next.cols(), selection.getCol()), room, widestLabel);
        } else if (!occupied.isEmpty() && occupied.stream().noneMatch(next::contains)) {
            next = around(grid, occupied.get(0), room, widestLabel);
        }
        frame = next;
        return next;
    }

    /** A bounded grid opens at its corner, and an unbounded one around its occupants. */
    private static Frame opening(Grid<?> grid, Room room, int widestLabel) {
        if (grid.getNumRows() >= 0 && grid.getNumCols() >= 0) {
            return at(grid, 0, 0, room, widestLabel);
        }
        Rectangle2D extent = GridFraming.extentOf(grid);
        return around(grid, new Location((int) extent.getCenterY(), (int) extent.getCenterX()), room, widestLabel);
    }

    private static Frame around(Grid<?> grid, Location centre, Room room, int widestLabel) {
        long top = centre.getRow() - (room.rows() - 1L) / 2;
        int cols = at(grid, top, 0, room, widestLabel).cols();
        return at(grid, top, centre.getCol() - cols / 2L, room, widestLabel);
    }

    /** Returns the frame that begins as near to a row and a column as the grid's edges allow. */
    private static Frame at(Grid<?> grid, long wantedTop, long wantedLeft, Room room, int widestLabel) {
        int rows = length(room.rows() - 1, grid.getNumRows());
        long top = start(wantedTop, rows, grid.getNumRows());
        int columns = room.columns() - gutterFor(top, top + rows - 1);
        int usual = (long) grid.getNumCols() * ROOMY_CELL <= columns ? ROOMY_CELL : NARROW_CELL;
        int width = Math.max(usual, widestLabel + 1);
        int cols = length(columns / width, grid.getNumCols());
        return new Frame(top, start(wantedLeft, cols, grid.getNumCols()), rows, cols, 1, width);
    }

    private static Frame overview(Rectangle2D extent, Room room) {
        long top = (long) Math.max(Integer.MIN_VALUE, extent.getMinY());
        long left = (long) Math.max(Integer.MIN_VALUE, extent.getMinX());
        // The last tile may reach beyond the extent, and its number be a digit longer.
        int columns = Math.max(1, room.columns() - gutterFor(top, (long) extent.getMaxY()) - 1);
        int halfRows = Math.max(1, 2 * (room.rows() - 1));
        double scale = Math.max(1, Math.ceil(Math.max(extent.getWidth() / columns, extent.getHeight() / halfRows)));
        int rows = (int) Math.ceil(extent.getHeight() / scale);
        return new Frame(top, left, rows, (int) Math.ceil(extent.getWidth() / scale), (long) scale, 1);
    }

    /** Scrolls as little as will show a cell, but centres one that is far away. */
    private static long scrolled(long first, int length, int cell) {
        long nearest = Math.max(cell - length + 1L, Math.min(cell, first));
        return Math.abs(nearest - first) > length ? cell - length / 2L : nearest;
    }

    private static int gutterFor(long firstRow, long lastRow) {
        return Math.max(Long.toString(firstRow).length(), Long.toString(lastRow).length()) + 2;
    }

    private static int length(int room, int bound) {
        return bound < 0 ? Math.max(1, room) : Math.min(bound, Math.max(1, room));
    }

    /** Keeps a run of cells within a bound, which is negative if there is none. */
    private static long start(long wanted, int length, int bound) {
        long end = bound < 0 ? Integer.MAX_VALUE + 1L : bound;
        return Math.max(bound < 0 ? Integer.MIN_VALUE : 0, Math.min(end - length, wanted));
    }
}
