package karst.app.edit;

import java.awt.BasicStroke;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import karst.maze.Cell;
import karst.view.Theme;

/** Paints the route and its pins, at a size that can be seen and grasped from any distance. */
final class RoutePainter {
    /** Corners closer together than this are passed over, so a route costs what can be seen of it. */
    private static final double LEAST_LEG_PIXELS = 1.5;

    private RoutePainter() {}

    static void paintRoute(Graphics2D graphics, Lens lens, List<Cell> waypoints) {
        if (waypoints.isEmpty()) {
            return;
        }
        Path2D line = new Path2D.Double();
        Rectangle2D bounds = lens.bounds();
        Point2D from = lens.middleOf(waypoints.get(0));
        for (Cell corner : waypoints) {
            Point2D to = lens.middleOf(corner);
            if (from.distance(to) >= LEAST_LEG_PIXELS) {
                addVisiblePart(line, from, to, bounds);
                from = to;
            }
        }
        float width = (float) Math.max(2, Math.min(12, lens.scale() / 3.5));
        graphics.setStroke(new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.setColor(Palette.ROUTE);
        graphics.draw(line);
    }

    /** Returns the disc of a pin, in pixels. */
    static Shape discAt(Lens lens, Cell cell) {
        double radius = Math.max(11, Math.min(40, 0.45 * lens.scale()));
        Point2D middle = lens.middleOf(cell);
        return new Ellipse2D.Double(middle.getX() - radius, middle.getY() - radius, 2 * radius, 2 * radius);
    }

    static void paintPin(Graphics2D graphics, Lens lens, Pin pin, Cell cell) {
        Shape disc = discAt(lens, cell);
        Rectangle2D box = disc.getBounds2D();
        if (!box.intersects(lens.bounds())) {
            return;
        }
        graphics.setColor(Palette.of(pin));
        graphics.fill(disc);
        graphics.setColor(Theme.NIGHT);
        graphics.setStroke(new BasicStroke(2));
        graphics.draw(disc);
        graphics.setFont(Theme.font(Font.BOLD, 1).deriveFont((float) (0.6 * box.getHeight())));
        FontMetrics metrics = graphics.getFontMetrics();
        String letter = pin.name().substring(0, 1);
        graphics.drawString(letter, (float) (box.getCenterX() - metrics.stringWidth(letter) / 2.0), (float)
                (box.getCenterY() + (metrics.getAscent() - metrics.getDescent()) / 2.0));
    }

    /** Cuts a leg, which may be billions of pixels long, to the bounds (Liang and Barsky). */
    private static void addVisiblePart(Path2D line, Point2D from, Point2D to, Rectangle2D bounds) {
        if (!bounds.intersectsLine(from.getX(), from.getY(), to.getX(), to.getY())) {
            return;
        }
        Point2D first = pulledWithin(bounds, from, to);
        Point2D last = pulledWithin(bounds, to, from);
        if (!first.equals(line.getCurrentPoint())) {
            line.moveTo(first.getX(), first.getY());
        }
        line.lineTo(last.getX(), last.getY());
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
