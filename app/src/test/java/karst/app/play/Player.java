package karst.app.play;

import static karst.app.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Frame;
import java.awt.Point;
import java.awt.geom.Point2D;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.FutureTask;
import javax.swing.JFileChooser;
import karst.app.testing.Desk;
import karst.view.WorldCanvas;
import karst.wumpus.desktop.animation.CaveLayout;
import karst.wumpus.desktop.window.WindowGame;
import karst.wumpus.ui.controller.GameController;
import karst.wumpus.ui.save.Match;

/** Sits at a game in a real window. */
final class Player extends Desk {
    private static final int DOUBLE_CLICK_MILLIS = 600;
    private static final int DOUBLE_CLICK_PIXELS = 20;

    private final FutureTask<Void> game;
    private final GameController controller;
    private final Thread loop;
    private final Frame frame;
    private Point lastPixel = new Point();
    private long lastClick;

    Player(Match match) throws Exception {
        this(new GameController(match));
    }

    Player(GameController controller) throws Exception {
        this.controller = controller;
        game = new FutureTask<>(() -> {
            new WindowGame(controller).run();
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

    void clickRoom(int room) throws Exception {
        awaitRest();
        Point pixel = pixelOf(room);
        if (pixel.distance(lastPixel) < DOUBLE_CLICK_PIXELS) {
            Thread.sleep(Math.max(0, lastClick + DOUBLE_CLICK_MILLIS - System.currentTimeMillis()));
        }
        click(pixel);
        lastPixel = pixel;
        lastClick = System.currentTimeMillis();
    }

    void markRoom(int room) throws Exception {
        rightClick(pixelOf(room));
    }

    void clickMenu(String menu, String item) throws Exception {
        clickButton(menu);
        clickButton(item);
    }

    /** Answers a file chooser. */
    void choose(Path file) throws Exception {
        JFileChooser chooser = await(JFileChooser.class, any -> true);
        onScreenThread(() -> {
            chooser.setSelectedFile(file.toFile());
            chooser.approveSelection();
            return file;
        });
    }

    /** Waits until a screen reader would hear a text. */
    void awaitSpoken(String text) throws Exception {
        WorldCanvas canvas = await(WorldCanvas.class, any -> true);
        eventually(() -> assertThat(onScreenThread(canvas.getAccessibleContext()::getAccessibleName))
                .contains(text));
    }

    Point pixelOf(int room) throws Exception {
        WorldCanvas canvas = await(WorldCanvas.class, any -> true);
        return onScreenThread(() -> {
            Point2D pixel = canvas.toPixel(
                    CaveLayout.of(controller.view().visible().cave()).middleOf(room));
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

    List<Integer> photographAtRest(String name) throws Exception {
        awaitRest();
        return photograph(name);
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
