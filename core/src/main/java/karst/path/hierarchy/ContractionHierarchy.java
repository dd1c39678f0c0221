package karst.path.hierarchy;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import karst.memory.MemoryBudget;
import karst.memory.ledger.Ledger;
import karst.path.grid.BitBoard;
import karst.path.grid.Schedule;
import karst.path.grid.StepGraph;
import karst.path.step.LinkTable;
import org.jspecify.annotations.Nullable;

/**
 * A customizable contraction hierarchy (Dibbelt, Strasser and Wagner, 2014). Its shape follows the walls and links as
 * they were when it was built, and its weights follow every edit. While a cell is open that was not, or there is a link
 * that it has no arc for, it cannot serve.
 *
 * <p>Threads share it without a lock. After an edit, one at a time claims it and repairs it for a while. The others do
 * not wait, and none reads it until the repair has ended.
 */
public final class ContractionHierarchy {
    private static final int MOST_VERTICES = 1 << 22;

    /** What building takes beside the tree. Even a maze of corridors then takes more for its weights. */
    private static final int SCRATCH_PER_VERTEX = 100;

    /** Which reading of the graph the weights are right for, and whether they hold all its edges. */
    private record Reading(long number, long version, LinkTable links, boolean isWhole) {}

    final EliminationTree tree;
    final EdgeWeights edges;
    private final StepGraph graph;
    private final Ledger.Reservation memory;
    private final Schedule schedule = new Schedule();
    private final EditReader reader;
    private final AtomicBoolean claimed = new AtomicBoolean();
    private volatile long readingsBegun;
    private volatile @Nullable Reading reading;

    private ContractionHierarchy(StepGraph graph, EliminationTree tree, Ledger.Reservation memory) {
        this.graph = graph;
        this.tree = tree;
        this.memory = memory;
        this.edges = new EdgeWeights(tree.vertices, graph.rule());
        this.reader = new EditReader(graph, tree, edges, schedule);
    }

    /**
     * Schedules the building of one, which is handed over unless the maze is too large for that or for the budget.
     *
     * @param graph for this alone to use, with no costs that are computed
     */
    public static void build(
            StepGraph graph, MemoryBudget budget, Schedule schedule, Consumer<ContractionHierarchy> taker) {
        Ledger.Reservation memory = Ledger.reserve(budget);
        long cells = graph.ground().cellCount();
        if (cells > BitBoard.MOST_CELLS || !memory.growTo(cells / 2)) {
            return;
        }
        BitBoard board = new BitBoard(graph.ground(), schedule);
        schedule.once(() -> {
            long needed = board.openCount() * (SCRATCH_PER_VERTEX + EliminationTree.BYTES_PER_VERTEX);
            if (board.openCount() > MOST_VERTICES || !memory.growTo(cells / 2 + needed)) {
                memory.release();
                return;
            }
            EliminationTree tree = new EliminationTree(new Vertices(board, schedule));
            schedule.once(() -> dissect(graph, tree, schedule));
            schedule.once(() -> {
                memory.release();
                if (!tree.isTooDeep() && memory.growTo(tree.bytes())) {
                    ContractionHierarchy built = new ContractionHierarchy(graph, tree, memory);
                    built.catchUpIn(schedule);
                    schedule.once(() -> taker.accept(built));
                }
            });
        });
    }

    private static void dissect(StepGraph graph, EliminationTree tree, Schedule schedule) {
        AdjacencyLists lists = new AdjacencyLists(tree.vertices, graph.rule(), graph.links(), schedule);
        schedule.once(() -> new NestedDissection(lists, tree, schedule).begin());
    }

    /** Tells whether it gives cheapest routes in the maze as it is now. */
    public boolean canServe() {
        Reading known = reading;
        return known != null && known.isWhole() && isCurrent(known);
    }

    /** Tells whether it held every edge of the maze when it last caught up. If not, only building it again helps. */
    public boolean wasWhole() {
        Reading known = reading;
        return known != null && known.isWhole();
    }

    /** Catches up with edits for about so many steps, unless another thread is at it. Returns how many it took. */
    public int catchUp(int steps) {
        Reading known = reading;
        if ((known != null && isCurrent(known)) || !claimed.compareAndSet(false, true)) {
            return 0;
        }
        try {
            int spent = 0;
            while (spent < steps && (!schedule.isDone() || reader.hasNews())) {
                if (schedule.isDone()) {
                    beginReading();
                }
                spent += Math.max(1, schedule.advance(steps - spent));
            }
            return spent;
        } finally {
            claimed.set(false);
        }
    }

    /** Puts the catching up with the edits so far on another schedule. Later edits do not hold that up. */
    public void catchUpIn(Schedule other) {
        long begun = readingsBegun;
        other.repeat(() -> {
            other.spend((long) catchUp(Schedule.STEPS_PER_ROUND) * Schedule.WORK_PER_STEP);
            Reading known = reading;
            return known == null || (known.number() <= begun && !isCurrent(known));
        });
    }

    /** Gives its memory back to the budget. The caller must drop it. */
    public void release() {
        memory.release();
    }

    private void beginReading() {
        long version = graph.version();
        long number = readingsBegun + 1;
        readingsBegun = number;
        reader.begin();
        LinkTable links = edges.links();
        schedule.once(() -> reading = new Reading(number, version, links, reader.fitsTheTree()));
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isCurrent(Reading known) {
        return known.version() == graph.version() && known.links() == graph.links();
    }
}
