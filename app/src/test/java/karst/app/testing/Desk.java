package karst.app.testing;

import static karst.app.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.AWTException;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dialog;
import java.awt.Frame;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.event.InputEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.swing.AbstractButton;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;

/** A real screen, with the system's own key presses and clicks. It sees every window of this Java that is showing. */
public class Desk {
    private final Robot robot = new Robot();

    /** Takes over the mouse and the keyboard. */
    public Desk() throws AWTException {}

    /** Waits for a frame, and gives it the keyboard by a click in its corner, as there is no window manager. */
    public final Frame awaitFrame() throws Exception {
        Frame frame = await(Frame.class, any -> true);
        eventually(() -> {
            settle();
            relocate(frame);
            click(onScreenThread(() -> new Point(frame.getX() + 3, frame.getY() + frame.getHeight() - 3)));
            settle();
            assertThat(frame.isFocused()).isTrue();
        });
        return frame;
    }

    /**
     * Without a window manager, Java now and then takes a frame that it has moved to be still at 0, 0, so that clicks
     * miss it. Another move brings it to where Java thinks it is.
     */
    private static void relocate(Window window) throws Exception {
        onScreenThread(() -> {
            if (window instanceof Frame && window.getLocation().equals(new Point())) {
                window.setLocation(1, 1);
            }
            return true;
        });
    }

    /** Waits for a component to show. */
    public final <T extends Component> T await(Class<T> kind, Predicate<T> wanted) throws Exception {
        List<T> found = new ArrayList<>();
        eventually(() -> {
            found.addAll(onScreenThread(() -> showing(kind).filter(wanted).toList()));
            assertThat(found)
                    .as("a %s beside: %s", kind.getSimpleName(), text())
                    .isNotEmpty();
        });
        return found.get(0);
    }

    /** Presses and releases each key in turn. */
    public final void press(int... keys) {
        for (int key : keys) {
            robot.keyPress(key);
            robot.keyRelease(key);
        }
    }

    /** Keeps a key down until something is done. */
    public final void holdWhile(int key, Eventually.Check meanwhile) throws Exception {
        robot.keyPress(key);
        try {
            meanwhile.run();
        } finally {
            robot.keyRelease(key);
        }
    }

    /** Presses a key while another is held. */
    public final void pressWith(int modifier, int key) {
        robot.keyPress(modifier);
        press(key);
        robot.keyRelease(modifier);
    }

    /** Clicks a button, a menu or a line of one; and again if its window was still on its way and it heard nothing. */
    public final void clickButton(String text) throws Exception {
        AbstractButton button = await(AbstractButton.class, each -> text.equals(each.getText()) && each.isEnabled());
        if (onScreenThread(() -> SwingUtilities.getWindowAncestor(button)) instanceof Dialog) {
            // Without a window manager the pointer now and then cannot reach a dialog, so it is left out.
            settle();
            SwingUtilities.invokeLater(() -> button.doClick(0));
            settle();
            return;
        }
        CountDownLatch heard = new CountDownLatch(1);
        button.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                heard.countDown();
            }
        });
        eventually(() -> {
            relocate(onScreenThread(() -> SwingUtilities.getWindowAncestor(button)));
            settle();
            click(pointIn(button, 0.5, 0.5));
            assertThat(heard.await(3, TimeUnit.SECONDS))
                    .as("%s hears the click", text)
                    .isTrue();
        });
        settle();
    }

    /** Clicks a point of the screen. */
    public final void click(Point point) throws Exception {
        drag(point, 0, 0);
    }

    /** Clicks a point of the screen with the other button. */
    public final void rightClick(Point point) throws Exception {
        hover(point);
        robot.mousePress(InputEvent.BUTTON3_DOWN_MASK);
        robot.mouseRelease(InputEvent.BUTTON3_DOWN_MASK);
    }

    /** Drags from a point of the screen. */
    public final void drag(Point from, int across, int down) throws Exception {
        hover(from);
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        robot.mouseMove(from.x + across, from.y + down);
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    }

    /** Moves the pointer. AWT would merge this motion into one that is still queued, ahead of the clicks between. */
    public final void hover(Point point) throws Exception {
        settle();
        robot.mouseMove(point.x, point.y);
    }

    /** Lets the screen catch up. The robot's own way can take ten seconds without a window manager. */
    public final void settle() throws Exception {
        for (int round = 0; round < 2; round++) {
            Toolkit.getDefaultToolkit().sync();
            Thread.sleep(40);
            onScreenThread(() -> true);
        }
    }

    /** Waits until each text is part of some label or text area. */
    public final void awaitText(String... texts) throws Exception {
        eventually(() -> assertThat(text()).contains(texts));
    }

    /** Returns what all the labels and text areas say. */
    public final String text() throws Exception {
        return String.join(
                "\n",
                onScreenThread(() -> Stream.concat(
                                showing(JLabel.class).map(JLabel::getText),
                                showing(JTextComponent.class).map(JTextComponent::getText))
                        .toList()));
    }

    /** Returns the colours in a window, and keeps the picture for people to look at. */
    public final List<Integer> photograph(Window window, String name) throws Exception {
        BufferedImage image = robot.createScreenCapture(
                onScreenThread(() -> new Rectangle(window.getLocationOnScreen(), window.getSize())));
        Path folder = Files.createDirectories(Project.ROOT.resolve("app/target/screenshots"));
        ImageIO.write(image, "png", folder.resolve(name + ".png").toFile());
        return coloursOf(image);
    }

    /** Returns the distinct colours of an image, as 0xRRGGBB. */
    public static List<Integer> coloursOf(BufferedImage image) {
        return Arrays.stream(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .map(rgb -> rgb & 0xFFFFFF)
                .distinct()
                .boxed()
                .toList();
    }

    /** Returns the point of the screen that lies so far across and down a component. */
    public static Point pointIn(Component component, double across, double down) throws Exception {
        return onScreenThread(() -> new Point(
                component.getLocationOnScreen().x + (int) (across * component.getWidth()),
                component.getLocationOnScreen().y + (int) (down * component.getHeight())));
    }

    /** Asks a question on Swing's thread. */
    public static <T> T onScreenThread(Callable<T> question) throws Exception {
        FutureTask<T> task = new FutureTask<>(question);
        SwingUtilities.invokeLater(task);
        return task.get();
    }

    private static <T> Stream<T> showing(Class<T> kind) {
        return Arrays.stream(Window.getWindows())
                .flatMap(Desk::within)
                .filter(Component::isShowing)
                .filter(kind::isInstance)
                .map(kind::cast);
    }

    private static Stream<Component> within(Component component) {
        Component[] children = component instanceof Container parent ? parent.getComponents() : new Component[0];
        return Stream.concat(Stream.of(component), Arrays.stream(children).flatMap(Desk::within));
    }
}
