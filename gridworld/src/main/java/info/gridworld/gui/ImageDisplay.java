package info.gridworld.gui;

import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import karst.actors.art.ClassImages;
import karst.view.GraphicsSurface;
import org.jspecify.annotations.Nullable;

/** Draws occupants with the pictures that are named after a class, tinted to their colour. */
public class ImageDisplay extends AbstractDisplay {
    private final ClassImages pictures;

    /**
     * Finds a class's picture: a {@code .gif}, {@code .png} or {@code .svg} resource of its name.
     *
     * @throws IOException if there is none, or it cannot be read
     */
    @SuppressWarnings("rawtypes") // The contract's signature.
    public ImageDisplay(Class cl) throws IOException {
        Class<?> owner = cl;
        pictures = ClassImages.of(owner)
                .orElseThrow(() -> new IOException(owner.getName() + " has no picture of its name"));
    }

    @Override
    public void draw(@Nullable Object obj, Component comp, Graphics2D g2) {
        AffineTransform toPixels = g2.getTransform();
        int side = (int) Math.round(Math.hypot(toPixels.getScaleX(), toPixels.getShearY()));
        new GraphicsSurface(g2).image(pictures.imageOf(obj, side), new Rectangle2D.Double(-0.5, -0.5, 1, 1), 0);
    }
}
