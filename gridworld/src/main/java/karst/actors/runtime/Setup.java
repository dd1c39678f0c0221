package karst.actors.runtime;

import java.util.Map;
import karst.maze.ChunkedMaze;
import org.jspecify.annotations.Nullable;

/**
 * What a run is given from outside, beside its seed.
 *
 * @param parameters the values that the program may read, by name, as they were typed
 * @param map takes the place of each world's own grid, if there is one. It is copied, and never written
 */
public record Setup(
        Map<String, String> parameters, @Nullable ChunkedMaze map) {
    /** No parameters, and no map. */
    public static final Setup NONE = new Setup(Map.of(), null);

    /** Returns the same with other parameters. */
    public Setup withParameters(Map<String, String> others) {
        return new Setup(others, map);
    }
}
