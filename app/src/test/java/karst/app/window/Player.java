package karst.app.window;

import static karst.app.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Container;
import java.awt.Frame;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.event.InputEvent;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;
import karst.app.cli.Size;
import karst.app.game.Deal;
import karst.app.testing.Project;
import karst.maze.Cell;

/** Sits at a real window, with the system's own key presses and clicks, and sees what is on the screen. */
final class Player {
    private static final int DOUBLE_CLICK_MILLIS = 600;

    private final Robot robot = new Robot();
    private final FutureTask<Void> game;
    private final Thread loop;
    private Frame frame;

    Player(long seed) throws Exception {
        game = new FutureTask<>(() -> {
            new HuntTheWumpus(Deal.of(new Size(8, 6), seed)).run();
            return null;
        });
        loop = new Thread(game, "game");
        loop.setDaemon(true);
        loop.start();
        eventually(() -> {
            frame = Arrays.stream(Frame.getFrames())
                    .filter(Frame::isShowing)
                    .findFirst()
                    .orElse(null);
            assertThat(frame).isNotNull();
        });
        awaitRest();
        // Without a window manager, keys go to whatever is under the pointer.
        click(
                onScreenThread(() -> new Point(frame.getX() + 8, frame.getY() + frame.getHeight() - 8)),
                InputEvent.BUTTON1_DOWN_MASK);
        eventually(() -> assertThat(frame.isFocused()).isTrue());
    }

    Frame frame() {
        return frame;
    }

    void press(int... keys) {
        for (int key : keys) {
            robot.keyPress(key);
            robot.keyRelease(key);
        }
    }

    void clickButton(String text) throws Exception {
        eventually(() -> assertThat(onScreenThread(
                        () -> all(JButton.class).map(JButton::getText).toList()))
                .contains(text));
        Point middle = onScreenThread(() -> {
            JButton button = all(JButton.class)
                    .filter(each -> each.getText().equals(text))
                    .findFirst()
                    .orElseThrow();
            return new Point(
                    button.getLocationOnScreen().x + button.getWidth() / 2, button.getLocationOnScreen().y + 10);
        });
        click(middle, InputEvent.BUTTON1_DOWN_MASK);
    }

    void clickRoom(Cell room) throws Exception {
        robot.delay(DOUBLE_CLICK_MILLIS);
        click(pixelOf(room), InputEvent.BUTTON1_DOWN_MASK);
    }

    void drag(Point from, int across, int down) {
        robot.mouseMove(from.x, from.y);
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        robot.mouseMove(from.x + across, from.y + down);
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    }

    Point pixelOf(Cell room) throws Exception {
        return onScreenThread(() -> {
            CaveCanvas canvas = all(CaveCanvas.class).findFirst().orElseThrow();
            Point2D pixel = canvas.toPixel(Moment.middleOf(room));
            Point corner = canvas.getLocationOnScreen();
            return new Point(corner.x + (int) pixel.getX(), corner.y + (int) pixel.getY());
        });
    }

    /** Waits until each text is part of some label. */
    void awaitText(String... texts) throws Exception {
        eventually(() -> assertThat(text()).contains(texts));
    }

    String text() throws Exception {
        return String.join(
                "\n",
                onScreenThread(() -> all(JLabel.class).map(JLabel::getText).toList()));
    }

    /** Waits until the loop sleeps on its queue with no timer, which is also when the picture is still. */
    void awaitRest() throws Exception {
        eventually(() -> assertThat(loop.getStackTrace())
                .extracting(StackTraceElement::getMethodName)
                .contains("take"));
        robot.waitForIdle();
    }

    /** Looks at the window, and keeps the picture for people to look at too. */
    List<Integer> photograph(String name) throws Exception {
        BufferedImage image = robot.createScreenCapture(
                onScreenThread(() -> new Rectangle(frame.getLocationOnScreen(), frame.getSize())));
        Path folder = Files.createDirectories(Project.ROOT.resolve("app/target/screenshots"));
        ImageIO.write(image, "png", folder.resolve(name + ".png").toFile());
        return coloursOf(image);
    }

    static List<Integer> coloursOf(BufferedImage image) {
        return Arrays.stream(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .map(rgb -> rgb & 0xFFFFFF)
                .distinct()
                .boxed()
                .toList();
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

    private void click(Point point, int button) {
        robot.mouseMove(point.x, point.y);
        robot.mousePress(button);
        robot.mouseRelease(button);
    }

    private <T> Stream<T> all(Class<T> kind) {
        return within(frame).filter(kind::isInstance).map(kind::cast);
    }

    private static Stream<Component> within(Component component) {
        Component[] children = component instanceof Container parent ? parent.getComponents() : new Component[0];
        return Stream.concat(Stream.of(component), Arrays.stream(children).flatMap(Player::within));
    }

    private static <T> T onScreenThread(Callable<T> question) throws Exception {
        FutureTask<T> task = new FutureTask<>(question);
        SwingUtilities.invokeLater(task);
        return task.get();
    }
}
