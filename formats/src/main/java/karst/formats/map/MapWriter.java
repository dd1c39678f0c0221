package karst.formats.map;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import karst.formats.file.FileLimits;
import karst.formats.file.InvalidFileException;
import karst.maze.ChunkedMaze;
import karst.path.CostMap;

/** A map format that can be written. The default methods suit one that spells out every cell and nothing else. */
public interface MapWriter {

    /** Returns the extension that chooses this format, with its dot, in lower case. */
    String extension();

    /** Refuses a maze that the format cannot hold, before anything is written. */
    default void check(ChunkedMaze maze, Path path) throws InvalidFileException {
        FileLimits.checkWritable(maze, 0, path);
    }

    /** Writes a map, and leaves the stream open. */
    void write(MapData map, OutputStream out) throws IOException;

    /** Returns a phrase for each thing in a map that the format does not keep. */
    default List<String> losses(MapData map) {
        List<String> losses = new ArrayList<>();
        if (map.moves() != null) {
            losses.add("the moves (" + MoveNames.of(map.moves()) + ")");
        }
        if (map.costs() != null) {
            lossOfCosts(map.maze(), map.costs()).ifPresent(losses::add);
        }
        if (!map.origin().equals(MapData.DEFAULT_ORIGIN)) {
            losses.add("the origin " + map.origin());
        }
        if (map.maze().getBackground().isPresent()) {
            losses.add("the seed that the maze is computed from");
        }
        return List.copyOf(losses);
    }

    /** Tells whether water is written as water, rather than as walls. */
    default boolean keepsWater() {
        return false;
    }

    /** Returns a phrase for what the format does not keep of a maze's costs, if there is anything. */
    default Optional<String> lossOfCosts(ChunkedMaze maze, CostMap costs) {
        return costs.storedAreas().isEmpty() ? Optional.empty() : Optional.of("the terrain costs");
    }
}
