package karst.app;

import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_SHIFT;
import static java.awt.event.KeyEvent.VK_SPACE;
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

/** Plays games that are written on {@code karst.actors.Game}, in a real window. */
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

    /** With seed 1, a treasure lies two cells south of the hunter and four to the west. */
    @Test
    void hunterWalksToATreasureAndDigsThroughAWall() throws Exception {
        Frame frame = desk.start("expedition");
        desk.awaitText("Treasure: 0 of 20");
        assertThat(frame.getTitle()).isEqualTo("Expedition");
        Cell start = middleOfTheView();

        // With Space held, no wumpus gets near, however slow this machine is.
        desk.holdWhile(VK_SPACE, () -> {
            for (int south = 1; south <= 2; south++) {
                desk.press(VK_DOWN);
                awaitCameraAt(start.row() + south, start.col());
            }
            desk.holdWhile(VK_LEFT, () -> {
                desk.awaitText("Treasure: 1 of 20");
                awaitCameraAt(start.row() + 2, start.col() - 4);
            });
            desk.click(desk.pixelOf(start.row() + 2, start.col() - 5));
            desk.awaitText("Picks: 4");
            desk.press(VK_LEFT);
            awaitCameraAt(start.row() + 2, start.col() - 5);
        });

        assertThat(Desk.onScreenThread(desk.canvas()::scale)).isCloseTo(44, within(0.01));
        eventually(() -> assertThat(desk.photograph(frame, "expedition"))
                .contains(SAND, Theme.NIGHT.getRGB() & 0xFFFFFF)
                .doesNotContain(SELECTION));
    }

    @Test
    void programStopsAndStartsItselfAndHearsHeldKeysAndClicks(@TempDir Path folder) throws Exception {
        Frame frame = desk.start(new Coursework(folder).type("Main", """
                import karst.actors.Game;
                public class Main extends World<String> {
                    int held;
                    public void step() {
                        if (Game.isKeyDown("shift") && ++held == 5) {
                            Game.stop();
                            Game.setTitle("Paused");
                            Game.setCellSize(20);
                            setMessage("running: " + Game.isRunning());
                        }
                    }
                    public boolean keyPressed(String key, Location at) { Game.setSpeed(4); Game.start(); return true; }
                    public static void main(String[] args) {
                        Main world = new Main();
                        world.show();
                        Game.onClick(cell -> world.setMessage("click " + cell + " " + Game.isRunning()));
                        Game.setSpeed(50);
                        Game.start();
                    }
                }
                """));
        desk.await(JButton.class, button -> button.getText().equals("Stop") && button.isEnabled());

        desk.click(desk.pixelOf(3, 4));
        desk.awaitText("click (3, 4) true");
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
