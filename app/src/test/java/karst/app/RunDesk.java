package karst.app;

import static karst.app.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Frame;
import java.awt.Point;
import java.awt.geom.Point2D;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import karst.app.testing.Desk;
import karst.app.testing.Outcome;
import karst.app.testing.Project;
import karst.view.Displays;
import karst.view.Theme;
import karst.view.WorldCanvas;

/** A desk at which {@code karst run} has a window open. */
final class RunDesk extends Desk {
    private Thread runner;
    private FutureTask<Outcome> outcome;

    private RunDesk() throws Exception {}

    /** Skips the test if there is no display. */
    static RunDesk sitDown() throws Exception {
        Project.needs(Displays.isAvailable(), "a display");
        onScreenThread(() -> {
            Theme.installLight();
            return null;
        });
        return new RunDesk();
    }

    /** Runs a program with seed 1, and returns its window. */
    Frame start(Object program, Object... options) throws Exception {
        Object[] words = Stream.concat(Stream.of("run", program, "--seed", 1), Stream.of(options))
                .toArray();
        outcome = new FutureTask<>(() -> InProcess.karst(words));
        runner = new Thread(outcome);
        runner.setDaemon(true);
        runner.start();
        return awaitFrame();
    }

    Outcome awaitEnd() throws Exception {
        return outcome.get(1, TimeUnit.MINUTES);
    }

    void leave() throws Exception {
        if (runner != null) {
            runner.interrupt();
            eventually(() -> assertThat(Frame.getFrames()).noneMatch(Frame::isShowing));
        }
    }

    WorldCanvas canvas() throws Exception {
        return await(WorldCanvas.class, any -> true);
    }

    Point pixelOf(int row, int col) throws Exception {
        WorldCanvas canvas = canvas();
        return onScreenThread(() -> {
            Point2D pixel = canvas.toPixel(new Point2D.Double(col + 0.5, row + 0.5));
            return new Point(
                    canvas.getLocationOnScreen().x + (int) pixel.getX(),
                    canvas.getLocationOnScreen().y + (int) pixel.getY());
        });
    }
}
