package karst.app.edit;

import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_F5;
import static java.awt.event.KeyEvent.VK_UP;
import static java.awt.event.KeyEvent.VK_Z;
import static karst.app.testing.Desk.onScreenThread;
import static karst.app.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Frame;
import java.awt.event.WindowEvent;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import karst.app.cli.Commands;
import karst.maze.Cell;
import karst.wumpus.desktop.storage.SaveDirectory;
import karst.wumpus.ui.save.Match;
import org.junit.jupiter.api.Test;

/** Starts games from the editor, and closes the two windows in either order. */
class EditorHuntWindowIT extends EditorFixture {
    @Test
    void theEditorWorksBesideAGameAndKeepsItsEditsWhenThatCloses() throws Exception {
        open("--size", "20x10");
        drag(new Cell(0, 15), new Cell(9, 15));
        desk.awaitText("10 cells stored");
        Frame game = hunt();
        desk.awaitText("This map is in pieces; the cave is the largest, with 150 of its 190 open cells.");
        desk.photograph(game, "editor-hunt");

        onScreenThread(() -> {
            game.setLocation(frame.getX() + frame.getWidth() - 100, frame.getY());
            return true;
        });
        desk.settle();
        drag(new Cell(0, 5), new Cell(9, 5));
        desk.awaitText("20 cells stored");
        close(game);

        assertThat(status).isNotDone();
        desk.awaitFrame();
        desk.pressWith(VK_CONTROL, VK_Z);
        desk.awaitText("10 cells stored");
        assertThat(frame.getTitle()).startsWith("*");
    }

    @Test
    void aGameOutlivesTheEditorAndIsAutosaved() throws Exception {
        Optional<String> before = latestGame();
        open("--size", "20x10");
        Frame game = hunt();
        close(frame);

        desk.awaitFrame();
        // In an open map there is a door to the north or to the south, and the first step is safe.
        desk.press(VK_UP, VK_DOWN);
        eventually(() -> assertThat(latestGame()).isPresent().isNotEqualTo(before));
        assertThat(status).isNotDone();
        close(game);
        assertThat(status.get(30, TimeUnit.SECONDS)).isEqualTo(Commands.DONE);
    }

    @Test
    void aMapOfHexesGetsOneSentence() throws Exception {
        open("--size", "20x10", "--moves", "hex-odd-rows");
        desk.press(VK_F5);
        desk.awaitText("A hunt needs a map of squares, and this one is of hexes.");
        desk.clickButton("OK");
    }

    @Test
    void aMapWithNoFairCaveGetsOneSentence() throws Exception {
        open("--size", "3x1");
        desk.press(VK_F5);
        desk.awaitText("This map makes no fair cave");
        desk.clickButton("OK");
    }

    private Frame hunt() throws Exception {
        desk.clickButton("File");
        desk.clickButton("Hunt in this map");
        Frame game = desk.await(Frame.class, each -> each.getTitle().equals("Hunt the Wumpus"));
        desk.settle();
        return game;
    }

    private static Optional<String> latestGame() {
        return SaveDirectory.ofUser().latest(complaint -> {}).map(Match::id);
    }

    private static void close(Frame window) throws Exception {
        window.getToolkit().getSystemEventQueue().postEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSING));
        eventually(() -> assertThat(onScreenThread(window::isDisplayable)).isFalse());
    }
}
