package karst.view.map;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Simplifies a polyline and clips it to a rectangle, so that drawing it costs only what can be seen of it. */
final class PolylineClipper {
    /** A point closer than this to the last one kept is dropped. */
    private static final double LEAST_PIXELS = 1.5;

    private PolylineClipper() {}

    /** Returns the visible segments. Each, which may be billions of pixels long, is cut as by Liang and Barsky. */
    static <T> List<Line2D> clip(List<T> corners, Function<T, Point2D> toPixel, Rectangle2D bounds) {
        List<Line2D> segments = new ArrayList<>();
        Point2D from = toPixel.apply(corners.get(0));
        for (T corner : corners) {
            Point2D to = toPixel.apply(corner);
            if (from.distance(to) >= LEAST_PIXELS) {
                if (bounds.intersectsLine(from.getX(), from.getY(), to.getX(), to.getY())) {
                    segments.add(new Line2D.Double(pulledWithin(bounds, from, to), pulledWithin(bounds, to, from)));
                }
                from = to;
            }
        }
        return segments;
    }

    /** Moves a point toward another, just far enough to be within bounds that the line between them crosses. */
    private static Point2D pulledWithin(Rectangle2D bounds, Point2D point, Point2D toward) {
        double across = toward.getX() - point.getX();
        double down = toward.getY() - point.getY();
        double share = Math.max(
                shareOutside(point.getX(), across, bounds.getMinX(), bounds.getMaxX()),
                shareOutside(point.getY(), down, bounds.getMinY(), bounds.getMaxY()));
        return new Point2D.Double(point.getX() + share * across, point.getY() + share * down);
    }

    private static double shareOutside(double from, double length, double least, double most) {
        return length == 0 ? 0 : (Math.max(least, Math.min(most, from)) - from) / length;
    }
}
