package karst.view;

import java.awt.Dimension;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;

/**
 * The transform from world to screen: an area that the program frames, with the user's pan and zoom on top.
 *
 * @param framed the area to fit on the screen, in world units
 * @param zoom how much the user has magnified that
 * @param panX how far the user has moved the centre, in world units
 * @param panY likewise
 */
record CanvasCamera(Rectangle2D framed, double zoom, double panX, double panY) {
    private static final double LEAST_ZOOM = 1 / 128.0;

    /** Returns pixels per world unit. */
    double scale(Dimension screen) {
        double across = Math.max(1, screen.width) / framed.getWidth();
        double down = Math.max(1, screen.height) / framed.getHeight();
        return zoom * Math.min(across, down);
    }

    AffineTransform worldToScreen(Dimension screen) {
        AffineTransform transform = AffineTransform.getTranslateInstance(screen.width / 2.0, screen.height / 2.0);
        transform.scale(scale(screen), scale(screen));
        transform.translate(-framed.getCenterX() - panX, -framed.getCenterY() - panY);
        return transform;
    }

    Point2D toWorld(Point2D pixel, Dimension screen) {
        return new Point2D.Double(
                framed.getCenterX() + panX + (pixel.getX() - screen.width / 2.0) / scale(screen),
                framed.getCenterY() + panY + (pixel.getY() - screen.height / 2.0) / scale(screen));
    }

    /** Moves the world along with the pointer. */
    CanvasCamera dragged(double pixelsAcross, double pixelsDown, Dimension screen) {
        return new CanvasCamera(framed, zoom, panX - pixelsAcross / scale(screen), panY - pixelsDown / scale(screen));
    }

    /** Zooms so that the point under a pixel stays under it, but no closer than so many world units to a screen. */
    CanvasCamera zoomed(double factor, Point2D pixel, Dimension screen, double narrowest) {
        double most = Math.max(1, Math.max(framed.getWidth(), framed.getHeight()) / narrowest);
        double next = Math.max(LEAST_ZOOM, Math.min(most, zoom * factor));
        Point2D before = toWorld(pixel, screen);
        Point2D after = new CanvasCamera(framed, next, panX, panY).toWorld(pixel, screen);
        return new CanvasCamera(framed, next, panX + before.getX() - after.getX(), panY + before.getY() - after.getY());
    }
}
