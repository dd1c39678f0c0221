package karst.classroom.batch;

import java.nio.file.Path;
import karst.console.Format;
import karst.runner.headless.RunSettings;
import karst.runner.parameters.ParameterSweep;
import org.jspecify.annotations.Nullable;

/**
 * What {@code karst run} was asked, for an experiment or for a class.
 *
 * @param source the program's file or folder
 * @param main the class to start from, if one was named
 * @param settings of the first run
 * @param parameters the values of {@code --set}
 * @param threads how many runs may go on at once
 * @param format how to print the result, if that was said
 * @param output the file for the result, if one was named
 */
public record BatchRequest(
        Path source,
        @Nullable String main,
        RunSettings settings,
        ParameterSweep parameters,
        int threads,
        @Nullable Format format,
        @Nullable Path output) {}
