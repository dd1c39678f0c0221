package karst.app.path;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.FlowField;
import karst.path.Route;
import karst.view.Surface;
import karst.view.TextStyle;

/** Draws an answer over a map: lines, the ground that a large mover sweeps, arrows, and the ends. */
final class Marks {
    private static final Color ROUTE = new Color(0xE8710A);
    private static final Color START = new Color(0x1769AA);
    private static final Color GOAL = new Color(0xB3261E);
    private static final Color ARROW = translucent(MapPicture.INK, 205);
    private static final TextStyle LETTER = new TextStyle(12, true, Color.WHITE);

    private static final int SMALLEST_ARROWED_CELL = 12;
    private static final int MARKER_RADIUS = 10;
    private static final int DASH_PERIOD = 10;

    private final Surface surface;
    private final Frame frame;
    private final int moverSize;

    /** Lines run through the middle of a square of this side, at the mover's north-west corner. */
    private final int anchor;

    private final Color color;
    private final double lineWidth;

    private Marks(Surface surface, Frame frame, int moverSize, int anchor, Color color) {
        this.surface = surface;
        this.frame = frame;
        this.moverSize = moverSize;
        this.anchor = anchor;
        this.color = color;
        this.lineWidth = Math.max(2.5, frame.scale() * 0.22);
    }

    /** Lines follow the mover's middle. */
    static Marks overTerrain(Surface surface, Frame frame, int moverSize) {
        return new Marks(surface, frame, moverSize, moverSize, ROUTE);
    }

    /** Lines follow the mover's own cell, as the field does. */
    static Marks overHeat(Surface surface, Frame frame, int moverSize) {
        return new Marks(surface, frame, moverSize, 1, START);
    }

    /** Draws a route, if there is one. A partial one ends in a ring, from which dashes lead to the nearest goal. */
    void route(Journey journey) {
        List<Cell> waypoints = journey.route().waypoints();
        if (waypoints.size() > 1) {
            line(waypoints);
        }
        if (journey.smoothed()) {
            waypoints.forEach(bend -> ring(bend, lineWidth * 0.9, lineWidth * 0.45));
        }
        if (journey.route().status() == Route.Status.PARTIAL) {
            Point2D end = pointOf(journey.end());
            Cell goal =
                    Collections.min(journey.goals(), Comparator.comparingDouble(cell -> end.distance(pointOf(cell))));
            dashes(end, pointOf(goal));
            stop(journey.end());
        }
    }

    void sight(Cell start, Cell goal, boolean clear) {
        if (clear) {
            line(List.of(start, goal));
        } else {
            sweep(List.of(start, goal), GOAL);
            dashes(pointOf(start), pointOf(goal));
        }
    }

    /** Draws each cell's step, and a ring where there is none; or nothing, if the cells are too small. */
    void arrows(FlowField field) {
        if (frame.scale() < SMALLEST_ARROWED_CELL) {
            return;
        }
        Area shown = frame.shown();
        for (int row = shown.top(); row <= shown.bottom(); row++) {
            Path2D arrows = new Path2D.Double();
            for (int col = shown.left(); col <= shown.right(); col++) {
                if (Double.isFinite(field.distance(row, col))) {
                    Point2D at = frame.middleOf(new Cell(row, col), 1);
                    arrows.append(arrow(at, field.rowStep(row, col), field.colStep(row, col)), false);
                }
            }
            if (arrows.getCurrentPoint() != null) {
                surface.stroke(arrows, ARROW, Math.max(1, frame.scale() / 18));
            }
        }
    }

    void start(Cell cell) {
        marker(cell, "S", START);
    }

    void goals(List<Cell> cells) {
        cells.forEach(cell -> marker(cell, "G", GOAL));
    }

    void threats(List<Cell> cells) {
        cells.forEach(cell -> marker(cell, "!", GOAL));
    }

    /** Marks the end of a route that is no goal. */
    void stop(Cell cell) {
        body(cell, color);
        ring(cell, MARKER_RADIUS - 2.5, 3.5);
    }

    private void line(List<Cell> waypoints) {
        sweep(waypoints, color);
        Path2D line = through(waypoints.stream().map(this::pointOf).toList());
        surface.stroke(line, Color.WHITE, lineWidth * 1.5);
        surface.stroke(line, color, lineWidth);
    }

    /** Shades all that a large mover covers. Each leg is a hexagon, and all turn one way, so overlaps fill once. */
    private void sweep(List<Cell> waypoints, Color shade) {
        if (moverSize == 1) {
            return;
        }
        Path2D swept = new Path2D.Double(Path2D.WIND_NON_ZERO);
        for (int leg = 1; leg < waypoints.size(); leg++) {
            Rectangle2D from = squareOf(waypoints.get(leg - 1));
            Rectangle2D to = squareOf(waypoints.get(leg));
            swept.append(from.getX() <= to.getX() ? hull(from, to) : hull(to, from), false);
        }
        surface.fill(swept, translucent(shade, 60));
    }

    /** Returns the outline of two equal squares and all between them, clockwise. */
    private static Path2D hull(Rectangle2D west, Rectangle2D east) {
        boolean descends = west.getY() <= east.getY();
        Path2D hull = new Path2D.Double();
        hull.moveTo(west.getMinX(), west.getMinY());
        hull.lineTo(descends ? west.getMaxX() : east.getMinX(), Math.min(west.getMinY(), east.getMinY()));
        hull.lineTo(east.getMaxX(), east.getMinY());
        hull.lineTo(east.getMaxX(), east.getMaxY());
        hull.lineTo(descends ? east.getMinX() : west.getMaxX(), Math.max(west.getMaxY(), east.getMaxY()));
        hull.lineTo(west.getMinX(), west.getMaxY());
        hull.closePath();
        return hull;
    }

    private void dashes(Point2D from, Point2D to) {
        int count = (int) Math.ceil(from.distance(to) / DASH_PERIOD);
        Path2D dashes = new Path2D.Double();
        for (int dash = 0; dash < count; dash++) {
            dashes.append(
                    new Line2D.Double(between(from, to, (dash + 0.3) / count), between(from, to, (dash + 0.7) / count)),
                    false);
        }
        surface.stroke(dashes, Color.WHITE, 4.5);
        surface.stroke(dashes, GOAL, 2.5);
    }

    private Shape arrow(Point2D at, int rowStep, int colStep) {
        if (rowStep == 0 && colStep == 0) {
            return disc(at, frame.scale() / 6);
        }
        Path2D east = new Path2D.Double();
        east.moveTo(-0.24, 0);
        east.lineTo(0.24, 0);
        east.moveTo(0.08, -0.14);
        east.lineTo(0.24, 0);
        east.lineTo(0.08, 0.14);
        AffineTransform placed = AffineTransform.getTranslateInstance(at.getX(), at.getY());
        placed.rotate(colStep, rowStep);
        placed.scale(frame.scale(), frame.scale());
        return placed.createTransformedShape(east);
    }

    private void marker(Cell cell, String letter, Color fill) {
        Point2D at = pointOf(cell);
        body(cell, fill);
        surface.fill(disc(at, MARKER_RADIUS), fill);
        surface.stroke(disc(at, MARKER_RADIUS), Color.WHITE, 1.5);
        surface.text(letter, at.getX(), at.getY() + 4.5, LETTER);
    }

    private void body(Cell cell, Color outline) {
        if (moverSize > 1) {
            surface.fill(squareOf(cell), translucent(outline, 60));
            surface.stroke(squareOf(cell), outline, 1.5);
        }
    }

    private void ring(Cell cell, double radius, double width) {
        surface.fill(disc(pointOf(cell), radius), Color.WHITE);
        surface.stroke(disc(pointOf(cell), radius), color, width);
    }

    private Point2D pointOf(Cell cell) {
        return frame.middleOf(cell, anchor);
    }

    private Rectangle2D squareOf(Cell cell) {
        Point2D corner = frame.middleOf(cell, 0);
        return new Rectangle2D.Double(
                corner.getX(), corner.getY(), moverSize * frame.scale(), moverSize * frame.scale());
    }

    private static Path2D through(List<Point2D> points) {
        Path2D line = new Path2D.Double();
        line.moveTo(points.get(0).getX(), points.get(0).getY());
        points.stream().skip(1).forEach(point -> line.lineTo(point.getX(), point.getY()));
        return line;
    }

    private static Point2D between(Point2D from, Point2D to, double share) {
        return new Point2D.Double(
                from.getX() + share * (to.getX() - from.getX()), from.getY() + share * (to.getY() - from.getY()));
    }

    private static Shape disc(Point2D middle, double radius) {
        return new Ellipse2D.Double(middle.getX() - radius, middle.getY() - radius, 2 * radius, 2 * radius);
    }

    private static Color translucent(Color color, int alpha) {
        return new Color(color.getRed(), color.getGreen(), color.getBlue(), alpha);
    }
}
