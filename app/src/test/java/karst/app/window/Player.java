package karst.app.window;

import static karst.app.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Frame;
import java.awt.Point;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.concurrent.FutureTask;
import karst.app.cli.Size;
import karst.app.game.Deal;
import karst.app.testing.Desk;
import karst.maze.Cell;

/** Sits at a game in a real window. */
final class Player extends Desk {
    private static final int DOUBLE_CLICK_MILLIS = 600;

    private final FutureTask<Void> game;
    private final Thread loop;
    private final Frame frame;

    Player(long seed) throws Exception {
        game = new FutureTask<>(() -> {
            new HuntTheWumpus(Deal.of(new Size(8, 6), seed)).run();
            return null;
        });
        loop = new Thread(game, "game");
        loop.setDaemon(true);
        loop.start();
        frame = awaitFrame();
        awaitRest();
    }

    Frame frame() {
        return frame;
    }

    void clickRoom(Cell room) throws Exception {
        Thread.sleep(DOUBLE_CLICK_MILLIS);
        click(pixelOf(room));
    }

    Point pixelOf(Cell room) throws Exception {
        CaveCanvas canvas = await(CaveCanvas.class, any -> true);
        return onScreenThread(() -> {
            Point2D pixel = canvas.toPixel(Moment.middleOf(room));
            Point corner = canvas.getLocationOnScreen();
            return new Point(corner.x + (int) pixel.getX(), corner.y + (int) pixel.getY());
        });
    }

    /** Waits until the loop sleeps on its queue with no timer, which is also when the picture is still. */
    void awaitRest() throws Exception {
        eventually(() -> assertThat(loop.getStackTrace())
                .extracting(StackTraceElement::getMethodName)
                .contains("take"));
        settle();
    }

    List<Integer> photograph(String name) throws Exception {
        return photograph(frame, name);
    }

    void awaitEnd() throws Exception {
        eventually(() -> assertThat(game.isDone() && !frame.isDisplayable())
                .as("the window is gone")
                .isTrue());
    }

    /** Ends the game, however the test went. */
    void leave() throws Exception {
        loop.interrupt();
        awaitEnd();
    }
}
