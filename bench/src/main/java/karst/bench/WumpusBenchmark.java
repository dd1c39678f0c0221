package karst.bench;

import karst.wumpus.games.Dealer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The logic agent on one thread. One operation deals a game and plays it, and no seed comes twice. */
@State(Scope.Benchmark)
public class WumpusBenchmark {
    @Param
    public WumpusWorkload workload;

    private Dealer dealer;
    private long seed;

    @Setup
    public void chooseDealer() {
        dealer = workload.dealer();
    }

    @Benchmark
    public int play() {
        return WumpusWorkload.playOut(dealer.deal(++seed)).score();
    }
}
