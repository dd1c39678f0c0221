package karst.app.experiment;

import java.util.Map;
import java.util.stream.Collectors;
import karst.app.batch.Batch;
import karst.app.headless.Request;
import karst.text.Refusal;

/**
 * The runs of an experiment, numbered from 0. Each combination in turn gets the same consecutive seeds.
 *
 * @param request what all runs have in common
 * @param sweep the combinations
 * @param repeats how many runs each has
 */
record Plan(Request request, Sweep sweep, long repeats) {
    private static final long MOST_RUNS = 1_000_000_000;

    Plan {
        if (repeats < 1 || repeats > MOST_RUNS) {
            throw new Refusal("--runs " + repeats + " is not from 1 to " + MOST_RUNS);
        }
        if (repeats * sweep.combinations() > MOST_RUNS) {
            throw new Refusal("--runs " + repeats + " for each of " + sweep.combinations()
                    + " combinations makes more than " + MOST_RUNS + " runs");
        }
        Batch.checkSeeds(request.seed(), repeats);
    }

    long runs() {
        return repeats * sweep.combinations();
    }

    long seedOf(long run) {
        return request.seed() + run % repeats;
    }

    int combinationOf(long run) {
        return (int) (run / repeats);
    }

    Map<String, String> parametersOf(long run) {
        return sweep.combination(combinationOf(run));
    }

    /** Returns the options that repeat a run by itself. */
    String optionsOf(long run) {
        return "--seed " + seedOf(run)
                + parametersOf(run).entrySet().stream()
                        .map(parameter -> " --set " + parameter.getKey() + "=" + parameter.getValue())
                        .collect(Collectors.joining());
    }
}
