package karst.bench;

import java.io.PrintWriter;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.LongStream;
import karst.wumpus.Game;
import karst.wumpus.Status;
import karst.wumpus.games.Dealer;
import org.openjdk.jmh.runner.RunnerException;

/** Runs {@link WumpusBenchmark} under each set of rules, and prints the table, with how well the agent plays. */
final class WumpusReport {
    private static final int GAMES_WHEN_BRIEF = 10;

    private static final int DEALS = 1_000;

    private WumpusReport() {}

    static void print(boolean brief, JmhRunner runner, PrintWriter out) throws RunnerException {
        out.println("| Rules | Games a second | Games scored | Won | Mean score |");
        out.println("|---|--:|--:|--:|--:|");
        for (WumpusWorkload workload : WumpusWorkload.values()) {
            double perSecond = 1e6 / runner.microseconds(WumpusBenchmark.class, Map.of("workload", workload.name()));
            int games = brief ? GAMES_WHEN_BRIEF : workload.gamesScored();
            Dealer dealer = workload.dealer();
            long won = 0;
            long total = 0;
            for (int seed = 1; seed <= games; seed++) {
                Game last = WumpusWorkload.playOut(dealer.deal(seed));
                won += last.status() == Status.WON ? 1 : 0;
                total += last.score();
            }
            out.printf(
                    Locale.ROOT,
                    "| %s | %,.0f | %,d | %.1f%% | %,.1f |%n",
                    workload.description(),
                    perSecond,
                    games,
                    100.0 * won / games,
                    (double) total / games);
        }
        Dealer hard = WumpusWorkload.PACK.dealer();
        List<Double> times = LongStream.range(0, brief ? GAMES_WHEN_BRIEF : DEALS)
                .mapToObj(seed -> Stopwatch.time(() -> hard.deal(seed)) / 1e3)
                .toList();
        out.printf(
                Locale.ROOT,
                "%nA hard pack is dealt in %.1f ms at the median, and %.1f at the longest.%n",
                MarkdownTable.median(times),
                Collections.max(times));
    }
}
