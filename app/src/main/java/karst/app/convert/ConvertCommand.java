package karst.app.convert;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import karst.app.cli.Commands;
import karst.app.cli.MapOptions;
import karst.app.cli.MapOutput;
import karst.app.cli.MovesConverter;
import karst.formats.MapFile;
import karst.maze.Area;
import karst.path.Moves;
import karst.text.Refusal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code karst convert}. */
@Command(
        name = "convert",
        description = "Write a map, or a part of it, in another format.",
        footer = {
            "  karst convert examples/cavern.txt cavern.png",
            "  karst convert examples/cavern.txt corner.csv --crop 0,0:9,19"
        })
public final class ConvertCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "IN", description = MapOptions.FORMATS)
    @SuppressWarnings("NullAway.Init") // Picocli sets it, or refuses the command.
    private Path in;

    @Parameters(
            index = "1",
            paramLabel = "OUT",
            description = "Its extension names the format, such as .txt, .png or .karst.")
    @SuppressWarnings("NullAway.Init") // Likewise.
    private Path out;

    @Option(
            names = "--crop",
            paramLabel = "ROW,COL:ROW,COL",
            converter = MapCrop.Corners.class,
            description = "Keep only the rectangle with these opposite corners, both included.")
    private @Nullable Area crop;

    @Option(
            names = "--moves",
            paramLabel = "MOVES",
            converter = MovesConverter.class,
            description = "Give the map these moves, as in karst path, such as hex-odd-rows. Default: its own.")
    private @Nullable Moves moves;

    @Mixin
    private MapOptions reading;

    @Override
    public Integer call() throws IOException {
        MapOutput.check(out);
        if (Files.exists(out) && Files.isSameFile(in, out)) {
            throw new Refusal(out + " would replace the input");
        }
        MapFile read = reading.read(in, spec.commandLine().getErr());
        MapFile whole = moves == null ? read : read.withMoves(moves);
        List<String> lost = new ArrayList<>();
        if (crop != null && whole.maze().getBackground().isPresent()) {
            lost.add("the seed that the maze is computed from");
        }
        if (crop != null && (whole.start().isPresent() || whole.goal().isPresent())) {
            lost.add("the marks of the start and the goal");
        }
        if (crop != null && whole.hasWater()) {
            lost.add("the water (it becomes wall)");
        }
        MapOutput.save(
                crop == null ? whole : MapCrop.of(whole, crop),
                out,
                lost,
                spec.commandLine().getErr());
        return Commands.DONE;
    }
}
