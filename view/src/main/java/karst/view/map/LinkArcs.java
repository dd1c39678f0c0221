package karst.view.map;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.QuadCurve2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import karst.view.Surface;

/**
 * Draws links, each as a dashed arc from a ring to an arrowhead. An arc bends to its left, so that a link and the one
 * back lie apart.
 *
 * @param room the pixels to which arcs are clipped
 * @param casing the colour that edges them
 */
record LinkArcs(Surface surface, Rectangle2D room, Color casing) {
    private static final double BEND = 0.3;
    private static final double CASING = 2;

    /** The arrowhead stops so many pixels short, to stay clear of a marker. */
    void draw(Point2D from, Point2D to, double shortBy, Color color, double width) {
        if (!room.contains(from) || !room.contains(to)) {
            PolylineClipper.clip(List.of(from, to), point -> point, room).forEach(line -> dash(line, color, width));
            ring(from, color, width);
            arrowhead(from, to, color, width);
            return;
        }
        Point2D control = new Point2D.Double(
                clamp((from.getX() + to.getX()) / 2 + BEND * (to.getY() - from.getY()), room.getMinX(), room.getMaxX()),
                clamp(
                        (from.getY() + to.getY()) / 2 - BEND * (to.getX() - from.getX()),
                        room.getMinY(),
                        room.getMaxY()));
        Point2D tip = toward(to, control, shortBy);
        Point2D end = toward(tip, control, headLength(width) / 2);
        dash(
                new QuadCurve2D.Double(
                        from.getX(), from.getY(), control.getX(), control.getY(), end.getX(), end.getY()),
                color,
                width);
        ring(from, color, width);
        arrowhead(control, tip, color, width);
    }

    private void dash(Shape arc, Color color, double width) {
        surface.strokeDashed(arc, casing, width + CASING, 1.2 * width, 2.4 * width);
        surface.strokeDashed(arc, color, width, 1.2 * width, 2.4 * width);
    }

    private void ring(Point2D middle, Color color, double width) {
        if (room.contains(middle)) {
            double radius = 2 + width;
            Shape ring = new Ellipse2D.Double(middle.getX() - radius, middle.getY() - radius, 2 * radius, 2 * radius);
            surface.fill(ring, casing);
            surface.stroke(ring, color, 0.8 * width);
        }
    }

    private void arrowhead(Point2D behind, Point2D tip, Color color, double width) {
        if (room.contains(tip)) {
            Path2D east = CellLayout.polygon(
                    List.of(new Point2D.Double(0, 0), new Point2D.Double(-1, 0.45), new Point2D.Double(-1, -0.45)));
            AffineTransform placed = AffineTransform.getTranslateInstance(tip.getX(), tip.getY());
            placed.rotate(tip.getX() - behind.getX(), tip.getY() - behind.getY());
            placed.scale(headLength(width), headLength(width));
            east.transform(placed);
            surface.stroke(east, casing, CASING);
            surface.fill(east, color);
        }
    }

    private static double headLength(double width) {
        return 5 + 2.2 * width;
    }

    /** Moves a point toward another, but no more than half of the way. */
    private static Point2D toward(Point2D point, Point2D other, double pixels) {
        double share = pixels == 0 ? 0 : Math.min(0.5, pixels / point.distance(other));
        return new Point2D.Double(
                point.getX() + share * (other.getX() - point.getX()),
                point.getY() + share * (other.getY() - point.getY()));
    }

    private static double clamp(double value, double least, double most) {
        return Math.max(least, Math.min(most, value));
    }
}
