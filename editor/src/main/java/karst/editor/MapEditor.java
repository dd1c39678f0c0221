package karst.editor;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import javax.swing.SwingUtilities;
import karst.editor.document.MapDocument;
import karst.editor.document.MapLoader;
import karst.editor.document.SampleMap;
import karst.editor.model.EditorModel;
import karst.editor.window.EditorWindow;
import karst.editor.window.MapFileChooser;
import karst.formats.MapFile;
import karst.maze.ChunkedMaze;
import karst.text.Refusal;
import karst.view.Theme;

/** The editor's entry point: chooses the first map, and runs the window. */
public final class MapEditor {
    private static final String UNTITLED = "Untitled";

    private final EditorModel model;

    private MapEditor(MapDocument document) {
        this.model = new EditorModel(document);
    }

    /** Begins with the sample map. */
    public static MapEditor onSample() {
        return onUntitled(SampleMap.maze());
    }

    /** Begins with a maze that has no file. */
    public static MapEditor onUntitled(ChunkedMaze maze) {
        return new MapEditor(MapDocument.withoutFile(maze, UNTITLED));
    }

    /** Begins with a map that was read from a file. */
    public static MapEditor onFile(MapFile map, Path file) {
        return new MapEditor(MapDocument.inFile(map, file));
    }

    /**
     * Begins with a maze whose file is made by the first save.
     *
     * @throws Refusal if that save would fail, so that the user learns it before an hour of drawing
     */
    public static MapEditor onNewFile(ChunkedMaze maze, Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || !Files.isDirectory(folder)) {
            throw new Refusal(file + " cannot be made, as there is no folder " + folder);
        }
        if (!Files.isWritable(folder)) {
            throw new Refusal(file + " cannot be made, as the folder " + folder + " is read-only");
        }
        if (!MapFileChooser.canSaveIn(file)) {
            throw new Refusal(file + " does not exist, and the name of a new map must end in "
                    + MapFileChooser.savedExtensions());
        }
        return onFile(MapFile.of(maze), file);
    }

    /** Shows the window, and returns when it has closed. Maps that the user opens are read by the loader. */
    public void run(MapLoader loader) throws InterruptedException, ExecutionException {
        CountDownLatch closed = new CountDownLatch(1);
        Runnable open = () -> {
            Theme.install();
            new EditorWindow(model, loader, closed::countDown).setVisible(true);
        };
        CompletableFuture.runAsync(open, SwingUtilities::invokeLater).get();
        closed.await();
    }
}
