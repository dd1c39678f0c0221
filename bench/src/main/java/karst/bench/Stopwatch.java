package karst.bench;

import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Times a benchmark with JMH, the same way for Karst and for every peer. */
enum Stopwatch {
    /** A JVM of its own, two rounds of a second or more to warm up, and three to measure. */
    CAREFUL(1, 2, 3, TimeValue.seconds(1)),

    /** One cold round, which shows only that a benchmark works. */
    BRIEF(0, 0, 1, TimeValue.milliseconds(10));

    private final int forks;
    private final int warmups;
    private final int rounds;

    @SuppressWarnings("ImmutableEnumChecker") // It is immutable, though not marked so.
    private final TimeValue round;

    Stopwatch(int forks, int warmups, int rounds, TimeValue round) {
        this.forks = forks;
        this.warmups = warmups;
        this.rounds = rounds;
        this.round = round;
    }

    /** Returns the median round's microseconds per operation, for a class that has one benchmark method. */
    double microseconds(Class<?> benchmark, Map<String, String> parameters) throws RunnerException {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(benchmark.getName())
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.MICROSECONDS)
                .forks(forks)
                .jvmArgs("-Xms1g", "-Xmx1g")
                .warmupIterations(warmups)
                .warmupTime(round)
                .measurementIterations(rounds)
                .measurementTime(round)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        parameters.forEach(options::param);
        return new Runner(options.build())
                .runSingle()
                .getPrimaryResult()
                .getStatistics()
                .getPercentile(50);
    }
}
