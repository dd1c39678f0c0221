package karst.app.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import karst.classroom.experiment.ExperimentPlan;
import karst.runner.parameters.ParameterSweep;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --runs} and {@code --set}, which make an experiment of {@code karst run}. */
final class ExperimentOptions {

    @Option(
            names = "--runs",
            paramLabel = "N",
            description = "With --steps, run it N times from consecutive seeds, and count each class at every step."
                    + " With --each, grade on N seeds.")
    private @Nullable Long runs;

    @Option(
            names = "--set",
            paramLabel = "NAME=VALUE,...",
            description = "Set a parameter that the program reads. With several values, run every combination.")
    private List<String> settings = new ArrayList<>();

    /** Tells whether these options, or the name of the output, ask for an experiment rather than a single run. */
    boolean isExperiment(@Nullable Path output) {
        return parameters().combinations() > 1 || runs != null || (output != null && ExperimentPlan.isCsv(output));
    }

    ParameterSweep parameters() {
        return new ParameterSweep(settings);
    }

    /** Returns how many runs each combination of parameters gets. */
    long repeats() {
        return runs == null ? 1 : runs;
    }
}
