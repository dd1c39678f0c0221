package karst.view;

import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import javax.swing.JComponent;

/**
 * A view of a world that the user can drag to pan and wheel to zoom. A subclass paints the world in units of its own,
 * and handles clicks in those units. It repaints only when something has changed.
 */
@SuppressWarnings("serial") // Components are never serialised.
public abstract class WorldCanvas extends JComponent {
    /** A pointer that moves less than this while the button is down still means a click. */
    private static final int SLACK_PIXELS = 8;

    private static final double ZOOM_PER_NOTCH = 1.15;

    private final double narrowest;
    private CanvasCamera camera = new CanvasCamera(new Rectangle2D.Double(0, 0, 1, 1), 1, 0, 0);

    /** Makes a canvas that zooms in until so many world units fill it. */
    @SuppressWarnings("this-escape") // The listeners are not called until the canvas is on a screen.
    protected WorldCanvas(double narrowest) {
        this.narrowest = narrowest;
        Gestures gestures = new Gestures();
        addMouseListener(gestures);
        addMouseMotionListener(gestures);
        addMouseWheelListener(gestures);
        setOpaque(true);
        setBackground(Theme.NIGHT);
    }

    /** Paints the world in its own units. The clip tells how much of it is in view. */
    protected void paintWorld(Graphics2D graphics) {}

    /** Paints over the world, in pixels. */
    protected abstract void paintOverlay(Graphics2D graphics);

    /** Tells whether a click on a point of the world would do something, so that the pointer can show it. */
    protected abstract boolean isClickable(Point2D point);

    /** Handles a click that was not a drag. */
    protected abstract void clicked(Point2D point, MouseEvent release);

    /** Tells whether the drag that begins with a press is to pan. A subclass that says no listens to it itself. */
    protected boolean pans(MouseEvent press) {
        return true;
    }

    /** Returns the pointer to show over a point of the world. */
    protected Cursor cursorAt(Point2D point) {
        return Cursor.getPredefinedCursor(isClickable(point) ? Cursor.HAND_CURSOR : Cursor.DEFAULT_CURSOR);
    }

    /** Handles a turn of the wheel, in notches away from the user. By default it zooms at once. */
    protected void wheeled(double notches, Point pixel) {
        zoomBy(Math.pow(ZOOM_PER_NOTCH, notches), pixel);
    }

    /** Fits an area of the world to the canvas, at whatever size that has. The user's pan and zoom apply on top. */
    public final void frame(Rectangle2D area) {
        look(new CanvasCamera(area, camera.zoom(), camera.panX(), camera.panY()));
    }

    /** Undoes the user's panning. */
    public final void resetPan() {
        look(new CanvasCamera(camera.framed(), camera.zoom(), 0, 0));
    }

    /** Undoes the user's panning and zooming. */
    public final void resetView() {
        look(new CanvasCamera(camera.framed(), 1, 0, 0));
    }

    /** Returns the pixel at which a point of the world is shown. */
    public final Point2D toPixel(Point2D point) {
        return camera.worldToScreen(getSize()).transform(point, null);
    }

    /** Returns the point of the world that is shown at a pixel. */
    public final Point2D toWorld(Point2D pixel) {
        return camera.toWorld(pixel, getSize());
    }

    /** Returns the part of the world that is in view. */
    public final Rectangle2D inView() {
        Rectangle2D area = new Rectangle2D.Double();
        area.setFrameFromDiagonal(toWorld(new Point()), toWorld(new Point(getWidth(), getHeight())));
        return area;
    }

    /** Zooms about the middle, as the wheel would. */
    public final void zoomBy(double factor) {
        zoomBy(factor, new Point(getWidth() / 2, getHeight() / 2));
    }

    /** Zooms so that the point under a pixel stays under it. */
    public final void zoomBy(double factor, Point2D pixel) {
        look(camera.zoomed(factor, pixel, getSize(), narrowest));
    }

    /** Returns pixels per world unit. */
    public final double scale() {
        return camera.scale(getSize());
    }

    /** Puts a point of the world in the middle, at so many pixels per world unit. */
    public final void lookAt(Point2D centre, double scale) {
        Rectangle2D framed = camera.framed();
        double zoom = camera.zoom() * scale / scale();
        look(new CanvasCamera(framed, zoom, centre.getX() - framed.getCenterX(), centre.getY() - framed.getCenterY()));
    }

    /** Pans just far enough to show an area of the world. */
    public final void bringIntoView(Rectangle2D area) {
        Rectangle2D view = inView();
        double across = Math.min(0, area.getMinX() - view.getMinX()) + Math.max(0, area.getMaxX() - view.getMaxX());
        double down = Math.min(0, area.getMinY() - view.getMinY()) + Math.max(0, area.getMaxY() - view.getMaxY());
        look(new CanvasCamera(camera.framed(), camera.zoom(), camera.panX() + across, camera.panY() + down));
    }

    private void look(CanvasCamera next) {
        camera = next;
        repaint();
    }

    @Override
    protected final void paintComponent(Graphics graphics) {
        graphics.setColor(getBackground());
        graphics.fillRect(0, 0, getWidth(), getHeight());
        Graphics2D world = Theme.smooth((Graphics2D) graphics.create());
        world.transform(camera.worldToScreen(getSize()));
        paintWorld(world);
        world.dispose();
        Graphics2D overlay = Theme.smooth((Graphics2D) graphics.create());
        paintOverlay(overlay);
        overlay.dispose();
    }

    private final class Gestures extends MouseAdapter {
        private Point held = new Point();
        private boolean panning;
        private boolean dragging;

        @Override
        public void mousePressed(MouseEvent event) {
            held = event.getPoint();
            panning = pans(event);
            dragging = false;
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            dragging |= held.distance(event.getPoint()) > SLACK_PIXELS;
            if (dragging && panning) {
                look(camera.dragged(event.getX() - held.x, event.getY() - held.y, getSize()));
                held = event.getPoint();
            }
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            if (!dragging) {
                clicked(camera.toWorld(held, getSize()), event);
            }
        }

        @Override
        public void mouseMoved(MouseEvent event) {
            setCursor(cursorAt(camera.toWorld(event.getPoint(), getSize())));
        }

        @Override
        public void mouseWheelMoved(MouseWheelEvent event) {
            wheeled(-event.getPreciseWheelRotation(), event.getPoint());
        }
    }
}
