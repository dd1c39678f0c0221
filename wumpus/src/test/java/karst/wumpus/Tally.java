package karst.wumpus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Counts outcomes and compares them with their probabilities. */
public final class Tally<T> {
    /** A true probability is missed by so many standard deviations about once in 150,000 tries. */
    private static final double DEVIATIONS = 4.5;

    private final Map<T, Integer> counts = new HashMap<>();
    private final int trials;

    /** Runs a trial for each seed from 0. */
    public Tally(int trials, IntFunction<T> trial) {
        this.trials = trials;
        IntStream.range(0, trials).forEach(seed -> counts.merge(trial.apply(seed), 1, Integer::sum));
    }

    /** Asserts an outcome's probability. */
    public Tally<T> hasShare(T outcome, double probability) {
        double deviation = Math.sqrt(probability * (1 - probability) / trials);
        assertThat(counts.getOrDefault(outcome, 0) / (double) trials)
                .as("share of %s", outcome)
                .isCloseTo(probability, within(DEVIATIONS * deviation));
        return this;
    }

    /** Asserts that just these outcomes occur, each as often as the next. */
    public void isEvenOver(List<T> outcomes) {
        assertThat(counts.keySet()).containsExactlyInAnyOrderElementsOf(outcomes);
        outcomes.forEach(outcome -> hasShare(outcome, 1.0 / outcomes.size()));
    }
}
