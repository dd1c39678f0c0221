package karst.actors.runtime;

import info.gridworld.grid.Grid;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The inputs of a run, beside its seed.
 *
 * @param parameters the values that the program may read, by name, as they were typed
 * @param map if there is one, makes the grid that takes the place of a world's own, and moves the occupants over
 */
public record RunSetup(
        Map<String, String> parameters, @Nullable UnaryOperator<Grid<?>> map) {
    /** No parameters, and no map. */
    public static final RunSetup NONE = new RunSetup(Map.of(), null);

    /** Returns the same with other parameters. */
    public RunSetup withParameters(Map<String, String> others) {
        return new RunSetup(others, map);
    }
}
