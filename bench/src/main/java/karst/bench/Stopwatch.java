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
public enum Stopwatch {
    /** A JVM of its own, two rounds of a second or more to warm up, and three to measure. */
    CAREFUL(1, 1, 2, 3, TimeValue.seconds(1)),

    /** A JVM of its own, five rounds of a fifth of a second or more to warm up, and seven to measure. */
    SHORT(1, 3, 5, 7, TimeValue.milliseconds(200)),

    /** A JVM of its own, four rounds of 0.4 seconds or more to warm up, and three to measure. */
    MIDDLING(1, 3, 4, 3, TimeValue.milliseconds(400)),

    /** A JVM of its own and one round, for work that takes seconds and has warmed itself up. */
    SINGLE(1, 3, 0, 1, TimeValue.milliseconds(300)),

    /** The first call in a JVM of its own. */
    COLD(1, 3, 0, 1, TimeValue.NONE),

    /** One cold round, which shows only that a benchmark works. */
    BRIEF(0, 1, 0, 1, TimeValue.milliseconds(10));

    private final int forks;
    private final int gigabytes;
    private final int warmups;
    private final int rounds;

    @SuppressWarnings("ImmutableEnumChecker") // It is immutable, though not marked so.
    private final TimeValue round;

    Stopwatch(int forks, int gigabytes, int warmups, int rounds, TimeValue round) {
        this.forks = forks;
        this.gigabytes = gigabytes;
        this.warmups = warmups;
        this.rounds = rounds;
        this.round = round;
    }

    /** Returns the median round's microseconds per operation, for a class that has one benchmark method. */
    public double microseconds(Class<?> benchmark, Map<String, String> parameters) throws RunnerException {
        return microseconds(benchmark, parameters, 1);
    }

    /** Returns the same for an operation of one of several threads that all work at once. */
    public double microseconds(Class<?> benchmark, Map<String, String> parameters, int threads) throws RunnerException {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(benchmark.getName())
                .mode(this == COLD ? Mode.SingleShotTime : Mode.AverageTime)
                .threads(threads)
                .timeUnit(TimeUnit.MICROSECONDS)
                .forks(forks)
                .jvmArgs("-Xms1g", "-Xmx" + gigabytes + "g")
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
