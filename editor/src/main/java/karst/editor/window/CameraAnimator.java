package karst.editor.window;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import javax.swing.Timer;
import karst.view.WorldCanvas;

/** Animates a canvas from one view to another, easing out. It goes by the clock, so slow frames make it no longer. */
final class CameraAnimator {
    private static final int FRAME_MILLIS = 15;
    private static final double LEAST_SECONDS = 0.16;

    /** An animation takes this much longer each time that the scale doubles or halves. */
    private static final double SECONDS_PER_DOUBLING = 0.04;

    private final WorldCanvas canvas;
    private final Timer timer = new Timer(FRAME_MILLIS, event -> showFrame());
    private View from = new View(new Point2D.Double(), 1);
    private View to = from;
    private long began;

    /**
     * A position of the camera.
     *
     * @param centre in cells
     * @param scale pixels to a cell
     */
    record View(Point2D centre, double scale) {}

    CameraAnimator(WorldCanvas canvas) {
        this.canvas = canvas;
    }

    View now() {
        Rectangle2D view = canvas.inView();
        return new View(new Point2D.Double(view.getCenterX(), view.getCenterY()), canvas.scale());
    }

    /** Returns the view that it will come to rest at. */
    View destination() {
        return timer.isRunning() ? to : now();
    }

    void goTo(View view) {
        from = now();
        to = view;
        began = System.nanoTime();
        timer.start();
    }

    void stop() {
        timer.stop();
    }

    private void showFrame() {
        double ratio = to.scale() / from.scale();
        double seconds = LEAST_SECONDS + SECONDS_PER_DOUBLING * Math.abs(Math.log(ratio) / Math.log(2));
        double time = Math.min(1, (System.nanoTime() - began) / 1e9 / seconds);
        double eased = time * (2 - time);
        double grown = Math.pow(ratio, eased);
        // The centre moves in step with the width of the view, so one point of the world stays still on the screen.
        double moved = Math.abs(ratio - 1) < 1e-6 ? eased : (1 / grown - 1) / (1 / ratio - 1);
        Point2D centre = new Point2D.Double(
                from.centre().getX()
                        + moved * (to.centre().getX() - from.centre().getX()),
                from.centre().getY()
                        + moved * (to.centre().getY() - from.centre().getY()));
        canvas.lookAt(centre, from.scale() * grown);
        if (time == 1) {
            timer.stop();
        }
    }
}
