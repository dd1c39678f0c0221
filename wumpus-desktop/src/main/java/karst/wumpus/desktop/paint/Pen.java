package karst.wumpus.desktop.paint;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import karst.view.Theme;

/** Draws lines and labels in a picture whose unit is a room. */
final class Pen {
    /** A font is not drawn well at a size below 1, so text is written this much larger and scaled down. */
    private static final float FINE = 100;

    private Pen() {}

    static void stroke(Graphics2D graphics, Shape shape, Color color, double width) {
        graphics.setColor(color);
        graphics.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(shape);
    }

    /** Draws a line with a dark edge, which shows on any floor. */
    static void outline(Graphics2D graphics, Shape shape, Color color, double width) {
        stroke(graphics, shape, Theme.faded(Theme.NIGHT, color.getAlpha() / 255.0), 1.9 * width);
        stroke(graphics, shape, color, width);
    }

    static Shape circle(double radius) {
        return new Ellipse2D.Double(-radius, -radius, 2 * radius, 2 * radius);
    }

    /** Returns the tip of an arrow at the origin, which points so far clockwise from east. */
    static Shape chevron(double angle, double distance, double size) {
        Path2D tip = new Path2D.Double();
        tip.moveTo(distance - size, -size);
        tip.lineTo(distance, 0);
        tip.lineTo(distance - size, size);
        return AffineTransform.getRotateInstance(angle).createTransformedShape(tip);
    }

    /** Returns a star with five points about the origin. */
    static Shape star(double radius) {
        Path2D star = new Path2D.Double();
        star.moveTo(0, -radius);
        for (int corner = 1; corner < 10; corner++) {
            double reach = corner % 2 == 0 ? radius : 0.48 * radius;
            star.lineTo(reach * Math.sin(corner * Math.PI / 5), -reach * Math.cos(corner * Math.PI / 5));
        }
        star.closePath();
        return star;
    }

    /** Writes a large figure with a dark edge, centred on the origin. */
    static void figure(Graphics2D graphics, String text, double size, Color color) {
        Font font = Theme.font(Font.BOLD, 1).deriveFont((float) (FINE * size));
        Shape glyphs = font.createGlyphVector(new FontRenderContext(null, true, true), text)
                .getOutline();
        AffineTransform centred = AffineTransform.getScaleInstance(1 / FINE, 1 / FINE);
        centred.translate(
                -glyphs.getBounds2D().getCenterX(), -glyphs.getBounds2D().getCenterY());
        Shape figure = centred.createTransformedShape(glyphs);
        stroke(graphics, figure, Theme.NIGHT, 0.14 * size);
        graphics.setColor(color);
        graphics.fill(figure);
    }

    /** Writes a label on a plate, centred so far below the origin. */
    static void tag(Graphics2D graphics, String text, double y, double size, Color ink, Color plate) {
        Graphics2D own = (Graphics2D) graphics.create();
        own.translate(0, y);
        own.scale(1 / FINE, 1 / FINE);
        float em = (float) (FINE * size);
        own.setFont(Theme.font(Font.BOLD, 1).deriveFont(em));
        double width = own.getFontMetrics().getStringBounds(text, own).getWidth();
        own.setColor(plate);
        own.fill(new RoundRectangle2D.Double(-width / 2 - 0.4 * em, -0.68 * em, width + 0.8 * em, 1.36 * em, em, em));
        own.setColor(ink);
        own.drawString(text, (float) (-width / 2), 0.36f * em);
        own.dispose();
    }
}
