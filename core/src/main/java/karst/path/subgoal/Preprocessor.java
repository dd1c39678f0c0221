package karst.path.subgoal;

import java.util.function.Consumer;
import java.util.function.Supplier;
import karst.memory.MemoryBudget;
import karst.memory.ledger.Ledger;
import karst.path.grid.BitBoard;
import karst.path.grid.ClearanceView;
import karst.path.grid.Schedule;
import karst.path.step.Neighborhood;
import org.jspecify.annotations.Nullable;

/** Builds one {@link Preprocessing}, and chooses its parts by the memory that there is. */
final class Preprocessor {
    /** While width and height add up to no more, a cell fits 32 bits, and a jump is at most half the longest link. */
    private static final int MOST_SIDES = 28_000;

    // What building takes at its height.
    private static final int BYTES_PER_CELL = 9;
    private static final int BYTES_PER_CORNER = 200;
    private static final int BYTES_PER_LINK = 24;
    private static final int BYTES_PER_ENTRY = 40;

    // What is kept.
    private static final int KEPT_PER_CELL = 5;
    private static final int KEPT_PER_CORNER = 16;
    private static final int KEPT_PER_ENTRY = 12;

    // These keep what is built within 100 bytes for each open cell.
    private static final int ENTRIES_PER_OPEN_CELL = 6;
    private static final int DISTANCES_PER_OPEN_CELL = 12;

    /** Bounds the time to make labels, each entry of which follows all the links of a corner. */
    private static final int LINKS_FOLLOWED_PER_OPEN_CELL = 200;

    /** Bounds the time to contract a graph, in the units of a {@link Schedule}. */
    private static final int CONTRACTION_WORK_PER_OPEN_CELL = 5_000;

    private static final int SHORTEST_LIKELY_LABEL = 24;
    private static final int FEWEST_LANDMARKS = 8;
    private static final int MOST_LANDMARKS = 32;

    private final BitBoard board;
    private final Neighborhood moves;
    private final MemoryBudget budget;
    private final Ledger.Reservation scratch;
    private final Schedule schedule;
    private final Subgoals corners;

    /** What the budget has left for links and labels. */
    private long room;

    private @Nullable HubLabels labels;

    Preprocessor(
            BitBoard board, Neighborhood moves, MemoryBudget budget, Ledger.Reservation scratch, Schedule schedule) {
        this.board = board;
        this.moves = moves;
        this.budget = budget;
        this.scratch = scratch;
        this.schedule = schedule;
        this.corners = new Subgoals(board, schedule);
    }

    /** Reserves what any maze of a size takes, and tells whether it is small enough. */
    static boolean makeRoom(ClearanceView ground, Ledger.Reservation scratch) {
        return ground.cellCount() <= BitBoard.MOST_CELLS
                && ground.width() + ground.height() <= MOST_SIDES
                && scratch.growTo(ground.cellCount() * BYTES_PER_CELL);
    }

    void begin(Consumer<Preprocessing> taker) {
        schedule.once(() -> {
            long needed = cells() * BYTES_PER_CELL + (long) corners.count() * BYTES_PER_CORNER;
            if (corners.count() > PackedEdges.MOST_CORNERS || !scratch.growTo(needed)) {
                return;
            }
            // It makes do with what is left, but asks for all that it could use, which frees what dropped finders hold.
            long wanted = needed + board.openCount() * ENTRIES_PER_OPEN_CELL * BYTES_PER_ENTRY;
            scratch.growTo(Math.min(budget.bytes(), wanted));
            room = budget.bytes() - (budget.reservedBytes() - scratch.bytes()) - needed;
            SubgoalGraphBuilder.link(board, corners, moves, room / 2 / BYTES_PER_LINK, schedule, graph -> {
                tryLabels(graph);
                schedule.once(() -> finish(graph, taker));
            });
        });
    }

    private void tryLabels(SubgoalGraph graph) {
        long degree = 1 + graph.links().length / (1L + graph.size());
        long mostEntries = Math.min(
                board.openCount() * Math.min(ENTRIES_PER_OPEN_CELL * degree, LINKS_FOLLOWED_PER_OPEN_CELL) / degree,
                room / 2 / BYTES_PER_ENTRY);
        if (mostEntries >= Math.min((long) graph.size() * SHORTEST_LIKELY_LABEL, 4L * graph.links().length)) {
            PrunedLabeling.label(graph, mostEntries, schedule, made -> labels = made);
        }
    }

    private void finish(SubgoalGraph graph, Consumer<Preprocessing> taker) {
        HubLabels hubs = labels;
        Subgoals subgoals = corners;
        if (hubs != null) {
            handOver(() -> new HubLabelQuery(subgoals, hubs), (long) hubs.entries().length * KEPT_PER_ENTRY, taker);
            return;
        }
        CoreContraction.contract(graph, board.openCount() * CONTRACTION_WORK_PER_OPEN_CELL, schedule, contracted -> {
            SubgoalGraph core = contracted.core();
            long affordable = board.openCount() * DISTANCES_PER_OPEN_CELL / core.size() / 4 * 4;
            int count = (int) Math.max(FEWEST_LANDMARKS, Math.min(affordable, MOST_LANDMARKS));
            Landmarks landmarks = new Landmarks(core, count, schedule);
            long bytes = contracted.bytes() + (long) count * core.size() * Integer.BYTES;
            handOver(() -> new CoreQuery(contracted, landmarks), bytes, taker);
        });
    }

    private void handOver(Supplier<SubgoalQuery> queries, long queryBytes, Consumer<Preprocessing> taker) {
        JumpDistanceTable runs = SubgoalConnector.tableOf(board, moves, schedule);
        schedule.once(() -> {
            scratch.release();
            Ledger.Reservation memory = Ledger.reserve(budget);
            if (memory.growTo(cells() * KEPT_PER_CELL + (long) corners.count() * KEPT_PER_CORNER + queryBytes)) {
                taker.accept(new Preprocessing(corners, runs, labels, queries, board, memory));
            }
        });
    }

    private long cells() {
        return (long) board.width * board.height;
    }
}
