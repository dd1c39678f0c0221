package karst.app.edit;

import static java.awt.event.KeyEvent.VK_0;
import static java.awt.event.KeyEvent.VK_1;
import static java.awt.event.KeyEvent.VK_5;
import static java.awt.event.KeyEvent.VK_A;
import static java.awt.event.KeyEvent.VK_B;
import static java.awt.event.KeyEvent.VK_C;
import static java.awt.event.KeyEvent.VK_CLOSE_BRACKET;
import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_E;
import static java.awt.event.KeyEvent.VK_END;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_F;
import static java.awt.event.KeyEvent.VK_F1;
import static java.awt.event.KeyEvent.VK_I;
import static java.awt.event.KeyEvent.VK_K;
import static java.awt.event.KeyEvent.VK_O;
import static java.awt.event.KeyEvent.VK_Q;
import static java.awt.event.KeyEvent.VK_S;
import static java.awt.event.KeyEvent.VK_SPACE;
import static java.awt.event.KeyEvent.VK_U;
import static java.awt.event.KeyEvent.VK_V;
import static java.awt.event.KeyEvent.VK_Y;
import static java.awt.event.KeyEvent.VK_Z;
import static karst.app.testing.Desk.onScreenThread;
import static karst.app.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Container;
import java.awt.Rectangle;
import java.awt.event.WindowEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JEditorPane;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JList;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import karst.app.cli.Commands;
import karst.formats.MapFile;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Moves;
import karst.view.Theme;
import karst.view.map.CellLayout;
import org.junit.jupiter.api.Test;

/** Drives the real window with the system's own mouse and keys. */
class EditorIT extends EditorFixture {
    private static final int RGB_OF_COST_5 = 0x4F5627;
    private static final int RGB_OF_WATER = 0x2F6FA8;

    @Test
    void aNewMapIsPaintedSearchedAndSaved() throws Exception {
        Path file = folder.resolve("room.txt");
        open(file.toString(), "--size", "20x10");
        drag(new Cell(0, 10), new Cell(9, 10));
        desk.awaitText("10 cells stored", "No route", "Row 9  col 10  wall");
        desk.pressWith(VK_CONTROL, VK_Z);
        desk.awaitText("0 cells stored in", "Route: 18 steps");
        desk.pressWith(VK_CONTROL, VK_Y);
        desk.awaitText("No route");
        drag(new Cell(9, 19), new Cell(0, 6));
        desk.awaitText("Route: 5 steps, cost 5.00");
        desk.clickButton("Watch searches");
        desk.awaitText("6 expanded", "2 expanded");
        eventually(() -> assertThat(desk.text()).doesNotContain("searching"));

        onScreenThread(() -> {
            frame.getToolkit().getSystemEventQueue().postEvent(new WindowEvent(frame, WindowEvent.WINDOW_CLOSING));
            return true;
        });
        desk.awaitText("has changes that are not saved");
        desk.clickButton("Cancel");
        assertThat(file).doesNotExist();
        for (String loser : List.of("New…", "Open…", "Generate…")) {
            desk.clickButton("File");
            desk.clickButton(loser);
            desk.awaitText("has changes that are not saved");
            desk.clickButton("Cancel");
        }
        Files.writeString(file, "another editor's map");
        desk.awaitFrame();
        desk.pressWith(VK_CONTROL, VK_S);
        desk.awaitText("Another program has written");
        assertThat(file).hasContent("another editor's map");
        desk.clickButton("Save anyway");
        desk.awaitText("Saved room.txt");
        desk.awaitFrame();
        assertThat(MapFile.read(file).maze().isOpen(4, 10)).isFalse();
        desk.pressWith(VK_CONTROL, VK_Q);
        assertThat(status.get(30, TimeUnit.SECONDS)).isEqualTo(Commands.DONE);
    }

    @Test
    void aLoneCellOfAGiantWorldIsFoundAndAGiantFillUndone() throws Exception {
        Path file = folder.resolve("world.karst");
        Cell lone = new Cell(51_234_567, 48_765_433);
        ChunkedMaze world = new ChunkedMaze(60_000_000, 60_000_000);
        world.setCell(lone.row(), lone.col(), false);
        MapFile.of(world).write(file);
        open(file.toString());
        desk.awaitText("1 cell stored", "dense: 3.6 PB");
        eventually(
                () -> assertThat(desk.photograph(frame, "editor-lone-cell")).contains(Theme.TEXT.getRGB() & 0xFFFFFF));

        desk.hover(pixelOf(lone));
        desk.awaitText("Row 51,");
        desk.press(VK_1);
        desk.awaitText("1 cell = 20 px", "Row 51,234,567  col 48,765,433  wall");
        desk.press(VK_I);
        desk.click(pixelOf(new Cell(lone.row(), lone.col() + 2)));
        desk.awaitText("too many to flood", "1 cell stored");
        desk.press(VK_0, VK_F);
        eventually(() -> assertThat(onScreenThread(() -> canvas.inView().contains(0, 0, 6e7, 6e7)))
                .isTrue());
        drag(new Cell(5_000_000, 5_000_000), new Cell(20_000_000, 25_000_000));
        eventually(() -> assertThat(desk.text()).containsPattern("[0-9]{3}(,[0-9]{3}){4} cells stored"));
        desk.settle();
        desk.photograph(frame, "editor-giant");
        desk.pressWith(VK_CONTROL, VK_Z);
        desk.awaitText("1 cell stored");
    }

    @Test
    void aGeneratedMapIsExportedAndOpenedAgain() throws Exception {
        open();
        desk.awaitText("Route: ");
        desk.clickButton("Generate…");
        desk.clickButton("Generate");
        desk.awaitText("Made backtracker, seed ");
        choose("Export…", folder.resolve("maze"));
        desk.awaitText("Exported maze.png");
        choose("Open…", folder.resolve("maze.png"));
        desk.awaitText("Opened maze.png", "81 × 49");
        choose("Open…", folder.resolve("missing.txt"));
        desk.awaitText("missing.txt");
        desk.clickButton("OK");
    }

    @Test
    void terrainIsPaintedAndTheRouteObeysItsOptions() throws Exception {
        open("--size", "20x10");
        drag(new Cell(9, 19), new Cell(0, 16));
        desk.press(VK_F, VK_5);
        drag(new Cell(0, 8), new Cell(9, 9));
        desk.awaitText("Route: 15 steps, cost 23.00", "Row 9  col 9  cost 5");
        eventually(() -> assertThat(desk.photograph(frame, "editor-costs")).contains(RGB_OF_COST_5));

        desk.press(VK_B);
        drag(new Cell(0, 12), new Cell(8, 12));
        desk.press(VK_CLOSE_BRACKET);
        desk.awaitText("walls leave no way for the 2 × 2 traveller");
        desk.clickButton("Partial route");
        desk.awaitText("Partial route: 9 steps, cost 21.00");
        desk.clickButton("Chase goals");
        desk.hover(pixelOf(new Cell(3, 16)));
        desk.awaitText("Row 3  col 16  cost 1  distance 3.00");
        desk.clickButton("Watch searches");
        desk.awaitText("Sits out");
    }

    @Test
    void anAmbiguousPictureIsAskedAboutAndAnsweredByKeys() throws Exception {
        Path file = bands("plan.pgm", 0, 160, 200, 255);
        start(file.toString());
        JList<?> choices = desk.await(JList.class, any -> true);
        desk.awaitText("plan.pgm can be read", "0 of 2 chosen");
        focus(choices);
        desk.press(VK_DOWN, VK_SPACE);
        desk.awaitText("1 of 2 chosen");
        desk.photograph(SwingUtilities.getWindowAncestor(choices), "editor-question");
        desk.press(VK_ENTER);
        desk.awaitText("Opened plan.pgm", "walls are grey levels 0-127,161-200", "320 cells stored");
        desk.photograph(desk.awaitFrame(), "editor-interpretation");

        choose("Open…", file);
        focus(desk.await(JList.class, list -> SwingUtilities.getAncestorOfClass(JFileChooser.class, list) == null));
        desk.press(VK_ESCAPE);
        desk.awaitText("plan.pgm was not opened", "320 cells stored");
    }

    @Test
    void oneAnswerLeadsToAQuestionWithHundredsOfChoices() throws Exception {
        StringBuilder drawing = new StringBuilder();
        for (int index = 0; index < 300; index++) {
            drawing.append((char) ('Ā' + index)).append(index % 20 == 19 ? "\n" : "   ");
        }
        start(Files.writeString(folder.resolve("runes.txt"), drawing).toString());
        JList<?> spacing = desk.await(JList.class, any -> true);
        desk.awaitText("every second column");
        focus(spacing);
        desk.photograph(SwingUtilities.getWindowAncestor(spacing), "editor-one-choice");
        desk.press(VK_DOWN, VK_ENTER);

        JTextField filter = desk.await(JTextField.class, any -> true);
        desk.awaitText("0 of 301 chosen");
        focus(filter);
        desk.photograph(SwingUtilities.getWindowAncestor(filter), "editor-many-choices");
        desk.press(VK_1, VK_SPACE, VK_C, VK_DOWN);
        eventually(() -> assertThat(onScreenThread(filter::isFocusOwner)).isFalse());
        desk.pressWith(VK_CONTROL, VK_A);
        desk.awaitText("300 of 301 chosen");
        desk.clickButton("Open");
        desk.awaitText("Opened runes.txt", "77 × 15", "300 cells stored");
    }

    @Test
    void waterIsShownAsWater() throws Exception {
        open(Files.writeString(folder.resolve("lake.map"), "type octile\nheight 2\nwidth 5\nmap\n.WW@.\n.....\n")
                .toString());
        desk.hover(pixelOf(new Cell(0, 1)));
        desk.awaitText("Row 0  col 1  water", "W is water");
        eventually(() -> assertThat(desk.photograph(frame, "editor-water")).contains(RGB_OF_WATER));
    }

    @Test
    void aHexMapIsLinkedOccupiedAndSavedWithItsMoves() throws Exception {
        Path file = folder.resolve("hexes.karst");
        layout = CellLayout.of(Moves.HEX_ODD_ROWS);
        open(file.toString(), "--size", "20x11", "--moves", "hex-odd-rows");
        drag(new Cell(0, 10), new Cell(10, 10));
        desk.awaitText("No route", "Row 10  col 10  wall");
        desk.press(VK_K);
        drag(new Cell(2, 7), new Cell(7, 13));
        desk.awaitText("Route: ");
        desk.press(VK_O);
        desk.click(pixelOf(new Cell(7, 13)));
        desk.awaitText("walls and occupied cells part");
        desk.pressWith(VK_CONTROL, VK_Z);
        desk.press(VK_V);
        desk.clickButton("Move rules");
        desk.awaitText("cells in view", "even, and there are 11");

        desk.pressWith(VK_CONTROL, VK_S);
        desk.awaitText("will not keep the links");
        desk.clickButton("Save anyway");
        desk.awaitText("Saved hexes.karst");
        assertThat(MapFile.read(file).moves()).contains(Moves.HEX_ODD_ROWS);
    }

    @Test
    void aCrowdIsDroppedWalledInAndLetThrough() throws Exception {
        open("--size", "44x24");
        drag(new Cell(0, 20), new Cell(23, 20));
        drag(new Cell(22, 41), new Cell(12, 32));
        desk.press(VK_U);
        for (int click = 0; click < 24; click++) {
            desk.click(pixelOf(new Cell(4 + click % 6 * 3, 8 + click / 6 * 3)));
        }
        desk.awaitText("216 units, at rest, 216 stuck");
        desk.press(VK_E);
        drag(new Cell(11, 20), new Cell(13, 20));
        eventually(() -> assertThat(desk.text()).containsPattern("216 units, 1?[0-8]?[0-9] on the way"));
        desk.photograph(frame, "editor-crowd");
    }

    @Test
    void aFloodFillsOneSideOfAWallAndIsUndone() throws Exception {
        open("--size", "20x10");
        drag(new Cell(0, 10), new Cell(9, 10));
        desk.clickButton("Flood fill");
        desk.click(pixelOf(new Cell(4, 4)));
        desk.awaitText("110 cells stored");
        desk.pressWith(VK_CONTROL, VK_Z);
        desk.awaitText(" 10 cells stored");
        desk.press(VK_5);
        desk.click(pixelOf(new Cell(4, 14)));
        desk.hover(pixelOf(new Cell(0, 11)));
        desk.awaitText("Row 0  col 11  cost 5");
        desk.press(VK_B);
        desk.rightClick(pixelOf(new Cell(4, 10)));
        desk.awaitText(" 0 cells stored", "Route: ");
    }

    @Test
    void aQuickDragLeavesAnUnbrokenLineOfUnits() throws Exception {
        open("--size", "30x16");
        drag(new Cell(12, 0), new Cell(12, 29));
        desk.press(VK_U);
        drag(new Cell(5, 4), new Cell(5, 25));
        desk.awaitText("72 units");
    }

    @Test
    void helpListsEveryLineOfEveryMenuByAPlainKey() throws Exception {
        open();
        assertThat(frame.getIconImages()).hasSizeGreaterThan(1);
        desk.clickButton("Route");
        desk.photograph(frame, "editor-menu");
        desk.press(VK_ESCAPE, VK_F1);
        JEditorPane page = desk.await(JEditorPane.class, any -> true);
        String help = onScreenThread(() -> page.getText(0, page.getDocument().getLength()));

        for (Component menu : ((JFrame) frame).getJMenuBar().getComponents()) {
            for (Component line : ((JMenu) menu).getMenuComponents()) {
                if (line instanceof JMenuItem item) {
                    assertThat(help)
                            .contains(item.getText(), item.getToolTipText().split("[.] Key: ", -1)[0]);
                }
            }
        }
        assertThat(help)
                .contains("Shift+drag", "Wheel", "2 to 9", "Ctrl+S")
                .containsPattern("][\\h\\v]+Larger traveller")
                .doesNotContain("Bracket", "Equals", "Minus", "Period", "mover", "%s");
        desk.settle();
        desk.photograph(SwingUtilities.getWindowAncestor(page), "editor-help");
        focus(SwingUtilities.getAncestorOfClass(JScrollPane.class, page));
        desk.pressWith(VK_CONTROL, VK_END);
        eventually(() -> assertThat(onScreenThread(page::getY)).isNegative());
        desk.settle();
        desk.photograph(SwingUtilities.getWindowAncestor(page), "editor-help-end");
        desk.press(VK_ESCAPE);
        eventually(() -> assertThat(onScreenThread(page::isShowing)).isFalse());
    }

    @Test
    void everyControlIsWholeInANarrowWindowAndAWideOne() throws Exception {
        open();
        assertThat(frame.getMinimumSize().width).isLessThanOrEqualTo(640);
        desk.clickButton("Watch searches");
        for (int width : List.of(640, 1200)) {
            onScreenThread(() -> {
                frame.setSize(width, 720);
                return true;
            });
            eventually(() -> assertThat(
                            onScreenThread(() -> ((JFrame) frame).getRootPane().getWidth()))
                    .isBetween(width - 20, width));
            desk.settle();
            eventually(() -> assertThat(onScreenThread(() -> clippedIn(frame))).isEmpty());
            desk.photograph(frame, "editor-" + width + "-race");
            desk.clickButton("Move range");
            desk.clickButton("Move rules");
            desk.clickButton("Link");
            desk.photograph(frame, "editor-" + width);
            desk.clickButton("Move rules");
            desk.clickButton("Watch searches");
        }
    }

    /** Returns the buttons that show less of themselves than they need. */
    private static List<String> clippedIn(Component component) {
        if (component instanceof AbstractButton button) {
            boolean whole =
                    new Rectangle(button.getVisibleRect().getSize()).contains(new Rectangle(button.getPreferredSize()));
            return whole || !button.isShowing() || button.getParent() instanceof JComboBox
                    ? List.of()
                    : List.of(button.getText());
        }
        Component[] children = component instanceof Container parent ? parent.getComponents() : new Component[0];
        return Stream.of(children).flatMap(child -> clippedIn(child).stream()).toList();
    }

    /** Writes a picture of bands of 20 x 8 pixels. */
    private Path bands(String name, int... levels) throws Exception {
        StringBuilder picture = new StringBuilder("P2 20 " + 8 * levels.length + " 255\n");
        for (int level : levels) {
            picture.append((level + " ").repeat(20 * 8));
        }
        return Files.writeString(folder.resolve(name), picture);
    }
}
