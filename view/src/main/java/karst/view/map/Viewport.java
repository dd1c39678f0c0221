package karst.view.map;

import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import karst.maze.Area;
import karst.maze.Cell;

/**
 * The transform from cells to pixels. Java2D works partly in floats, which cannot tell neighbouring cells apart beyond
 * 16 million, so painters do this themselves, in doubles, and hand it only places on or near the screen.
 *
 * @param view what is visible, in the layout's units
 * @param scale pixels to such a unit
 */
public record Viewport(Rectangle2D view, double scale, CellLayout layout) {
    private static final double MARGIN_PIXELS = 64;

    /** Makes a viewport on square cells. */
    public Viewport(Rectangle2D view, double scale) {
        this(view, scale, CellLayout.SQUARES);
    }

    /** Returns the level of detail at a scale: the least n for which 2<sup>n</sup> cells take a whole pixel. */
    public static int detailShift(double scale) {
        return Math.max(0, Math.min(Integer.SIZE - 2, -Math.getExponent(scale)));
    }

    /** Returns the level of detail at this scale, at which no row or column falls between two pixels. */
    public int detailShift() {
        return detailShift(scale * Math.min(layout.rowPitch(), layout.colPitch()));
    }

    public double x(double east) {
        return (east - view.getX()) * scale;
    }

    public double y(double south) {
        return (south - view.getY()) * scale;
    }

    public Point2D middleOf(Cell cell) {
        return pixelOf(layout.centreOf(cell));
    }

    /** Returns the middle of a rectangle of so many cells, given its north-west cell. */
    public Point2D middleOf(Cell cell, int width, int height) {
        Point2D centre = layout.centreOf(cell);
        return new Point2D.Double(x(centre.getX() + (width - 1) / 2.0), y(centre.getY() + (height - 1) / 2.0));
    }

    /** Returns the pixel at some share of a step. A link, or a step over a joined edge, is taken all at once. */
    public Point2D between(Cell from, Cell to, double share) {
        Point2D start = middleOf(from);
        Point2D end = middleOf(to);
        double part = start.distance(end) < 2 * scale ? share : Math.rint(share);
        return new Point2D.Double(
                start.getX() + part * (end.getX() - start.getX()), start.getY() + part * (end.getY() - start.getY()));
    }

    /** Returns the outline of a cell, in pixels. */
    public Path2D outlineOf(Cell cell) {
        return CellLayout.polygon(
                layout.cornersOf(cell).stream().map(this::pixelOf).toList());
    }

    /** Returns the pixel at a point of the layout. */
    public Point2D pixelOf(Point2D point) {
        return new Point2D.Double(x(point.getX()), y(point.getY()));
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
        Rectangle2D place = layout.boundsOf(area);
        return new Rectangle2D.Double(
                        x(place.getX()), y(place.getY()), place.getWidth() * scale, place.getHeight() * scale)
                .createIntersection(bounds());
    }

    /** Returns the part of an area that is visible. */
    public Optional<Area> visiblePartOf(Area area) {
        return area.overlap(layout.cellsIn(view));
    }
}
