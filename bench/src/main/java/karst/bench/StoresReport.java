package karst.bench;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import karst.maze.FloorPlan;
import org.openjdk.jmh.runner.RunnerException;

/** Weighs each {@link Holder} of each stock, checks its answers, runs {@link StoreBenchmark}, and prints the table. */
final class StoresReport {
    private StoresReport() {}

    static void print(boolean brief, Stopwatch stopwatch, PrintWriter out) throws RunnerException {
        out.println("| Work | Store | Bytes per cell | Random read, ns | Times Karst's |"
                + " Read on a walk, ns | Times Karst's |");
        out.println("|---|---|--:|--:|--:|--:|--:|");
        for (Stock stock : brief ? List.of(Stock.FILL) : List.of(Stock.values())) {
            print(stock, stopwatch, out);
        }
    }

    private static void print(Stock stock, Stopwatch stopwatch, PrintWriter out) throws RunnerException {
        int cells = stock.count();
        FloorPlan karst = Holder.CHUNKED.hold(stock);
        double karstRandom = nanoseconds(stock, Holder.CHUNKED, false, stopwatch);
        double karstWalk = nanoseconds(stock, Holder.CHUNKED, true, stopwatch);
        for (Holder holder :
                Stream.of(Holder.values()).filter(each -> each.canHold(stock)).toList()) {
            long bytes = weigh(stock, holder, karst);
            boolean isKarst = holder == Holder.CHUNKED;
            double random = isKarst ? karstRandom : nanoseconds(stock, holder, false, stopwatch);
            double walk = isKarst ? karstWalk : nanoseconds(stock, holder, true, stopwatch);
            out.printf(
                    Locale.ROOT,
                    "| %s | %s | %s | %,.1f | %,.2f | %,.1f | %,.2f |%n",
                    isKarst ? stock.description() : "",
                    holder.description(),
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
    private static long weigh(Stock stock, Holder holder, FloorPlan karst) {
        int[] reads = stock.reads(holder.reads(), false);
        long before = Heap.liveBytes();
        FloorPlan store = holder.hold(stock);
        long bytes = Heap.liveBytes() - before;
        for (int at = 0; at < reads.length; at += 2) {
            if (store.isOpen(reads[at], reads[at + 1]) != karst.isOpen(reads[at], reads[at + 1])) {
                throw new IllegalStateException(holder + " disagrees about " + stock.description());
            }
        }
        return bytes;
    }

    private static double nanoseconds(Stock stock, Holder holder, boolean walking, Stopwatch stopwatch)
            throws RunnerException {
        Map<String, String> parameters =
                Map.of("stock", stock.name(), "holder", holder.name(), "walking", String.valueOf(walking));
        Stopwatch chosen = holder.isContender() || stopwatch == Stopwatch.BRIEF ? stopwatch : Stopwatch.ROUGH;
        return 1_000 * chosen.microseconds(StoreBenchmark.class, parameters) / holder.reads();
    }
}
