package karst.view.map;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.FlowField;
import karst.view.GraphicsSurface;
import karst.view.Surface;

/** Draws the steps of a flow field: an arrow in each cell, and a ring where the field leads no further. */
public final class FlowArrows {
    /** Smaller cells than this, in pixels, get no arrows. */
    public static final double LEAST_SCALE = 12;

    private FlowArrows() {}

    /** Returns the glyph of one step as an image, for a screen, which copies thousands faster than it draws them. */
    public static BufferedImage image(int rowStep, int colStep, int side, Color color) {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        Point2D middle = new Point2D.Double(side / 2.0, side / 2.0);
        Shape glyph =
                rowStep == 0 && colStep == 0 ? ring(middle, side) : arrow(Math.atan2(rowStep, colStep), middle, side);
        new GraphicsSurface(graphics).stroke(glyph, color, lineWidth(side));
        graphics.dispose();
        return image;
    }

    /** Draws the steps of a frame, as one shape for each row. A cell that takes a link has none: the link shows it. */
    static void draw(Surface surface, MapFrame frame, FlowField field, GridTopology topology, Color color) {
        Viewport viewport = frame.viewport();
        Area area = frame.shown();
        if (viewport.scale() < LEAST_SCALE) {
            return;
        }
        for (int row = area.top(); row <= area.bottom(); row++) {
            Path2D glyphs = new Path2D.Double();
            for (int col = area.left(); col <= area.right(); col++) {
                Cell cell = new Cell(row, col);
                Cell next = field.next(cell);
                if (Double.isFinite(field.distance(row, col)) && !topology.isLink(cell, next)) {
                    Point2D middle = viewport.middleOf(cell);
                    glyphs.append(
                            next.equals(cell)
                                    ? ring(middle, viewport.scale())
                                    : arrow(topology.angleOf(cell, next), middle, viewport.scale()),
                            false);
                }
            }
            if (glyphs.getCurrentPoint() != null) {
                surface.stroke(glyphs, color, lineWidth(viewport.scale()));
            }
        }
    }

    private static double lineWidth(double side) {
        return Math.max(1, side / 18);
    }

    private static Shape ring(Point2D middle, double side) {
        return new Ellipse2D.Double(middle.getX() - side / 6, middle.getY() - side / 6, side / 3, side / 3);
    }

    private static Shape arrow(double angle, Point2D middle, double side) {
        Path2D east = new Path2D.Double();
        east.moveTo(-0.24, 0);
        east.lineTo(0.24, 0);
        east.moveTo(0.08, -0.14);
        east.lineTo(0.24, 0);
        east.lineTo(0.08, 0.14);
        AffineTransform placed = AffineTransform.getTranslateInstance(middle.getX(), middle.getY());
        placed.rotate(angle);
        placed.scale(side, side);
        return placed.createTransformedShape(east);
    }
}
