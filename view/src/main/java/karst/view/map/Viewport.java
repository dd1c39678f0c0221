package karst.view.map;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import karst.maze.Area;
import karst.maze.Cell;

/**
 * The transform from cells to pixels. Java2D works partly in floats, which cannot tell neighbouring cells apart beyond
 * 16 million, so painters do this themselves, in doubles, and hand it only places on or near the screen.
 *
 * @param view what is visible, in cells
 * @param scale pixels to a cell
 */
public record Viewport(Rectangle2D view, double scale) {
    private static final double MARGIN_PIXELS = 64;

    /** Returns the level of detail at a scale: the least n for which 2<sup>n</sup> cells take a whole pixel. */
    public static int detailShift(double scale) {
        return Math.max(0, Math.min(Integer.SIZE - 2, -Math.getExponent(scale)));
    }

    /** Returns the level of detail at this scale. */
    public int detailShift() {
        return detailShift(scale);
    }

    public double x(double col) {
        return (col - view.getX()) * scale;
    }

    public double y(double row) {
        return (row - view.getY()) * scale;
    }

    public Point2D middleOf(Cell cell) {
        return middleOf(cell, 1);
    }

    /** Returns the middle of a square of so many cells a side, given its north-west cell. */
    public Point2D middleOf(Cell cell, int side) {
        return new Point2D.Double(x(cell.col() + side / 2.0), y(cell.row() + side / 2.0));
    }

    /** Returns the screen and a margin around it, in pixels. */
    Rectangle2D bounds() {
        return new Rectangle2D.Double(
                -MARGIN_PIXELS,
                -MARGIN_PIXELS,
                view.getWidth() * scale + 2 * MARGIN_PIXELS,
                view.getHeight() * scale + 2 * MARGIN_PIXELS);
    }

    /** Returns the pixels of an area, cut off at the {@link #bounds}. */
    public Rectangle2D pixelsOf(Area area) {
        return new Rectangle2D.Double(
                        x(area.left()), y(area.top()), Areas.width(area) * scale, Areas.height(area) * scale)
                .createIntersection(bounds());
    }

    /** Returns the part of an area that is visible. */
    public Optional<Area> visiblePartOf(Area area) {
        return area.overlap(new Area(
                (int) Math.floor(view.getMinY()),
                (int) Math.floor(view.getMinX()),
                (int) Math.floor(view.getMaxY()),
                (int) Math.floor(view.getMaxX())));
    }
}
