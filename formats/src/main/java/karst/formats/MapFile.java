package karst.formats;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.CostMap;
import org.jspecify.annotations.Nullable;

/**
 * What a map file holds: a maze, its terrain costs if it has any, and where it lies in a larger world.
 *
 * <pre>{@code
 * MapFile level = MapFile.read(Path.of("level.tmx"), ReadOptions.DEFAULT.withLayer("Walls"));
 * List<String> lost = level.write(Path.of("level.png"));  // such as [the origin (-16, -32)]
 * }</pre>
 */
public final class MapFile {
    static final Cell USUAL_ORIGIN = new Cell(0, 0);

    private final ChunkedMaze maze;
    private final @Nullable CostMap costs;
    private final Cell origin;

    private MapFile(ChunkedMaze maze, @Nullable CostMap costs, Cell origin) {
        if (costs != null && (costs.getWidth() != maze.getWidth() || costs.getHeight() != maze.getHeight())) {
            throw new IllegalArgumentException("the costs are " + costs.getWidth() + " x " + costs.getHeight()
                    + ", but the maze is " + maze.getWidth() + " x " + maze.getHeight());
        }
        this.maze = maze;
        this.costs = costs;
        this.origin = origin;
    }

    /** Returns a file that holds this maze, not a copy of it, with no costs and its origin at (0, 0). */
    public static MapFile of(ChunkedMaze maze) {
        return new MapFile(maze, null, USUAL_ORIGIN);
    }

    /**
     * Reads a map: plain text, Moving AI, CSV, PNG, Tiled or {@code .karst}. The content tells which, whatever the file
     * is called.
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
        return MapFormats.readerOf(source).read(source, options);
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

    /**
     * Returns the same file with another maze.
     *
     * @throws IllegalArgumentException if the file has costs of another size; drop them first, with {@link #withCosts}
     */
    public MapFile withMaze(ChunkedMaze other) {
        return new MapFile(other, costs, origin);
    }

    /**
     * Returns the same file with these costs, not a copy of them, or with none if they are null.
     *
     * @throws IllegalArgumentException if they are not as large as the maze
     */
    public MapFile withCosts(@Nullable CostMap other) {
        return new MapFile(maze, other, origin);
    }

    /** Returns the same file with another origin. */
    public MapFile withOrigin(Cell other) {
        return new MapFile(maze, costs, other);
    }

    /**
     * Writes the map in the format that the extension names, whole or not at all: an old file of that name stays as it
     * was until the new one is on the disk.
     *
     * @return a phrase for each thing that the format does not keep, such as "the origin (-16, 0)"
     * @throws FormatException if the extension is none of {@link #writableExtensions}, or the map does not fit it
     * @throws IOException if the file cannot be written
     */
    public List<String> write(Path path) throws IOException {
        MapWriter writer = MapFormats.writerOf(path);
        writer.check(maze, path);
        WholeFile.write(path, out -> writer.write(this, out));
        return writer.losses(this);
    }
}
