package karst.app;

import static java.awt.event.KeyEvent.VK_A;
import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_SHIFT;
import static java.awt.event.KeyEvent.VK_SPACE;
import static java.awt.event.KeyEvent.VK_UP;
import static karst.app.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Frame;
import java.awt.geom.Rectangle2D;
import java.nio.file.Path;
import javax.swing.JButton;
import javax.swing.JSlider;
import karst.app.testing.Coursework;
import karst.app.testing.Desk;
import karst.maze.Cell;
import karst.view.Theme;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays games that are written on {@code karst.actors.GameKit}, in a real window. */
class GameWindowIT {
    private static final int SAND = 0xE3BC7A;
    private static final int SELECTION = 0xE8890A;

    private RunDesk desk;

    @BeforeEach
    void sitDown() throws Exception {
        desk = RunDesk.sitDown();
    }

    @AfterEach
    void leave() throws Exception {
        if (desk != null) {
            desk.leave();
        }
    }

    /** With seed 1, a treasure lies one cell south of the hunter and six to the west, beyond a wall. */
    @Test
    void hunterDigsThroughAWallAndWalksToATreasure() throws Exception {
        Frame frame = desk.start("expedition");
        desk.awaitText("Press a key");
        desk.press(VK_SPACE);
        desk.awaitText("Treasure: 0 of 20");
        assertThat(frame.getTitle()).isEqualTo("Expedition");
        Cell start = middleOfTheView();

        // With Space held, no wumpus gets near, however slow this machine is.
        desk.holdWhile(VK_SPACE, () -> {
            desk.click(desk.pixelOf(start.row(), start.col() - 1));
            desk.awaitText("Picks: 4");
            desk.holdWhile(VK_LEFT, () -> awaitCameraAt(start.row(), start.col() - 2));
            desk.press(VK_UP);
            awaitCameraAt(start.row() - 1, start.col() - 2);
            desk.holdWhile(VK_A, () -> awaitCameraAt(start.row() - 1, start.col() - 6));
            desk.press(VK_DOWN);
            desk.awaitText("Treasure: 1 of 20");
        });

        assertThat(Desk.onScreenThread(desk.canvas()::scale)).isCloseTo(44, within(0.01));
        eventually(() -> assertThat(desk.photograph(frame, "expedition"))
                .contains(SAND, Theme.NIGHT.getRGB() & 0xFFFFFF)
                .doesNotContain(SELECTION));
    }

    @Test
    void programStopsAndStartsItselfAndHearsHeldKeysAndClicks(@TempDir Path folder) throws Exception {
        Frame frame = desk.start(new Coursework(folder).type("Main", """
                import karst.actors.GameKit;
                public class Main extends World<String> {
                    int held;
                    public void step() {
                        if (GameKit.isKeyDown("shift") && ++held == 5) {
                            GameKit.stop();
                            GameKit.setTitle("Paused");
                            GameKit.setCellSize(20);
                            setMessage("running: " + GameKit.isRunning());
                        }
                    }
                    public boolean keyPressed(String key, Location at) {
                        GameKit.setSpeed(4);
                        GameKit.start();
                        return true;
                    }
                    public static void main(String[] args) {
                        Main world = new Main();
                        world.show();
                        GameKit.onClick(cell -> world.setMessage("click " + cell + " " + GameKit.isRunning()));
                        GameKit.onRightClick(cell -> world.setMessage("flag " + cell));
                        GameKit.setSpeed(50);
                        GameKit.start();
                    }
                }
                """));
        desk.await(JButton.class, button -> button.getText().equals("Stop") && button.isEnabled());

        desk.click(desk.pixelOf(3, 4));
        desk.awaitText("click (3, 4) true");
        desk.rightClick(desk.pixelOf(1, 2));
        desk.awaitText("flag (1, 2)");
        desk.holdWhile(VK_SHIFT, () -> desk.awaitText("running: false"));
        desk.await(JButton.class, button -> button.getText().equals("Run") && button.isEnabled());
        eventually(() -> assertThat(frame.getTitle()).isEqualTo("Paused"));
        eventually(() -> assertThat(Desk.onScreenThread(desk.canvas()::scale)).isCloseTo(20, within(0.01)));
        desk.press(VK_SPACE);

        desk.await(JSlider.class, slider -> slider.getValue() == 250);
        desk.await(JButton.class, button -> button.getText().equals("Stop") && button.isEnabled());
    }

    private void awaitCameraAt(int row, int col) throws Exception {
        eventually(() -> assertThat(middleOfTheView()).isEqualTo(new Cell(row, col)));
    }

    private Cell middleOfTheView() throws Exception {
        Rectangle2D view = Desk.onScreenThread(desk.canvas()::inView);
        return new Cell((int) view.getCenterY(), (int) view.getCenterX());
    }
}
