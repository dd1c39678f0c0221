package karst.editor;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import javax.swing.SwingUtilities;
import karst.editor.document.HuntLauncher;
import karst.editor.document.MapDocument;
import karst.editor.document.OpenOptions;
import karst.editor.document.SampleMap;
import karst.editor.model.EditorModel;
import karst.editor.window.EditorWindow;
import karst.editor.window.MapFileChooser;
import karst.formats.MapFile;
import karst.formats.ReadOptions;
import karst.maze.ChunkedMaze;
import karst.path.Moves;
import karst.text.Refusal;
import karst.view.Theme;
import org.jspecify.annotations.Nullable;

/** The editor's entry point: chooses the first map, and runs the window. */
public final class MapEditor {
    private static final String UNTITLED = "Untitled";

    private final EditorModel model;

    /** A file to ask about as soon as there is a window. */
    private @Nullable Path pending;

    private Optional<Moves> moves = Optional.empty();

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

    /** Begins with a map that was read from a file with some options. */
    public static MapEditor onFile(MapFile map, Path file, ReadOptions options) {
        return new MapEditor(MapDocument.inFile(map, file, options));
    }

    /** Begins by asking how to read a file. Until that is answered, it shows a blank maze. */
    public static MapEditor onAmbiguousFile(Path file, ChunkedMaze blank) {
        MapEditor editor = onUntitled(blank);
        editor.pending = file;
        return editor;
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
        return new MapEditor(MapDocument.inFile(MapFile.of(maze), file));
    }

    /** Gives the first map some moves, in place of any that it brings. */
    public void assume(Moves given) {
        moves = Optional.of(given);
        model.assume(given);
    }

    /** Shows the window, and returns when it has closed. Maps that the user opens are read with some options. */
    public void run(ReadOptions options, HuntLauncher hunts) throws InterruptedException, ExecutionException {
        CountDownLatch closed = new CountDownLatch(1);
        Runnable open = () -> {
            Theme.install();
            EditorWindow window = new EditorWindow(model, new OpenOptions(options), hunts, closed::countDown);
            window.setVisible(true);
            if (pending != null) {
                window.open(pending);
                moves.ifPresent(model::assume);
            }
        };
        CompletableFuture.runAsync(open, SwingUtilities::invokeLater).get();
        closed.await();
    }
}
