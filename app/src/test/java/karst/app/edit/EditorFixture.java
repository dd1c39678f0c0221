package karst.app.edit;

import static karst.app.testing.Desk.onScreenThread;
import static karst.app.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Frame;
import java.awt.Point;
import java.awt.Window;
import java.awt.geom.Point2D;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javax.swing.JFileChooser;
import karst.app.cli.Commands;
import karst.app.testing.Desk;
import karst.app.testing.Project;
import karst.maze.Cell;
import karst.view.Displays;
import karst.view.WorldCanvas;
import karst.view.map.CellLayout;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Opens the real window, to be driven with the system's own mouse and keys. */
@SuppressWarnings("NullAway.Init") // Each test opens the editor first.
abstract class EditorFixture {
    private final StringWriter messages = new StringWriter();

    @TempDir
    Path folder;

    CellLayout layout = CellLayout.SQUARES;
    Desk desk;
    Frame frame;
    WorldCanvas canvas;
    CompletableFuture<Integer> status;

    @BeforeEach
    void sitDown() throws Exception {
        Project.needs(Displays.isAvailable(), "a display");
        desk = new Desk();
    }

    @AfterEach
    void closeWindows() throws Exception {
        onScreenThread(() -> {
            List.of(Window.getWindows()).forEach(Window::dispose);
            return true;
        });
    }

    /** Without a window manager, a dialog does not get the keyboard by itself. */
    static void focus(Component component) throws Exception {
        eventually(() -> assertThat(onScreenThread(() -> {
                    component.requestFocus();
                    return component.isFocusOwner();
                }))
                .isTrue());
    }

    void start(String... args) {
        PrintWriter out = new PrintWriter(messages);
        status = CompletableFuture.supplyAsync(
                () -> Commands.run(new EditCommand(), List.of(args), out, out), job -> new Thread(job).start());
    }

    void open(String... args) throws Exception {
        start(args);
        frame = desk.awaitFrame();
        canvas = desk.await(WorldCanvas.class, any -> true);
    }

    void choose(String command, Path file) throws Exception {
        desk.clickButton("File");
        desk.clickButton(command);
        JFileChooser chooser = desk.await(JFileChooser.class, any -> true);
        onScreenThread(() -> {
            chooser.setSelectedFile(file.toFile());
            chooser.approveSelection();
            return file;
        });
    }

    void drag(Cell from, Cell to) throws Exception {
        Point first = pixelOf(from);
        Point last = pixelOf(to);
        desk.drag(first, last.x - first.x, last.y - first.y);
    }

    Point pixelOf(Cell cell) throws Exception {
        return onScreenThread(() -> {
            Point2D pixel = canvas.toPixel(layout.centreOf(cell));
            Point point = canvas.getLocationOnScreen();
            point.translate((int) pixel.getX(), (int) pixel.getY());
            return point;
        });
    }
}
