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
@SuppressWarnings("ImmutableEnumChecker") // Rounds are immutable, though not marked so.
public enum JmhRunner {
    /** A JVM of its own, two rounds of a second or more to warm up, and three of 0.4 seconds or more to measure. */
    CAREFUL(1, 1, new Rounds(2, 1_000), new Rounds(3, 400)),
    /**
     * A JVM of its own, four rounds of a second or more to warm up, and three to measure: much code compiles slowly.
     */
    LONG(1, 1, new Rounds(4, 1_000), new Rounds(3, 1_000)),
    /** A JVM of its own, five rounds of a fifth of a second or more to warm up, and five to measure. */
    SHORT(1, 3, new Rounds(5, 200), new Rounds(5, 200)),
    /** A JVM of its own, four rounds of 0.4 seconds or more to warm up, and three to measure. */
    MIDDLING(1, 3, new Rounds(4, 400), new Rounds(3, 400)),
    /** A JVM of its own, three rounds of a fifth of a second or more to warm up, and three to measure. */
    ROUGH(1, 1, new Rounds(3, 200), new Rounds(3, 200)),
    /** A JVM of its own and one round, for work that takes seconds and has warmed itself up. */
    SINGLE(1, 3, new Rounds(0, 0), new Rounds(1, 300)),
    /** The first call in a JVM of its own. */
    COLD(1, 3, new Rounds(0, 0), new Rounds(1, 0)),
    /** One cold round, which shows only that a benchmark works. */
    BRIEF(0, 1, new Rounds(0, 0), new Rounds(1, 10));

    private final int forks;
    private final int gigabytes;
    private final Rounds warmUp;
    private final Rounds measured;

    private record Rounds(int count, int millis) {}

    JmhRunner(int forks, int gigabytes, Rounds warmUp, Rounds measured) {
        this.forks = forks;
        this.gigabytes = gigabytes;
        this.warmUp = warmUp;
        this.measured = measured;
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
                .warmupIterations(warmUp.count())
                .warmupTime(TimeValue.milliseconds(warmUp.millis()))
                .measurementIterations(measured.count())
                .measurementTime(TimeValue.milliseconds(measured.millis()))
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
