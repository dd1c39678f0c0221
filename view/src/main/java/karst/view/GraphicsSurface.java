package karst.view;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import karst.maze.Maze;

/** A {@link Surface} that draws through Java2D, on a screen or in an image. */
public final class GraphicsSurface implements Surface {
    /** A picture up to this size is saved at two pixels to one, for the sake of dense screens. */
    private static final int LONGEST_DOUBLED_SIDE = 1_200;

    private final Graphics2D graphics;

    /** Draws with these graphics. */
    public GraphicsSurface(Graphics2D graphics) {
        this.graphics = Theme.smooth(graphics);
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    }

    /** Draws a picture into an image, which needs no display, with so many pixels to one of its own. */
    public static BufferedImage render(Picture picture, int density) {
        BufferedImage image =
                new BufferedImage(density * picture.width(), density * picture.height(), BufferedImage.TYPE_INT_RGB);
        GraphicsSurface surface = new GraphicsSurface(image.createGraphics());
        surface.graphics.scale(density, density);
        surface.fill(new Rectangle(picture.width(), picture.height()), Color.WHITE);
        picture.drawOn(surface);
        surface.graphics.dispose();
        return image;
    }

    static void writePng(Picture picture, OutputStream out) throws IOException {
        int density = Math.max(picture.width(), picture.height()) <= LONGEST_DOUBLED_SIDE ? 2 : 1;
        try (ImageOutputStream withoutTemporaryFile = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(render(picture, density), "png", withoutTemporaryFile);
        }
    }

    @Override
    public void image(BufferedImage image, Rectangle2D square, int degrees) {
        AffineTransform placed = AffineTransform.getTranslateInstance(square.getCenterX(), square.getCenterY());
        placed.rotate(Math.toRadians(degrees));
        placed.scale(square.getWidth() / image.getWidth(), square.getHeight() / image.getHeight());
        placed.translate(-image.getWidth() / 2.0, -image.getHeight() / 2.0);
        graphics.drawImage(image, placed, null);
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
    public void strokeDashed(Shape shape, Color color, double width, double dash, double gap) {
        float[] pattern = {(float) dash, (float) gap};
        graphics.setColor(color);
        graphics.setStroke(
                new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, pattern, 0));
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
        BufferedImage walls = new BufferedImage(pixels.width, pixels.height, BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < pixels.height; y++) {
            int row = (int) ((y + 0.5) * maze.getHeight() / pixels.height);
            for (int x = 0; x < pixels.width; x++) {
                if (!maze.isOpen(row, (int) ((x + 0.5) * maze.getWidth() / pixels.width))) {
                    walls.setRGB(x, y, color.getRGB());
                }
            }
        }
        image(walls, bounds, 0);
    }
}
