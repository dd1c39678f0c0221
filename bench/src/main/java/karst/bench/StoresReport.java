package karst.bench;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import karst.maze.FloorPlan;
import org.openjdk.jmh.runner.RunnerException;

/**
 * Weighs each {@link StoreKind} of each workload, checks its answers, runs {@link StoreBenchmark}, and prints the
 * table.
 */
final class StoresReport {
    private StoresReport() {}

    static void print(boolean brief, JmhRunner runner, PrintWriter out) throws RunnerException {
        out.println("| Work | Store | Bytes per cell | Random read, ns | Times Karst's |"
                + " Read on a walk, ns | Times Karst's |");
        out.println("|---|---|--:|--:|--:|--:|--:|");
        for (StoreWorkload workload : brief ? List.of(StoreWorkload.FILL) : List.of(StoreWorkload.values())) {
            print(workload, runner, out);
        }
    }

    private static void print(StoreWorkload workload, JmhRunner runner, PrintWriter out) throws RunnerException {
        int cells = workload.count();
        FloorPlan karst = StoreKind.CHUNKED.hold(workload);
        double karstRandom = nanoseconds(workload, StoreKind.CHUNKED, false, runner);
        double karstWalk = nanoseconds(workload, StoreKind.CHUNKED, true, runner);
        for (StoreKind kind : Stream.of(StoreKind.values())
                .filter(each -> each.canHold(workload))
                .toList()) {
            long bytes = weigh(workload, kind, karst);
            boolean isKarst = kind == StoreKind.CHUNKED;
            double random = isKarst ? karstRandom : nanoseconds(workload, kind, false, runner);
            double walk = isKarst ? karstWalk : nanoseconds(workload, kind, true, runner);
            out.printf(
                    Locale.ROOT,
                    "| %s | %s | %s | %,.1f | %,.2f | %,.1f | %,.2f |%n",
                    isKarst ? workload.description() : "",
                    kind.description(),
                    cells == 0
                            ? String.format(Locale.ROOT, "%,d in all", bytes)
                            : String.format(Locale.ROOT, "%.3f", (double) bytes / cells),
                    random,
                    random / karstRandom,
                    walk,
                    walk / karstWalk);
        }
    }

    /** Returns how much the heap grows by, once the store is seen to give the answers that Karst's does. */
    private static long weigh(StoreWorkload workload, StoreKind kind, FloorPlan karst) {
        int[] reads = workload.reads(kind.reads(), false);
        long before = HeapMeter.liveBytes();
        FloorPlan store = kind.hold(workload);
        long bytes = HeapMeter.liveBytes() - before;
        for (int at = 0; at < reads.length; at += 2) {
            if (store.isOpen(reads[at], reads[at + 1]) != karst.isOpen(reads[at], reads[at + 1])) {
                throw new IllegalStateException(kind + " disagrees about " + workload.description());
            }
        }
        return bytes;
    }

    private static double nanoseconds(StoreWorkload workload, StoreKind kind, boolean walking, JmhRunner runner)
            throws RunnerException {
        Map<String, String> parameters =
                Map.of("workload", workload.name(), "kind", kind.name(), "walking", String.valueOf(walking));
        JmhRunner chosen = kind.isContender() || runner == JmhRunner.BRIEF ? runner : JmhRunner.ROUGH;
        return 1_000 * chosen.microseconds(StoreBenchmark.class, parameters) / kind.reads();
    }
}
