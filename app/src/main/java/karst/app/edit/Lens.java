package karst.app.edit;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import karst.maze.Area;
import karst.maze.Cell;

/**
 * Turns cells into pixels. Java2D works partly in floats, which cannot tell neighbouring cells apart beyond 16 million,
 * so the editor does this itself, in doubles, and hands it only places on or near the screen.
 *
 * @param view what is in sight, in cells
 * @param scale pixels to a cell
 */
record Lens(Rectangle2D view, double scale) {
    private static final double MARGIN_PIXELS = 64;

    double x(double col) {
        return (col - view.getX()) * scale;
    }

    double y(double row) {
        return (row - view.getY()) * scale;
    }

    Point2D middleOf(Cell cell) {
        return new Point2D.Double(x(cell.col() + 0.5), y(cell.row() + 0.5));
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
    Rectangle2D pixelsOf(Area area) {
        return new Rectangle2D.Double(
                        x(area.left()), y(area.top()), Areas.width(area) * scale, Areas.height(area) * scale)
                .createIntersection(bounds());
    }

    /** Returns the part of an area that is in sight. */
    Optional<Area> visiblePartOf(Area area) {
        return area.overlap(new Area(
                (int) Math.floor(view.getMinY()),
                (int) Math.floor(view.getMinX()),
                (int) Math.floor(view.getMaxY()),
                (int) Math.floor(view.getMaxX())));
    }
}
