package karst.view;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import karst.maze.Maze;

/** Draws into an image, which needs no display. */
final class PngSheet implements Sheet {
    /** A picture up to this size is drawn at two pixels to one, for the sake of dense screens. */
    private static final int LONGEST_DOUBLED_SIDE = 1_200;

    private final BufferedImage image;
    private final Graphics2D graphics;

    private PngSheet(Picture picture) {
        int density = Math.max(picture.width(), picture.height()) <= LONGEST_DOUBLED_SIDE ? 2 : 1;
        image = new BufferedImage(density * picture.width(), density * picture.height(), BufferedImage.TYPE_INT_RGB);
        graphics = Theme.smooth(image.createGraphics());
        graphics.scale(density, density);
    }

    static void write(Picture picture, OutputStream out) throws IOException {
        PngSheet sheet = new PngSheet(picture);
        sheet.fill(new Rectangle(picture.width(), picture.height()), Color.WHITE);
        picture.drawOn(sheet);
        sheet.graphics.dispose();
        try (ImageOutputStream withoutTemporaryFile = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(sheet.image, "png", withoutTemporaryFile);
        }
    }

    @Override
    public void fill(Shape shape, Color color) {
        graphics.setColor(color);
        graphics.fill(shape);
    }

    @Override
    public void stroke(Shape shape, Color color, double width) {
        graphics.setColor(color);
        graphics.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(shape);
    }

    @Override
    public void text(String text, double x, double y, TextStyle style) {
        graphics.setColor(style.color());
        graphics.setFont(new Font(Font.SANS_SERIF, style.bold() ? Font.BOLD : Font.PLAIN, style.size()));
        double width = graphics.getFontMetrics().getStringBounds(text, graphics).getWidth();
        graphics.drawString(text, (float) (x - width / 2), (float) y);
    }

    /** Asks once for each pixel, so the cost follows the picture and not the maze. */
    @Override
    public void walls(Maze maze, Rectangle2D bounds, Color color) {
        Rectangle pixels =
                graphics.getTransform().createTransformedShape(bounds).getBounds();
        for (int y = 0; y < pixels.height; y++) {
            int row = (int) ((y + 0.5) * maze.getHeight() / pixels.height);
            for (int x = 0; x < pixels.width; x++) {
                if (!maze.isOpen(row, (int) ((x + 0.5) * maze.getWidth() / pixels.width))) {
                    image.setRGB(pixels.x + x, pixels.y + y, color.getRGB());
                }
            }
        }
    }
}
