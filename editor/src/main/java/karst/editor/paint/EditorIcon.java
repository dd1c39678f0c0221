package karst.editor.paint;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.Stream;
import karst.editor.search.Pin;
import karst.view.Theme;

/** The window's icon: a route that winds between two walls, from the start to the goal. */
public final class EditorIcon {
    /** It is drawn on the pixels of the smallest size, so that the walls are sharp there. */
    private static final double GRID = 16;

    private EditorIcon() {}

    /** Returns it in each size that a desktop may want. */
    public static List<BufferedImage> images() {
        return Stream.of(16, 32, 48, 64, 128, 256).map(EditorIcon::image).toList();
    }

    private static BufferedImage image(int side) {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = Theme.smooth(image.createGraphics());
        graphics.scale(side / GRID, side / GRID);
        graphics.setColor(EditorPalette.FLOOR);
        graphics.fill(new RoundRectangle2D.Double(0, 0, GRID, GRID, 5, 5));
        graphics.setColor(EditorPalette.WALL);
        graphics.fillRect(0, 5, 10, 1);
        graphics.fillRect(6, 10, 10, 1);
        Path2D route = new Path2D.Double();
        route.moveTo(3, 2.6);
        route.lineTo(12.5, 2.6);
        route.lineTo(12.5, 8);
        route.lineTo(3.5, 8);
        route.lineTo(3.5, 13.4);
        route.lineTo(13, 13.4);
        graphics.setColor(EditorPalette.ROUTE);
        graphics.setStroke(new BasicStroke(1.5f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(route);
        graphics.setColor(EditorPalette.of(Pin.START));
        graphics.fill(new Ellipse2D.Double(1.4, 0.8, 3.6, 3.6));
        graphics.setColor(EditorPalette.of(Pin.GOAL));
        graphics.fill(new Ellipse2D.Double(11, 11.6, 3.6, 3.6));
        graphics.dispose();
        return image;
    }
}
