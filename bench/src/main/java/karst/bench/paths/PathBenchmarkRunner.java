package karst.bench.paths;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import karst.bench.JmhRunner;
import org.openjdk.jmh.runner.RunnerException;

/** Runs the benchmarks of this package. A figure that several tables need is measured once. */
final class PathBenchmarkRunner {
    private static final int WARM_UP_MILLIS = 500;

    private final boolean brief;
    private final Map<Trial, Double> measured = new HashMap<>();
    private final Map<Work, Integer> queryCounts = new HashMap<>();

    private record Trial(Library library, QueryKind task, Path map, int threads) {}

    private record Work(QueryKind task, Path map) {}

    PathBenchmarkRunner(boolean brief) {
        this.brief = brief;
    }

    /** Returns microseconds per query. */
    double query(Library library, QueryKind task, Path map) throws IOException, RunnerException {
        return query(library, task, map, 1);
    }

    /** Returns the microseconds that pass for each query answered, when several threads share a solver. */
    double query(Library library, QueryKind task, Path map, int threads) throws IOException, RunnerException {
        Trial trial = new Trial(library, task, map, threads);
        Double time = measured.get(trial);
        if (time == null) {
            Map<String, String> parameters = Map.of(
                    "library", library.name(),
                    "task", task.name(),
                    "map", map.toString(),
                    "warmUpMillis", String.valueOf(library.isSlow() && !brief ? WARM_UP_MILLIS : 0));
            JmhRunner runner = unlessBrief(library.isSlow() ? JmhRunner.SINGLE : JmhRunner.SHORT);
            time = runner.microseconds(PathBenchmark.class, parameters, threads) / threads / queriesIn(task, map);
            measured.put(trial, time);
        }
        return time;
    }

    /** Returns the milliseconds that the first preparation in a JVM takes. */
    double preparation(QueryKind task, Path map) throws RunnerException {
        return unlessBrief(JmhRunner.COLD)
                        .microseconds(PrepareBenchmark.class, Map.of("task", task.name(), "map", map.toString()))
                / 1e3;
    }

    /** Returns the milliseconds that a long route takes. */
    double route(Library library, GiantWorkload world, boolean cropped, int steps) throws RunnerException {
        Map<String, String> parameters = Map.of(
                "library", library.name(),
                "world", world.name(),
                "cropped", String.valueOf(cropped),
                "steps", String.valueOf(steps));
        return unlessBrief(JmhRunner.SHORT).microseconds(GiantBenchmark.class, parameters) / 1e3;
    }

    /** Returns the microseconds that a movement range takes in a map of some side. */
    double range(int side) throws RunnerException {
        return unlessBrief(JmhRunner.SHORT).microseconds(RangeBenchmark.class, Map.of("side", String.valueOf(side)))
                / RangeBenchmark.STARTS;
    }

    /** Counts each work once, since making it may mean answering it. */
    private int queriesIn(QueryKind task, Path map) throws IOException {
        Work work = new Work(task, map);
        Integer count = queryCounts.get(work);
        if (count == null) {
            count = task.on(map).queries().size();
            queryCounts.put(work, count);
        }
        return count;
    }

    private JmhRunner unlessBrief(JmhRunner runner) {
        return brief ? JmhRunner.BRIEF : runner;
    }
}
