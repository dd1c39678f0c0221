package karst.path.query;

import java.util.function.Function;
import karst.maze.Cell;
import karst.memory.ledger.Ledger;
import karst.path.grid.CellList;
import karst.path.grid.SearchAlgorithm;
import karst.path.grid.StepGraph;
import karst.path.weighted.FloodSearch;

/** Runs the searches of one {@link Query}: holds its algorithm and that one's memory, and counts the work. */
final class SearchRunner {
    /** What became of the search for the present targets. */
    enum Progress {
        NOT_BEGUN,
        RUNNING,
        FAILED,
        OUT_OF_MEMORY
    }

    private final StepGraph graph;
    private final Ledger.Reservation memory;
    private final long mostBytes;
    private Function<StepGraph, SearchAlgorithm> algorithms;
    private SearchAlgorithm algorithm;
    private Progress progress = Progress.NOT_BEGUN;

    // The cells that all its searches have expanded, and those that the past ones queued.
    private long expanded;
    private long reachedBefore;

    SearchRunner(QuerySettings settings, StepGraph graph, Function<StepGraph, SearchAlgorithm> algorithms) {
        this.graph = graph;
        this.memory = Ledger.reserve(settings.memory());
        this.mostBytes = settings.mostBytes();
        this.algorithms = algorithms;
        this.algorithm = algorithms.apply(graph);
    }

    SearchAlgorithm algorithm() {
        return algorithm;
    }

    Progress progress() {
        return progress;
    }

    Ledger.Reservation memory() {
        return memory;
    }

    long expanded() {
        return expanded;
    }

    long reached() {
        return reachedBefore + (progress == Progress.RUNNING || progress == Progress.FAILED ? algorithm.reached() : 0);
    }

    void begin(Cell start, CellList targets) {
        progress = Progress.RUNNING;
        algorithm.begin(start, targets);
    }

    /** Begins a {@link FloodSearch}, which stands in for the algorithm until that is dropped. */
    void beginFlood(Cell start, CellList goals) {
        drop();
        algorithm = new FloodSearch(graph);
        begin(start, goals);
    }

    boolean isFlooding() {
        return algorithm instanceof FloodSearch;
    }

    /** Expands up to so many cells, and returns how many. */
    int advance(int steps) {
        int taken = algorithm.advance(steps);
        expanded += taken;
        return taken;
    }

    /** Reserves what the search may need, and tells whether it could. If not, the search is dropped. */
    boolean makeRoom() {
        boolean hasRoom = algorithm.bytes() <= mostBytes && memory.growTo(algorithm.bytes());
        if (!hasRoom) {
            drop();
            progress = Progress.OUT_OF_MEMORY;
        }
        return hasRoom;
    }

    void fail() {
        progress = Progress.FAILED;
    }

    /** Leaves the search, but keeps its memory for the next. */
    void leave() {
        reachedBefore = reached();
        progress = Progress.NOT_BEGUN;
    }

    /** Leaves the search, and goes on with another algorithm. */
    void switchTo(Function<StepGraph, SearchAlgorithm> others) {
        algorithms = others;
        drop();
    }

    void drop() {
        leave();
        algorithm = algorithms.apply(graph);
        memory.release();
    }
}
