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
        Shape glyph = glyph(rowStep, colStep, new Point2D.Double(side / 2.0, side / 2.0), side);
        new GraphicsSurface(graphics).stroke(glyph, color, lineWidth(side));
        graphics.dispose();
        return image;
    }

    /** Draws the steps of an area, as one shape for each row. */
    static void draw(Surface surface, Viewport viewport, FlowField field, Area area, Color color) {
        if (viewport.scale() < LEAST_SCALE) {
            return;
        }
        for (int row = area.top(); row <= area.bottom(); row++) {
            Path2D glyphs = new Path2D.Double();
            for (int col = area.left(); col <= area.right(); col++) {
                if (Double.isFinite(field.distance(row, col))) {
                    Point2D middle = viewport.middleOf(new Cell(row, col));
                    glyphs.append(
                            glyph(field.rowStep(row, col), field.colStep(row, col), middle, viewport.scale()), false);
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

    private static Shape glyph(int rowStep, int colStep, Point2D middle, double side) {
        if (rowStep == 0 && colStep == 0) {
            return new Ellipse2D.Double(middle.getX() - side / 6, middle.getY() - side / 6, side / 3, side / 3);
        }
        Path2D east = new Path2D.Double();
        east.moveTo(-0.24, 0);
        east.lineTo(0.24, 0);
        east.moveTo(0.08, -0.14);
        east.lineTo(0.24, 0);
        east.lineTo(0.08, 0.14);
        AffineTransform placed = AffineTransform.getTranslateInstance(middle.getX(), middle.getY());
        placed.rotate(colStep, rowStep);
        placed.scale(side, side);
        return placed.createTransformedShape(east);
    }
}
