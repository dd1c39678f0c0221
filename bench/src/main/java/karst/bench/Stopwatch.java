package karst.bench;

import java.util.ArrayList;
import java.util.List;

/** Times single events in this JVM, in microseconds. */
public final class Stopwatch {
    private Stopwatch() {}

    public static double time(Runnable event) {
        long start = System.nanoTime();
        event.run();
        return (System.nanoTime() - start) / 1e3;
    }

    /** Returns the median of so many runs, after as many to warm up. */
    public static double median(int count, Runnable event) {
        List<Double> times = new ArrayList<>();
        for (int round = 0; round < 2 * count; round++) {
            times.add(time(event));
        }
        return MarkdownTable.median(times.subList(count, times.size()));
    }
}
