package karst.formats;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import karst.formats.binary.KarstFormat;
import karst.formats.csv.CsvMapWriter;
import karst.formats.file.InvalidFileException;
import karst.formats.image.NetpbmReader;
import karst.formats.image.PngFormat;
import karst.formats.image.RosMapReader;
import karst.formats.image.SvgMapWriter;
import karst.formats.map.MapData;
import karst.formats.map.MapFormats;
import karst.formats.movingai.MovingAiFormat;
import karst.formats.movingai.WaterSteps;
import karst.formats.text.TextMapReader;
import karst.formats.text.TextMapWriter;
import karst.formats.tiled.TiledReader;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.CostMap;
import karst.path.Moves;
import karst.path.PathFinder;
import karst.path.PathOptions;
import karst.path.Route;
import karst.text.Texts;
import org.jspecify.annotations.Nullable;

/**
 * What a map file holds: a maze, its terrain costs and its moves if it has any, and where it lies in a larger world.
 *
 * <pre>{@code
 * MapFile level = MapFile.read(Path.of("level.tmx"), ReadOptions.DEFAULT.withLayer("Walls"));
 * List<String> lost = level.write(Path.of("level.png"));  // such as [the origin (-16, -32)]
 * }</pre>
 *
 * <p>Only reading, writing and searching take more than constant time. A {@code MapFile} never changes, but its maze
 * and costs may: many threads may use it while nobody edits those. Any number may read files at once.
 */
public final class MapFile {
    /** The readers go from the surest test to the loosest: any text that is nothing else is taken for a text map. */
    private static final MapFormats FORMATS = new MapFormats(
            List.of(
                    new PngFormat(),
                    new KarstFormat(),
                    new NetpbmReader(),
                    new RosMapReader(),
                    new TiledReader(),
                    new MovingAiFormat(),
                    new TextMapReader()),
            List.of(
                    new PngFormat(),
                    new KarstFormat(),
                    new SvgMapWriter(),
                    new MovingAiFormat(),
                    new CsvMapWriter(),
                    new TextMapWriter()));

    private final MapData data;

    private MapFile(MapData data) {
        this.data = data;
    }

    /** Returns a file that holds this maze, not a copy of it, with no costs and its origin at (0, 0). */
    public static MapFile of(ChunkedMaze maze) {
        return new MapFile(MapData.of(maze));
    }

    /**
     * Reads a map: plain text, Moving AI, CSV, PNG, PGM, Tiled or {@code .karst}. The content tells which, whatever the
     * file is called. A {@code .karst} file takes time and memory for what it stores. The others take time for each
     * cell, and about a bit of memory for each; a PNG picture also takes that of its pixels while it is read.
     *
     * @throws FormatException if the file is none of these, is damaged, or is too large
     * @throws IOException if it cannot be read at all
     */
    public static MapFile read(Path path) throws IOException {
        return read(path, ReadOptions.DEFAULT);
    }

    /** Reads a map as {@link #read(Path)} does, with answers to what its format leaves open. */
    public static MapFile read(Path path, ReadOptions options) throws IOException {
        return new MapFile(FormatException.reading(path, source -> FORMATS.read(source, options.settings())));
    }

    /** Returns the extensions that {@link #write} knows, such as {@code .karst}, in lower case. */
    public static List<String> writableExtensions() {
        return FORMATS.writableExtensions();
    }

    /** Returns the map's cells. It is the same maze at every call, and the caller's to edit. */
    public ChunkedMaze maze() {
        return data.maze();
    }

    /**
     * Returns what it costs to enter each cell, or nothing if the map has no terrain. It is the same map at every call,
     * and the caller's to edit.
     */
    public Optional<CostMap> costs() {
        return Optional.ofNullable(data.costs());
    }

    /**
     * Returns the moves that the file itself brings: those of a hexagonal or staggered Tiled map, or those that a
     * {@code .karst} file was written with. Other files say nothing of moves.
     */
    public Optional<Moves> moves() {
        return Optional.ofNullable(data.moves());
    }

    /**
     * Returns what the maze's cell (0, 0) is called in the world that it came from, such as an infinite Tiled map. Its
     * row and column may be negative.
     */
    public Cell origin() {
        return data.origin();
    }

    /** Returns the cell that a text map marks as the start, if it marks just one. No format writes it. */
    public Optional<Cell> start() {
        return Optional.ofNullable(data.start());
    }

    /** Returns the cell that a text map marks as the goal, if it marks just one. No format writes it. */
    public Optional<Cell> goal() {
        return Optional.ofNullable(data.goal());
    }

    /**
     * Returns one line that says how the file was read, if that took a choice: which layer, or which symbols are walls.
     * It is safe to print.
     */
    public Optional<String> interpretation() {
        return Optional.ofNullable(data.interpretation()).map(Texts::inert);
    }

    /**
     * Tells whether the map has Moving AI's water, which can be crossed and left, but not entered from land. In {@link
     * #maze} it is blocked, as a mover on land finds it.
     */
    public boolean hasWater() {
        return data.water() != null;
    }

    /** Tells whether a cell is {@linkplain #hasWater water}. One that has been opened in the maze is land. */
    public boolean isWater(Cell cell) {
        return data.isWater(cell.row(), cell.col());
    }

    /**
     * Returns a new finder with the map's own {@link #moves} and {@link #costs}, as for a hexagonal Tiled map.
     *
     * @throws IllegalStateException if the map brings no moves
     */
    public PathFinder finder() {
        return finder(moves().orElseThrow(() ->
                new IllegalStateException("the map says nothing of moves: name them, as in finder(Moves.EIGHT)")));
    }

    /**
     * Returns a new finder on the maze, whose movers pay the map's {@link #costs} if it has any.
     *
     * @throws IllegalArgumentException if the map's own {@link #moves} are for other cells
     * @see #finder(Moves, UnaryOperator)
     */
    public PathFinder finder(Moves moves) {
        return finder(moves, UnaryOperator.identity());
    }

    /**
     * Returns a new finder with more options than the map's costs, as by {@code options -> options.withNearest(true)}.
     *
     * <p>On a map with {@linkplain #hasWater water}, the finder searches a copy of the cells, with step costs that bar
     * the way into the water. So after an edit, or for other options, call this again rather than {@link
     * PathFinder#with}. For movers that start on land, {@link #route} or a finder on {@link #maze} is faster.
     *
     * @throws IllegalArgumentException if the map's own {@link #moves} are for other cells; if the moves and options
     *     have no meaning together; or for water with smoothing or step costs
     */
    public PathFinder finder(Moves moves, UnaryOperator<PathOptions> more) {
        PathOptions options = more.apply(optionsFor(moves));
        ChunkedMaze water = data.water();
        return water == null ? PathFinder.on(maze(), moves, options) : WaterSteps.finder(maze(), water, moves, options);
    }

    /**
     * Returns a cheapest route to any of some goals, from land or from {@linkplain #hasWater water}. Each call searches
     * afresh, so for many routes keep a finder.
     *
     * @throws IllegalArgumentException if the map's own {@link #moves} are for other cells
     */
    public Route route(Moves moves, Cell start, Collection<Cell> goals) {
        PathFinder finder = isWater(start) ? finder(moves) : PathFinder.on(maze(), moves, optionsFor(moves));
        return finder.find(start, goals);
    }

    /** Returns the options that the map brings, and refuses moves that do not suit its cells. */
    private PathOptions optionsFor(Moves moves) {
        Moves own = data.moves();
        if (own != null && own != moves && !(own.isSquare() && moves.isSquare())) {
            throw new IllegalArgumentException("the map's cells are laid out for Moves." + own + ", so Moves." + moves
                    + " would give wrong routes: use finder(), or withMoves() to overrule the file");
        }
        return costs().map(PathOptions.DEFAULT::withCosts).orElse(PathOptions.DEFAULT);
    }

    /**
     * Returns the same file with these costs, not a copy of them, or with none if they are null.
     *
     * @throws IllegalArgumentException if they are not as large as the maze
     */
    public MapFile withCosts(@Nullable CostMap other) {
        return new MapFile(data.withCosts(other));
    }

    /** Returns the same file with these moves, or with none if they are null. Only {@code .karst} keeps them. */
    public MapFile withMoves(@Nullable Moves other) {
        return new MapFile(data.withMoves(other));
    }

    /** Returns the same file with another origin. */
    public MapFile withOrigin(Cell other) {
        return new MapFile(data.withOrigin(other));
    }

    /**
     * Writes the map in the format that the extension names, whole or not at all: an old file of that name stays as it
     * was until the new one is on the disk. A {@code .karst} file takes time for what the map stores, and the others
     * for each cell. The file is first written beside its place as {@code .karst-*.tmp}. If the process is killed
     * outright, the next process to write in that folder deletes that draft.
     *
     * @return a phrase for each thing that the format does not keep, such as "the origin (-16, 0)"
     * @throws FormatException if the extension is none of {@link #writableExtensions}, or the map does not fit it
     * @throws IOException if the file cannot be written
     */
    public List<String> write(Path path) throws IOException {
        try {
            FORMATS.write(data, path);
        } catch (InvalidFileException refusal) {
            throw new FormatException(refusal);
        }
        return lossesIn(path);
    }

    /**
     * Returns what {@link #write} would, without writing.
     *
     * @throws FormatException if the extension is none of {@link #writableExtensions}
     */
    public List<String> lossesIn(Path path) throws FormatException {
        try {
            return FORMATS.losses(data, path);
        } catch (InvalidFileException refusal) {
            throw new FormatException(refusal);
        }
    }
}
