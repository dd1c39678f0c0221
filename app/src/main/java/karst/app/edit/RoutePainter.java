package karst.app.edit;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import karst.maze.Cell;
import karst.view.Theme;

/** Paints the route, the mover and the pins, at a size that can be seen and grasped from any distance. */
final class RoutePainter {
    private static final double SWATH_FROM_PIXELS = 6;

    private RoutePainter() {}

    /** Paints all that lies under the pins. */
    static void paint(Graphics2D graphics, Lens lens, Editor editor) {
        Track track = editor.track();
        Mover mover = editor.mover();
        if (mover.size() > 1 && mover.size() * lens.scale() >= SWATH_FROM_PIXELS) {
            if (track.exists()) {
                paintSwath(graphics, lens, track, mover.size());
            }
            for (Pin pin : editor.pins().all()) {
                Cell cell = editor.placeOf(pin);
                paintMover(graphics, lens.pixelsOf(mover.squareAt(cell)), editor.fits(cell));
            }
        }
        List<Sight> sights = editor.sights();
        for (int goal = 0; goal < sights.size(); goal++) {
            Pins pins = editor.pins();
            paintSight(graphics, lens, List.of(pins.start(), pins.goals().get(goal)), sights.get(goal));
        }
        if (track.exists()) {
            paintTrack(graphics, lens, track);
        }
    }

    /** Returns the disc of a pin, in pixels. */
    static Shape discAt(Lens lens, Cell cell) {
        return circle(lens.middleOf(cell), Math.max(11, Math.min(40, 0.45 * lens.scale())));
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
        write(graphics, graphics.getFontMetrics(), pin.isStart() ? "S" : "G", lens.middleOf(cell));
    }

    /** Writes a text with its middle at a pixel. */
    static void write(Graphics2D graphics, FontMetrics metrics, String text, Point2D middle) {
        double left = middle.getX() - metrics.stringWidth(text) / 2.0;
        double baseline = middle.getY() + (metrics.getAscent() - metrics.getDescent()) / 2.0;
        graphics.drawString(text, (float) left, (float) baseline);
    }

    /** A partial route is dashed, and ends in a ring. */
    private static void paintTrack(Graphics2D graphics, Lens lens, Track track) {
        float width = (float) Math.max(2, Math.min(12, lens.scale() / 3.5));
        Shape line = lineThrough(lens, track.waypoints());
        drawEdged(
                graphics, line, Palette.ROUTE, track.partial() ? dashed(width, 1.5f * width, 3 * width) : solid(width));
        if (track.partial() && lens.bounds().contains(lens.middleOf(track.end()))) {
            Shape ring = circle(lens.middleOf(track.end()), Math.max(5, 1.4 * width));
            graphics.setColor(Theme.NIGHT);
            graphics.fill(ring);
            drawEdged(graphics, ring, Palette.ROUTE, solid(0.75f * width));
        }
    }

    private static void paintSight(Graphics2D graphics, Lens lens, List<Cell> ends, Sight sight) {
        drawEdged(
                graphics,
                lineThrough(lens, ends),
                Palette.of(sight),
                sight == Sight.CLEAR ? solid(2) : dashed(2, 1, 7));
    }

    private static void paintMover(Graphics2D graphics, Rectangle2D square, boolean fits) {
        Color colour = fits ? Palette.ROUTE : Theme.DANGER;
        graphics.setColor(Theme.faded(colour, fits ? 0.2 : 0.45));
        graphics.fill(square);
        drawEdged(graphics, square, colour, solid(1.5f));
    }

    /** Paints the ground that the mover's square passes over, which lies to the south-east of the line. */
    private static void paintSwath(Graphics2D graphics, Lens lens, Track track, int size) {
        double near = -lens.scale() / 2;
        double far = near + size * lens.scale();
        Rectangle2D bounds = lens.bounds();
        bounds.setFrameFromDiagonal(
                bounds.getMinX() - far, bounds.getMinY() - far, bounds.getMaxX() - near, bounds.getMaxY() - near);
        Path2D swath = new Path2D.Double(Path2D.WIND_NON_ZERO);
        Legs.within(bounds, lens, track.waypoints()).forEach(leg -> sweep(swath, leg, near, far));
        graphics.setColor(Theme.faded(Theme.TEXT, 0.13));
        graphics.fill(swath);
    }

    /** Adds the outline of a square that slides along a leg: its four sides, each at the end that lies furthest out. */
    private static void sweep(Path2D swath, Line2D leg, double near, double far) {
        Point2D north = leg.getY1() <= leg.getY2() ? leg.getP1() : leg.getP2();
        Point2D south = leg.getY1() <= leg.getY2() ? leg.getP2() : leg.getP1();
        Point2D west = leg.getX1() <= leg.getX2() ? leg.getP1() : leg.getP2();
        Point2D east = leg.getX1() <= leg.getX2() ? leg.getP2() : leg.getP1();
        swath.moveTo(north.getX() + near, north.getY() + near);
        swath.lineTo(north.getX() + far, north.getY() + near);
        swath.lineTo(east.getX() + far, east.getY() + near);
        swath.lineTo(east.getX() + far, east.getY() + far);
        swath.lineTo(south.getX() + far, south.getY() + far);
        swath.lineTo(south.getX() + near, south.getY() + far);
        swath.lineTo(west.getX() + near, west.getY() + far);
        swath.lineTo(west.getX() + near, west.getY() + near);
        swath.closePath();
    }

    /** Draws a line with a dark edge, so that it shows on a heat map too. */
    private static void drawEdged(Graphics2D graphics, Shape line, Color colour, BasicStroke stroke) {
        float[] dashes = stroke.getDashArray();
        float wider = stroke.getLineWidth() + 2;
        graphics.setColor(Theme.faded(Theme.NIGHT, 0.7));
        graphics.setStroke(dashes == null ? solid(wider) : dashed(wider, dashes[0], dashes[1]));
        graphics.draw(line);
        graphics.setColor(colour);
        graphics.setStroke(stroke);
        graphics.draw(line);
    }

    private static Shape lineThrough(Lens lens, List<Cell> corners) {
        Path2D line = new Path2D.Double();
        Legs.within(lens.bounds(), lens, corners)
                .forEach(leg -> line.append(leg, leg.getP1().equals(line.getCurrentPoint())));
        return line;
    }

    private static Shape circle(Point2D middle, double radius) {
        return new Ellipse2D.Double(middle.getX() - radius, middle.getY() - radius, 2 * radius, 2 * radius);
    }

    private static BasicStroke solid(float width) {
        return new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
    }

    private static BasicStroke dashed(float width, float dash, float gap) {
        return new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, new float[] {dash, gap}, 0);
    }
}
