package karst.view.map;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import karst.maze.Cell;
import karst.view.Surface;
import karst.view.TextStyle;
import karst.view.Theme;

/**
 * Draws the parts of a route over a map: lines, markers, a large mover and the ground that it sweeps. Sizes follow the
 * scale, within limits that keep each part visible from any distance. What lies outside the viewport is left out.
 */
public final class RoutePainter {
    /** The opacity of the fill of a large mover's rectangle. */
    static final double MOVER_OPACITY = 60 / 255.0;

    private static final double THIN_LINE = 2.5;
    private static final double THICKEST_LINE = 12;
    private static final double OUTLINE = 1.5;

    /** How much wider than a line its casing is. */
    private static final double CASING = 2;

    /** How far a line runs on beyond a joined edge, in pixels. */
    private static final double OVERSHOOT = 8;

    private final Surface surface;
    private final Viewport viewport;
    private final RouteStyle style;
    private final Footprint footprint;
    private final WrapAround wrap;
    private final double lineWidth;

    /** Makes a painter that ends lines just beyond a joined edge, and shows a mover on both sides of it. */
    public RoutePainter(Surface surface, Viewport viewport, RouteStyle style, Footprint footprint, WrapAround wrap) {
        this.surface = surface;
        this.viewport = viewport;
        this.style = style;
        this.footprint = footprint;
        this.wrap = wrap;
        this.lineWidth = Math.max(THIN_LINE, Math.min(THICKEST_LINE, 0.22 * viewport.scale()));
    }

    /** Returns the radius of a marker in pixels, at so many pixels to a cell. */
    public static double markerRadius(double scale) {
        return Math.max(10, Math.min(40, 0.45 * scale));
    }

    /** Draws a route through its waypoints. */
    public void route(List<Cell> waypoints, boolean dashed) {
        line(waypoints, style.line(), lineWidth, dashed);
    }

    /** Draws a link that a route takes, as a dashed arc that stays within some pixels. */
    public void link(DrawnLink link, Rectangle2D room) {
        new LinkArcs(surface, room, style.casing())
                .draw(
                        pointOf(link.from()),
                        pointOf(link.to()),
                        0.8 * markerRadius(viewport.scale()),
                        style.line(),
                        Math.max(THIN_LINE, 0.55 * lineWidth));
    }

    /** Draws a thin straight line, such as a line of sight. */
    public void ray(Cell from, Cell to, Color color, boolean dashed) {
        line(List.of(from, to), color, THIN_LINE, dashed);
    }

    /** Draws a small ring at each waypoint. */
    public void waypoints(List<Cell> waypoints) {
        waypoints.forEach(cell -> disc(cell, 0.9 * lineWidth, style.casing(), style.line(), 0.45 * lineWidth));
    }

    /** Draws the ring that ends a route short of any goal. */
    public void endRing(Cell cell) {
        double radius = markerRadius(viewport.scale());
        disc(cell, 0.75 * radius, style.casing(), style.line(), 0.35 * radius);
    }

    /** Draws a disc with a letter on it. */
    public void marker(Cell cell, String letter, Color color) {
        double radius = markerRadius(viewport.scale());
        disc(cell, radius, color, style.casing(), OUTLINE);
        if (isVisible(cell)) {
            TextStyle text = new TextStyle((int) Math.round(1.2 * radius), true, style.casing());
            surface.text(letter, pointOf(cell).getX(), pointOf(cell).getY() + 0.375 * text.size(), text);
        }
    }

    /** Draws the rectangle that a large mover covers at a cell. A mover of one cell gets none. */
    public void mover(Cell cell, Color color) {
        Rectangle2D covered = footprintAt(viewport.middleOf(cell, 0, 0));
        if (!footprint.isOneCell() && covered.intersects(viewport.bounds())) {
            Shape shown = wrap.folded(covered, viewport);
            surface.fill(shown, Theme.faded(color, MOVER_OPACITY));
            strokeCased(shown, color, OUTLINE);
        }
    }

    /** Shades the ground that a large mover passes over. A mover of one cell gets none. */
    public void sweep(RouteLegs route) {
        if (footprint.isOneCell()) {
            return;
        }
        // The north-west corner is traced, and may lie a whole side outside the view.
        Rectangle2D bounds = viewport.bounds();
        bounds.add(
                bounds.getMinX() - footprint.width() * viewport.scale(),
                bounds.getMinY() - footprint.height() * viewport.scale());
        // Each segment gives a hexagon, and all turn one way, so overlaps fill once.
        Path2D swept = new Path2D.Double(Path2D.WIND_NON_ZERO);
        for (List<Cell> leg : route.legs()) {
            for (Line2D segment : PolylineClipper.clip(leg, cell -> viewport.middleOf(cell, 0, 0), bounds)) {
                Rectangle2D from = footprintAt(segment.getP1());
                Rectangle2D to = footprintAt(segment.getP2());
                swept.append(from.getX() <= to.getX() ? convexHull(from, to) : convexHull(to, from), false);
            }
        }
        if (swept.getCurrentPoint() != null) {
            surface.fill(wrap.folded(swept, viewport), style.swept());
        }
    }

    private void line(List<Cell> corners, Color color, double width, boolean dashed) {
        Path2D line = new Path2D.Double();
        for (Line2D segment :
                PolylineClipper.clip(corners, this::pointOf, wrap.within(viewport.bounds(), viewport, OVERSHOOT))) {
            line.append(segment, segment.getP1().equals(line.getCurrentPoint()));
        }
        if (line.getCurrentPoint() == null) {
            return;
        }
        if (dashed) {
            surface.strokeDashed(line, style.casing(), width + CASING, 1.5 * width, 3 * width);
            surface.strokeDashed(line, color, width, 1.5 * width, 3 * width);
        } else {
            strokeCased(line, color, width);
        }
    }

    private void strokeCased(Shape shape, Color color, double width) {
        surface.stroke(shape, style.casing(), width + CASING);
        surface.stroke(shape, color, width);
    }

    private void disc(Cell cell, double radius, Color fill, Color outline, double outlineWidth) {
        if (isVisible(cell)) {
            Point2D middle = pointOf(cell);
            Shape disc = new Ellipse2D.Double(middle.getX() - radius, middle.getY() - radius, 2 * radius, 2 * radius);
            surface.fill(disc, fill);
            surface.stroke(disc, outline, outlineWidth);
        }
    }

    /** The viewport's margin is wider than any disc's radius. */
    private boolean isVisible(Cell cell) {
        return viewport.bounds().contains(pointOf(cell));
    }

    private Point2D pointOf(Cell cell) {
        return style.centred()
                ? viewport.middleOf(cell, footprint.width(), footprint.height())
                : viewport.middleOf(cell);
    }

    private Rectangle2D footprintAt(Point2D northWest) {
        return new Rectangle2D.Double(
                northWest.getX(),
                northWest.getY(),
                footprint.width() * viewport.scale(),
                footprint.height() * viewport.scale());
    }

    /** Returns the outline of two equal rectangles and all between them, clockwise. */
    private static Path2D convexHull(Rectangle2D west, Rectangle2D east) {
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
}
