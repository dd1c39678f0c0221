package karst.app.path;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.IntSummaryStatistics;
import java.util.List;
import karst.maze.Area;
import karst.maze.Cell;

/**
 * The part of a map that a picture shows, and where.
 *
 * @param scale pixels to a cell: a whole number, unless the map must shrink
 * @param left the pixel at which it begins
 * @param top likewise
 */
record Frame(Area shown, double scale, int left, int top) {
    private static final int USUAL_SIDE = 1_024;
    private static final int LONGEST_SIDE = 4_096;
    private static final int LARGEST_CELL = 32;
    private static final int SURROUNDINGS = 20;

    /** Of a map with more cells than this, only a part is shown, and its walls only up to it. */
    private static final long MOST_CELLS = 1L << 26;

    /** Frames the whole map, or if that is giant, the surroundings of some cells. */
    static Frame showing(Scene scene, List<List<Cell>> cells) {
        Frame whole = of(scene.whole());
        return whole.showsWalls() ? whole : around(scene, cells);
    }

    /** Frames the surroundings of some cells, of which there is at least one. */
    static Frame around(Scene scene, List<List<Cell>> cells) {
        IntSummaryStatistics rows =
                cells.stream().flatMap(List::stream).mapToInt(Cell::row).summaryStatistics();
        IntSummaryStatistics cols =
                cells.stream().flatMap(List::stream).mapToInt(Cell::col).summaryStatistics();
        int beyond = SURROUNDINGS + scene.moverSize() - 1;
        return of(new Area(
                Math.max(0, rows.getMin() - SURROUNDINGS),
                Math.max(0, cols.getMin() - SURROUNDINGS),
                rows.getMax() + Math.min(beyond, scene.whole().bottom() - rows.getMax()),
                cols.getMax() + Math.min(beyond, scene.whole().right() - cols.getMax())));
    }

    private static Frame of(Area shown) {
        int side = Math.max(shown.right() - shown.left(), shown.bottom() - shown.top()) + 1;
        int wholePixels = Math.max(1, Math.min(LARGEST_CELL, USUAL_SIDE / side));
        return new Frame(shown, side > LONGEST_SIDE ? (double) LONGEST_SIDE / side : wholePixels, 0, 0);
    }

    Frame movedTo(int x, int y) {
        return new Frame(shown, scale, x, y);
    }

    int rows() {
        return shown.bottom() - shown.top() + 1;
    }

    int columns() {
        return shown.right() - shown.left() + 1;
    }

    boolean showsWalls() {
        return (long) rows() * columns() <= MOST_CELLS;
    }

    int width() {
        return pixels(columns());
    }

    int height() {
        return pixels(rows());
    }

    Rectangle2D bounds() {
        return new Rectangle2D.Double(left, top, width(), height());
    }

    /** Returns the middle of a square of so many cells a side, given its north-west cell. */
    Point2D middleOf(Cell cell, int size) {
        return new Point2D.Double(
                left + (cell.col() - shown.left() + size / 2.0) * scale,
                top + (cell.row() - shown.top() + size / 2.0) * scale);
    }

    /** Returns the row in the middle of one of so many equal strips. */
    int rowAt(int strip, int strips) {
        return shown.top() + (int) ((strip + 0.5) * rows() / strips);
    }

    /** Returns the column in the middle of one of so many equal strips. */
    int colAt(int strip, int strips) {
        return shown.left() + (int) ((strip + 0.5) * columns() / strips);
    }

    private int pixels(int cells) {
        return (int) Math.max(1, Math.round(cells * scale));
    }
}
