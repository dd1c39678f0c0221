package karst.app.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import karst.console.Messages;
import karst.formats.MapFile;
import karst.formats.ReadOptions;
import karst.maze.ChunkedMaze;
import karst.path.Moves;
import karst.text.Refusal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** The options that say how a map is read, which mean the same in every command. */
public final class MapOptions {
    /** Describes a map file in a command's help. */
    public static final String FORMATS = "A map: text, CSV, Tiled, PNG, PGM, Moving AI or .karst.";

    /** Refuses these options in a command that has no map. */
    public static final String NEED_A_MAP =
            "--walls, --tile-cost, --layer, --ones-open and --spaced are for a map, which --map names";

    @Option(
            names = "--walls",
            paramLabel = "SYMBOLS",
            description = "The map's walls: characters, as in '#X'; tile ids or grey levels, as in 1,5-9; or none.")
    private @Nullable String walls;

    @Option(
            names = "--tile-cost",
            paramLabel = "SYMBOLS=COST",
            converter = TileCostConverter.class,
            description = "What it costs to enter these, as in '~=5' or 14,15=2.5. May be repeated.")
    private List<TileCost> costs = new ArrayList<>();

    @Option(
            names = "--layer",
            paramLabel = "NAME",
            description = "The layer of a Tiled map that holds the walls. May be repeated.")
    private List<String> layers = new ArrayList<>();

    @Option(names = "--ones-open", description = "In a map of 0 and 1, 1 is open and 0 is a wall.")
    private boolean onesOpen;

    @Option(names = "--spaced", negatable = true, description = "Whether a text map has a space between all cells.")
    private @Nullable Boolean spaced;

    private record TileCost(String symbols, double cost) {}

    /** Tells whether any of these options is given. */
    public boolean areGiven() {
        return walls != null || !costs.isEmpty() || !layers.isEmpty() || onesOpen || spaced != null;
    }

    /** Reads a map in any format, tells how if that took a choice, and refuses an option that it has no use for. */
    public MapFile read(Path file, PrintWriter err) throws IOException {
        return read(file, note -> Messages.tell(note, err));
    }

    /**
     * Reads a map as {@link #read} does, and refuses one of hexes or diamonds.
     *
     * @param user what needs squares, such as "a world of actors"
     */
    public ChunkedMaze readSquares(Path file, String user, Consumer<String> notes) throws IOException {
        MapFile map = read(file, notes);
        Moves moves = map.moves().orElse(Moves.FOUR);
        if (!moves.isSquare()) {
            throw new Refusal(file + " is a map of " + (moves.isHex() ? "hexes" : "staggered cells") + ", and " + user
                    + " needs squares");
        }
        return map.maze();
    }

    private MapFile read(Path file, Consumer<String> notes) throws IOException {
        MapFile map = MapFile.read(file, options().withStrict(true));
        map.interpretation().ifPresent(how -> notes.accept(file + ": " + how));
        return map;
    }

    /** Returns the options as they are for many maps, each of which takes those that apply to it. */
    public ReadOptions options() {
        ReadOptions options = ReadOptions.DEFAULT.withLayers(layers).withOnesOpen(onesOpen);
        for (TileCost given : costs) {
            options = options.withTileCost(given.symbols(), given.cost());
        }
        options = spaced == null ? options : options.withSpaced(spaced);
        return walls == null ? options : options.withWalls(walls);
    }

    private static final class TileCostConverter implements ITypeConverter<TileCost> {
        @Override
        public TileCost convert(String text) {
            int equals = text.lastIndexOf('=');
            if (equals < 1) {
                throw Values.isNot(text, "SYMBOLS=COST, such as '~=5' or 14,15=2.5");
            }
            return new TileCost(text.substring(0, equals), Values.cost(text.substring(equals + 1)));
        }
    }
}
