package karst.app.edit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import javax.swing.SwingUtilities;
import karst.app.cli.Commands;
import karst.app.cli.MapOptions;
import karst.app.cli.Size;
import karst.formats.MapFile;
import karst.maze.ChunkedMaze;
import karst.text.Refusal;
import karst.view.Theme;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code karst edit}. */
@Command(
        name = "edit",
        description = "Draw or generate a map in a window, and watch searches cross it.",
        footer = {
            "  karst edit",
            "  karst edit examples/cavern.txt",
            "  karst edit world.karst --size 60000000x60000000"
        })
public final class EditCommand implements Callable<Integer> {
    private static final Size USUAL_SIZE = new Size(64, 40);

    @Parameters(
            paramLabel = "MAP",
            arity = "0..1",
            description = MapOptions.FORMATS + " One that does not exist yet is made when you save.")
    private @Nullable Path map;

    @Option(names = "--size", paramLabel = "WIDTHxHEIGHT", description = "Begin with a blank map of so many cells.")
    private @Nullable Size size;

    @Mixin
    private MapOptions options;

    @Override
    public Integer call() throws IOException, InterruptedException, ExecutionException {
        Editor editor = new Editor(firstDraft());
        Commands.requireDisplay("without one, karst generate and karst convert make maps");
        CompletableFuture<Integer> status = new CompletableFuture<>();
        Runnable open = () -> {
            Theme.install();
            new EditorWindow(editor, options, () -> status.complete(Commands.DONE)).setVisible(true);
        };
        CompletableFuture.runAsync(open, SwingUtilities::invokeLater).get();
        return status.get();
    }

    private Draft firstDraft() throws IOException {
        if (map == null) {
            return Draft.unfiled(size == null ? Welcome.maze() : blank(), "Untitled");
        }
        if (Files.notExists(map)) {
            checkCanBeMade(map);
            return Draft.filed(MapFile.of(blank()), map);
        }
        if (size != null) {
            throw new Refusal(map + " exists and has its size, so it goes without --size");
        }
        return Draft.filed(options.read(map), map);
    }

    private ChunkedMaze blank() {
        Size sides = size == null ? USUAL_SIZE : size;
        return new ChunkedMaze(sides.width(), sides.height());
    }

    /** Refuses now, and not after an hour of drawing. */
    private static void checkCanBeMade(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || !Files.isDirectory(folder)) {
            throw new Refusal(file + " cannot be made, as there is no folder " + folder);
        }
        if (!Files.isWritable(folder)) {
            throw new Refusal(file + " cannot be made, as the folder " + folder + " is read-only");
        }
        if (!FilePicker.canSaveIn(file)) {
            throw new Refusal(
                    file + " does not exist, and the name of a new map must end in " + FilePicker.savedExtensions());
        }
    }
}
