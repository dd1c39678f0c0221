package karst.formats;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import karst.io.WholeFile;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.maze.MazeException;
import karst.path.CostMap;
import org.jspecify.annotations.Nullable;

/**
 * What a map file holds: a maze, its terrain costs if it has any, and where it lies in a larger world.
 *
 * <pre>{@code
 * MapFile level = MapFile.read(Path.of("level.tmx"), ReadOptions.DEFAULT.withLayer("Walls"));
 * List<String> lost = level.write(Path.of("level.png"));  // such as [the origin (-16, -32)]
 * }</pre>
 *
 * <p>Only reading and writing take more than constant time. A {@code MapFile} never changes, but its maze and costs
 * may: many threads may use it while nobody edits those. Any number may read files at once.
 */
public final class MapFile {
    static final Cell USUAL_ORIGIN = new Cell(0, 0);

    private final ChunkedMaze maze;
    private final @Nullable CostMap costs;
    private final Cell origin;
    private final Marks marks;

    private MapFile(ChunkedMaze maze, @Nullable CostMap costs, Cell origin, Marks marks) {
        if (costs != null && (costs.getWidth() != maze.getWidth() || costs.getHeight() != maze.getHeight())) {
            throw new IllegalArgumentException("the costs are " + costs.getWidth() + " x " + costs.getHeight()
                    + ", but the maze is " + maze.getWidth() + " x " + maze.getHeight());
        }
        this.maze = maze;
        this.costs = costs;
        this.origin = origin;
        this.marks = marks;
    }

    /** Returns a file that holds this maze, not a copy of it, with no costs and its origin at (0, 0). */
    public static MapFile of(ChunkedMaze maze) {
        return new MapFile(maze, null, USUAL_ORIGIN, new Marks());
    }

    /**
     * Reads a map: plain text, Moving AI, CSV, PNG, Tiled or {@code .karst}. The content tells which, whatever the file
     * is called. A {@code .karst} file takes time and memory for what it stores. The others take time for each cell,
     * and about a bit of memory for each; a PNG picture also takes that of its pixels while it is read.
     *
     * @throws FormatException if the file is none of these, is damaged, or is too large
     * @throws IOException if it cannot be read at all
     */
    public static MapFile read(Path path) throws IOException {
        return read(path, ReadOptions.DEFAULT);
    }

    /** Reads a map as {@link #read(Path)} does, with answers to what its format leaves open. */
    public static MapFile read(Path path, ReadOptions options) throws IOException {
        Source source = Source.of(path);
        MapReader reader = MapFormats.readerOf(source);
        options.checkUsedBy(reader, source);
        try {
            return reader.read(source, options);
        } catch (MazeException tooLarge) {
            throw new FormatException(path, String.valueOf(tooLarge.getMessage()));
        }
    }

    /** Returns the extensions that {@link #write} knows, such as {@code .karst}, in lower case. */
    public static List<String> writableExtensions() {
        return MapFormats.writableExtensions();
    }

    /** Returns the map's cells. It is the same maze at every call, and the caller's to edit. */
    public ChunkedMaze maze() {
        return maze;
    }

    /**
     * Returns what it costs to enter each cell, or nothing if the map has no terrain. It is the same map at every call,
     * and the caller's to edit.
     */
    public Optional<CostMap> costs() {
        return Optional.ofNullable(costs);
    }

    /**
     * Returns what the maze's cell (0, 0) is called in the world that it came from, such as an infinite Tiled map. Its
     * row and column may be negative.
     */
    public Cell origin() {
        return origin;
    }

    /** Returns the cell that a text map marks {@code S}, if it marks just one. No format writes it. */
    public Optional<Cell> start() {
        return marks.only(Marks.START);
    }

    /** Returns the cell that a text map marks {@code G}, if it marks just one. No format writes it. */
    public Optional<Cell> goal() {
        return marks.only(Marks.GOAL);
    }

    MapFile withMarks(Marks other) {
        return new MapFile(maze, costs, origin, other);
    }

    /**
     * Returns the same file with these costs, not a copy of them, or with none if they are null.
     *
     * @throws IllegalArgumentException if they are not as large as the maze
     */
    public MapFile withCosts(@Nullable CostMap other) {
        return new MapFile(maze, other, origin, marks);
    }

    /** Returns the same file with another origin. */
    public MapFile withOrigin(Cell other) {
        return new MapFile(maze, costs, other, marks);
    }

    /**
     * Writes the map in the format that the extension names, whole or not at all: an old file of that name stays as it
     * was until the new one is on the disk. A {@code .karst} file takes time for what the map stores, and the others
     * for each cell. The file is first written beside its place as {@code .karst-*.tmp}. If the process is killed
     * outright, a later write in that folder deletes that draft.
     *
     * @return a phrase for each thing that the format does not keep, such as "the origin (-16, 0)"
     * @throws FormatException if the extension is none of {@link #writableExtensions}, or the map does not fit it
     * @throws IOException if the file cannot be written
     */
    public List<String> write(Path path) throws IOException {
        MapWriter writer = MapFormats.writerOf(path);
        writer.check(maze, path);
        WholeFile.write(path, out -> writer.write(this, Limits.bounded(out)));
        return lossesIn(path);
    }

    /**
     * Returns what {@link #write} would, without writing.
     *
     * @throws FormatException if the extension is none of {@link #writableExtensions}
     */
    public List<String> lossesIn(Path path) throws FormatException {
        MapWriter writer = MapFormats.writerOf(path);
        boolean isMarked = start().isPresent() || goal().isPresent();
        return Stream.concat(isMarked ? Stream.of("the marks S and G") : Stream.empty(), writer.losses(this).stream())
                .toList();
    }
}
