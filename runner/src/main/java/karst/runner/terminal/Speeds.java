package karst.runner.terminal;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import karst.text.Texts;

/** The speeds that + and - choose among, as times from one step to the next. */
final class Speeds {
    static final Duration FIRST = Duration.ofMillis(500);

    private static final List<Duration> SLOWEST_FIRST =
            Stream.of(1_000, 500, 200, 100, 50, 20, 0).map(Duration::ofMillis).toList();

    private Speeds() {}

    static Duration faster(Duration delay) {
        return SLOWEST_FIRST.stream()
                .filter(other -> other.compareTo(delay) < 0)
                .findFirst()
                .orElse(delay);
    }

    static Duration slower(Duration delay) {
        return SLOWEST_FIRST.stream()
                .filter(other -> other.compareTo(delay) > 0)
                .min(Duration::compareTo)
                .orElse(delay);
    }

    static String describe(Duration delay) {
        return delay.isZero() ? "full speed" : Texts.rounded(1e9 / (double) delay.toNanos(), 1) + "/s";
    }
}
