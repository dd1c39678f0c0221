package karst.app.info;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import karst.app.cli.Commands;
import karst.app.cli.MapOptions;
import karst.console.Format;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code karst info}. */
@Command(
        name = "info",
        description = "Describe a map: its size, open share, terrain, regions, dead ends and memory.",
        footer = {"  karst info examples/cavern.txt", "  karst info examples/cavern.txt --format json"})
public final class InfoCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = MapOptions.FORMATS)
    @SuppressWarnings("NullAway.Init") // Picocli sets it, or refuses the command.
    private Path file;

    @Mixin
    private MapOptions reading;

    @Option(names = "--format", paramLabel = "text|json|csv", description = "How to print the result. Default: text.")
    private Format format = Format.TEXT;

    @Override
    public Integer call() throws IOException {
        new MapReport(reading.read(file, spec.commandLine().getErr()))
                .print(format, spec.commandLine().getOut());
        return Commands.DONE;
    }
}
