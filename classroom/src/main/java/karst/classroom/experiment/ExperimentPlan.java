package karst.classroom.experiment;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import karst.classroom.batch.Batch;
import karst.classroom.batch.BatchRequest;
import karst.runner.headless.RunSettings;
import karst.runner.parameters.ParameterSweep;
import karst.text.Refusal;

/**
 * The runs of an experiment, numbered from 0. Each combination in turn gets the same consecutive seeds.
 *
 * @param request what all runs have in common
 * @param repeats how many runs each combination has
 */
public record ExperimentPlan(BatchRequest request, long repeats) {
    private static final long MOST_RUNS = 1_000_000_000;

    /** Refuses too many runs, and an output that is no CSV file. */
    public ExperimentPlan {
        if (repeats < 1 || repeats > MOST_RUNS) {
            throw new Refusal("--runs " + repeats + " is not from 1 to " + MOST_RUNS);
        }
        if (repeats * request.parameters().combinations() > MOST_RUNS) {
            throw new Refusal("--runs " + repeats + " for each of "
                    + request.parameters().combinations() + " combinations makes more than " + MOST_RUNS + " runs");
        }
        Batch.checkSeeds(request.settings().seed(), repeats);
        if (request.output() != null && !isCsv(request.output())) {
            throw new Refusal("-o " + request.output() + " does not end in .csv, as the file of an experiment must");
        }
    }

    /** Tells whether a file is named as an experiment's output is. */
    public static boolean isCsv(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".csv");
    }

    ParameterSweep sweep() {
        return request.parameters();
    }

    long runs() {
        return repeats * sweep().combinations();
    }

    long seedOf(long run) {
        return request.settings().seed() + run % repeats;
    }

    int combinationOf(long run) {
        return (int) (run / repeats);
    }

    Map<String, String> parametersOf(long run) {
        return sweep().combination(combinationOf(run));
    }

    RunSettings settingsOf(long run) {
        return request.settings().with(seedOf(run), parametersOf(run));
    }

    /** Returns the options that repeat a run by itself. */
    String optionsOf(long run) {
        return "--seed " + seedOf(run)
                + parametersOf(run).entrySet().stream()
                        .map(parameter -> " --set " + parameter.getKey() + "=" + parameter.getValue())
                        .collect(Collectors.joining());
    }
}
