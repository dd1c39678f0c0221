package karst.view.map;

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
record MapFrame(Area shown, double scale, int left, int top) {
    private static final int USUAL_SIDE = 1_024;
    private static final int LONGEST_SIDE = 4_096;
    private static final int LARGEST_CELL = 32;
    private static final int SURROUNDINGS = 20;

    /** Of a map with more cells than this, only a part is shown, and its walls only up to it. */
    private static final long MOST_CELLS = 1L << 26;

    /** Frames the whole map, or if that is giant, the surroundings of some cells. */
    static MapFrame showing(MoverMap map, List<List<Cell>> cells) {
        MapFrame whole = of(Areas.whole(map.maze()));
        return whole.showsWalls() ? whole : around(map, cells);
    }

    /** Frames the surroundings of some cells, of which there is at least one. */
    static MapFrame around(MoverMap map, List<List<Cell>> cells) {
        IntSummaryStatistics rows =
                cells.stream().flatMap(List::stream).mapToInt(Cell::row).summaryStatistics();
        IntSummaryStatistics cols =
                cells.stream().flatMap(List::stream).mapToInt(Cell::col).summaryStatistics();
        int beyond = SURROUNDINGS + map.moverSize() - 1;
        return of(new Area(
                Math.max(0, rows.getMin() - SURROUNDINGS),
                Math.max(0, cols.getMin() - SURROUNDINGS),
                rows.getMax() + Math.min(beyond, Areas.whole(map.maze()).bottom() - rows.getMax()),
                cols.getMax() + Math.min(beyond, Areas.whole(map.maze()).right() - cols.getMax())));
    }

    private static MapFrame of(Area shown) {
        int side = Math.max(Areas.width(shown), Areas.height(shown));
        int wholePixels = Math.max(1, Math.min(LARGEST_CELL, USUAL_SIDE / side));
        return new MapFrame(shown, side > LONGEST_SIDE ? (double) LONGEST_SIDE / side : wholePixels, 0, 0);
    }

    MapFrame movedTo(int x, int y) {
        return new MapFrame(shown, scale, x, y);
    }

    int rows() {
        return Areas.height(shown);
    }

    int columns() {
        return Areas.width(shown);
    }

    boolean showsWalls() {
        return Areas.cells(shown) <= MOST_CELLS;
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

    /** Returns the transform from cells to the picture's pixels. */
    Viewport viewport() {
        Rectangle2D view = new Rectangle2D.Double(
                shown.left() - left / scale, shown.top() - top / scale, columns() + left / scale, rows() + top / scale);
        return new Viewport(view, scale);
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
