package karst.app.headless;

import java.nio.file.Path;
import java.time.Duration;
import karst.actors.runtime.RunSetup;
import karst.console.Format;
import org.jspecify.annotations.Nullable;

/**
 * What {@code karst run --steps} was asked, whether it is for one run, an experiment or a class.
 *
 * @param source the program's file or folder
 * @param main the class to start from, if one was named
 * @param setup what each run is given
 * @param seed of the first run
 * @param steps in each run
 * @param timeout for main, and for each step
 * @param threads how many runs may go on at once
 * @param format how to print the result, if that was said
 * @param output the file for the result, if one was named
 */
public record Request(
        Path source,
        @Nullable String main,
        RunSetup setup,
        long seed,
        long steps,
        Duration timeout,
        int threads,
        @Nullable Format format,
        @Nullable Path output) {}
