package karst.runner.headless;

import java.time.Duration;
import java.util.Map;
import karst.actors.runtime.RunSetup;

/**
 * All that decides a run without a window, besides its program.
 *
 * @param setup its parameters and map
 * @param seed of its random choices
 * @param steps how many to take
 * @param timeout for main, and for each step
 */
public record RunSettings(RunSetup setup, long seed, long steps, Duration timeout) {
    /** Returns the settings of another run of the same experiment. */
    public RunSettings with(long otherSeed, Map<String, String> parameters) {
        return new RunSettings(setup.withParameters(parameters), otherSeed, steps, timeout);
    }
}
