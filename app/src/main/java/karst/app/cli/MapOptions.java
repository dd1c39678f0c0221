package karst.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import karst.formats.MapFile;
import karst.formats.ReadOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how a map is read, which mean the same in every command. */
public final class MapOptions {
    /** Describes a map file in a command's help. */
    public static final String FORMATS =
            "A map: text (# is a wall, a digit a cost), Moving AI, CSV, PNG, Tiled or .karst.";

    @Option(names = "--layer", paramLabel = "NAME", description = "The layer of a Tiled map whose tiles are walls.")
    private @Nullable String layer;

    @Option(names = "--ones-open", description = "In a CSV map, 1 is open and 0 is a wall.")
    private boolean onesOpen;

    /** Tells whether any of these options is given. */
    public boolean areGiven() {
        return layer != null || onesOpen;
    }

    /** Reads a map in any format, and refuses an option that its format has no use for. */
    public MapFile read(Path file) throws IOException {
        return MapFile.read(file, options().withStrict(true));
    }

    /** Reads one of the many maps that the options are for, with those that apply to it. */
    public MapFile readOneOfMany(Path file) throws IOException {
        return MapFile.read(file, options());
    }

    private ReadOptions options() {
        ReadOptions options = ReadOptions.DEFAULT.withOnesOpen(onesOpen);
        return layer == null ? options : options.withLayer(layer);
    }
}
