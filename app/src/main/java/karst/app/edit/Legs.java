package karst.app.edit;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import karst.maze.Cell;

/** Turns the corners of a route into the lines that can be seen of it, in pixels. */
final class Legs {
    /** Corners closer together than this are passed over, so a route costs what can be seen of it. */
    private static final double LEAST_PIXELS = 1.5;

    private Legs() {}

    /** Cuts each leg, which may be billions of pixels long, to some bounds (Liang and Barsky). */
    static List<Line2D> within(Rectangle2D bounds, Lens lens, List<Cell> corners) {
        List<Line2D> legs = new ArrayList<>();
        Point2D from = lens.middleOf(corners.get(0));
        for (Cell corner : corners) {
            Point2D to = lens.middleOf(corner);
            if (from.distance(to) >= LEAST_PIXELS) {
                if (bounds.intersectsLine(from.getX(), from.getY(), to.getX(), to.getY())) {
                    legs.add(new Line2D.Double(pulledWithin(bounds, from, to), pulledWithin(bounds, to, from)));
                }
                from = to;
            }
        }
        return legs;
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
