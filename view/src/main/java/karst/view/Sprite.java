package karst.view;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.view.ViewBox;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.URL;

/** A square SVG drawing. It is drawn from its curves each time, and so is sharp at any size. */
public final class Sprite {
    private static final float SIDE = 100;

    private final SVGDocument drawing;

    private Sprite(SVGDocument drawing) {
        this.drawing = drawing;
    }

    /** Loads a resource that lies beside a class. */
    public static Sprite load(Class<?> owner, String name) {
        URL resource = owner.getResource(name);
        SVGDocument drawing = resource == null ? null : new SVGLoader().load(resource);
        if (drawing == null) {
            throw new IllegalStateException("no readable " + name + " beside " + owner.getName());
        }
        return new Sprite(drawing);
    }

    /** Reads a drawing that may be anyone's. */
    public static Sprite read(URL file) throws IOException {
        SVGDocument drawing = new SVGLoader().load(file);
        if (drawing == null) {
            throw new IOException(file + " is not an SVG drawing");
        }
        return new Sprite(drawing);
    }

    /** Draws the sprite around a centre, so many units of the graphics across. */
    public void draw(Graphics2D graphics, double x, double y, double size) {
        Graphics2D own = (Graphics2D) graphics.create();
        own.translate(x - size / 2, y - size / 2);
        own.scale(size / SIDE, size / SIDE);
        drawing.render(null, own, new ViewBox(SIDE, SIDE));
        own.dispose();
    }

    /** Returns the sprite as an image, such as a window's icon. */
    public BufferedImage toImage(int side) {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = Theme.smooth(image.createGraphics());
        draw(graphics, side / 2.0, side / 2.0, side);
        graphics.dispose();
        return image;
    }
}
