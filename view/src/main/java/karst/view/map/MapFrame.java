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
record MapFrame(Area shown, CellLayout layout, double scale, int left, int top) {
    private static final int USUAL_SIDE = 1_024;
    private static final int LONGEST_SIDE = 4_096;
    private static final int LARGEST_CELL = 32;

    /** A hex or a diamond needs so many pixels for the shift of half a cell to show. */
    private static final int SMALLEST_POLYGON = 2;

    private static final int SURROUNDINGS = 20;
    private static final int CLOSE_SURROUNDINGS = 4;

    /** Of a map with more cells than this, only a part is shown, and its walls only up to it. */
    private static final long MOST_CELLS = 1L << 26;

    static MapFrame whole(MoverMap map) {
        return of(Areas.whole(map.maze()), map.topology().layout());
    }

    /** Frames the whole map, or if that is giant, the surroundings of some cells. */
    static MapFrame showing(MoverMap map, List<List<Cell>> cells) {
        MapFrame whole = whole(map);
        return whole.showsWalls() ? whole : around(map, cells);
    }

    /** Frames the surroundings of some cells, of which there is at least one. */
    static MapFrame around(MoverMap map, List<List<Cell>> cells) {
        return around(map, cells, SURROUNDINGS);
    }

    /** Frames the whole map if its cells are then so many pixels wide, or else some cells and little more. */
    static MapFrame closeOn(MoverMap map, List<List<Cell>> cells, int pixels) {
        MapFrame whole = whole(map);
        return whole.scale() >= pixels ? whole : around(map, cells, CLOSE_SURROUNDINGS);
    }

    private static MapFrame around(MoverMap map, List<List<Cell>> cells, int margin) {
        IntSummaryStatistics rows =
                cells.stream().flatMap(List::stream).mapToInt(Cell::row).summaryStatistics();
        IntSummaryStatistics cols =
                cells.stream().flatMap(List::stream).mapToInt(Cell::col).summaryStatistics();
        int beyond = margin + Math.max(map.footprint().width(), map.footprint().height()) - 1;
        return of(
                new Area(
                        Math.max(0, rows.getMin() - margin),
                        Math.max(0, cols.getMin() - margin),
                        rows.getMax() + Math.min(beyond, Areas.whole(map.maze()).bottom() - rows.getMax()),
                        cols.getMax() + Math.min(beyond, Areas.whole(map.maze()).right() - cols.getMax())),
                map.topology().layout());
    }

    private static MapFrame of(Area shown, CellLayout layout) {
        Rectangle2D place = layout.boundsOf(shown);
        double side = Math.max(place.getWidth(), place.getHeight());
        int least = layout.isSquare() ? 1 : SMALLEST_POLYGON;
        int wholePixels = Math.max(least, Math.min(LARGEST_CELL, (int) (USUAL_SIDE / side)));
        return new MapFrame(shown, layout, Math.min(LONGEST_SIDE / side, wholePixels), 0, 0);
    }

    /** Returns it with cells that are smaller by a whole number of pixels, if it is wider or taller than some side. */
    MapFrame shrunkTo(int side) {
        double fitting = scale * side / Math.max(width(), height());
        return new MapFrame(shown, layout, Math.min(scale, Math.max(2, Math.floor(fitting))), left, top);
    }

    MapFrame movedTo(int x, int y) {
        return new MapFrame(shown, layout, scale, x, y);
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
        return pixels(layout.boundsOf(shown).getWidth());
    }

    int height() {
        return pixels(layout.boundsOf(shown).getHeight());
    }

    Rectangle2D bounds() {
        return new Rectangle2D.Double(left, top, width(), height());
    }

    /** Returns the transform from cells to the picture's pixels. */
    Viewport viewport() {
        Rectangle2D place = layout.boundsOf(shown);
        place.add(place.getX() - left / scale, place.getY() - top / scale);
        return new Viewport(place, scale, layout);
    }

    /** Returns the row in the middle of one of so many equal strips. */
    int rowAt(int strip, int strips) {
        return shown.top() + (int) ((strip + 0.5) * rows() / strips);
    }

    /** Returns the column in the middle of one of so many equal strips. */
    int colAt(int strip, int strips) {
        return shown.left() + (int) ((strip + 0.5) * columns() / strips);
    }

    private int pixels(double length) {
        return (int) Math.max(1, Math.round(length * scale));
    }
}
