package karst.app.edit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import karst.app.cli.Commands;
import karst.app.cli.MapOptions;
import karst.app.cli.MovesConverter;
import karst.app.cli.Size;
import karst.editor.MapEditor;
import karst.formats.FormatException;
import karst.maze.ChunkedMaze;
import karst.path.Moves;
import karst.text.Refusal;
import karst.view.Displays;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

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

    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "MAP",
            arity = "0..1",
            description = MapOptions.FORMATS + " One that does not exist yet is made when you save.")
    private @Nullable Path map;

    @Option(names = "--size", paramLabel = "WIDTHxHEIGHT", description = "Begin with a blank map of so many cells.")
    private @Nullable Size size;

    @Option(
            names = "--moves",
            paramLabel = "MOVES",
            converter = MovesConverter.class,
            description = "The cells and steps, as in karst path, such as 4 or hex-odd-rows. Default: the map's, or 8.")
    private @Nullable Moves moves;

    @Mixin
    private MapOptions options;

    @Override
    public Integer call() throws IOException, InterruptedException, ExecutionException {
        MapEditor editor = editor();
        if (moves != null) {
            editor.assume(moves);
        }
        Commands.requireDisplay("without one, karst generate and karst convert make maps");
        MapHunts hunts =
                new MapHunts(spec.commandLine().getOut(), spec.commandLine().getErr());
        editor.run(options.options(), hunts);
        hunts.awaitAll();
        return Commands.DONE;
    }

    private MapEditor editor() throws IOException {
        if (map == null) {
            return size == null ? MapEditor.onSample() : MapEditor.onUntitled(blank());
        }
        if (Files.notExists(map)) {
            return MapEditor.onNewFile(blank(), map);
        }
        if (size != null) {
            throw new Refusal(map + " exists and has its size, so it goes without --size");
        }
        try {
            return MapEditor.onFile(options.read(map, spec.commandLine().getErr()), map, options.options());
        } catch (FormatException refusal) {
            if (refusal.ambiguity().isEmpty() || !Displays.isAvailable()) {
                throw refusal;
            }
            return MapEditor.onAmbiguousFile(map, blank());
        }
    }

    private ChunkedMaze blank() {
        Size sides = size == null ? USUAL_SIZE : size;
        return new ChunkedMaze(sides.width(), sides.height());
    }
}
