package karst.formats;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import karst.maze.ChunkedMaze;

/**
 * A map format that can be written. {@link MapFormats} lists them. The default methods suit one that spells out every
 * cell and nothing else.
 */
interface MapWriter {

    /** Returns the extension that chooses this format, with its dot, in lower case. */
    String extension();

    /** Refuses a maze that the format cannot hold, before anything is written. */
    default void check(ChunkedMaze maze, Path path) throws FormatException {
        Limits.checkWritable(maze, 0, path);
    }

    /** Writes a map, and leaves the stream open. */
    void write(MapFile map, OutputStream out) throws IOException;

    /** Returns a phrase for each thing in a map that the format does not keep. */
    default List<String> losses(MapFile map) {
        List<String> losses = new ArrayList<>();
        if (!map.origin().equals(MapFile.USUAL_ORIGIN)) {
            losses.add("the origin " + map.origin());
        }
        if (map.maze().getBackground().isPresent()) {
            losses.add("the seed that the maze is computed from");
        }
        return List.copyOf(losses);
    }
}
