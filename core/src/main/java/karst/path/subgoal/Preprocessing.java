package karst.path.subgoal;

import java.util.function.Supplier;
import karst.memory.MemoryBudget;
import karst.path.grid.BitBoard;
import karst.path.grid.ClearanceView;
import karst.path.grid.ConnectedRegions;
import karst.path.grid.StepGraph;
import karst.path.step.Neighborhood;
import karst.path.step.StepRule;
import org.jspecify.annotations.Nullable;

/**
 * What preparing a finder builds for plain ground: the {@link Subgoals}, and a fast way to find distances between them.
 * That is {@link HubLabels} where they fit in memory, and else, as among noise, {@link Landmarks}. Immutable.
 *
 * @param graphQueries makes a query for each thread that needs one
 * @param memory holds its size in the budget for as long as it is kept
 */
public record Preprocessing(
        Subgoals corners,
        JumpDistanceTable runs,
        Supplier<SubgoalQuery> graphQueries,
        BitBoard board,
        MemoryBudget.Reservation memory) {
    private static final long MOST_CELLS = 1 << 26;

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
    private static final int LINKS_FOLLOWED_PER_OPEN_CELL = 90;

    private static final int SHORTEST_LIKELY_LABEL = 24;
    private static final int FEWEST_LANDMARKS = 8;
    private static final int MOST_LANDMARKS = 32;

    /** Tells whether a graph is plain ground with four or eight moves, and none of the other kinds of step. */
    public static boolean suits(StepGraph graph) {
        StepRule rule = graph.rule();
        return graph.isUnweighted()
                && (rule.moves() == Neighborhood.FOUR || rule.moves() == Neighborhood.EIGHT)
                && !rule.cutsCorners()
                && !rule.wraps()
                && graph.links().isEmpty();
    }

    /** Prepares a maze, unless it is too large for that or the budget has too little left. */
    public static @Nullable Preprocessing of(ClearanceView ground, ConnectedRegions regions, MemoryBudget budget) {
        MemoryBudget.Reservation scratch = budget.reserve();
        try {
            boolean fits = ground.cellCount() <= MOST_CELLS
                    && ground.width() + ground.height() <= MOST_SIDES
                    && scratch.growTo(ground.cellCount() * BYTES_PER_CELL);
            return fits ? build(new BitBoard(ground), ground.rule().moves(), regions, budget, scratch) : null;
        } finally {
            scratch.release();
        }
    }

    private static @Nullable Preprocessing build(
            BitBoard board,
            Neighborhood moves,
            ConnectedRegions regions,
            MemoryBudget budget,
            MemoryBudget.Reservation scratch) {
        Subgoals corners = new Subgoals(board);
        long cells = (long) board.width * board.height;
        long needed = cells * BYTES_PER_CELL + (long) corners.count() * BYTES_PER_CORNER;
        if (corners.count() > PackedEdges.MOST_CORNERS || !scratch.growTo(needed)) {
            return null;
        }
        // It makes do with what is left, but asks for all that it could use, which frees what dropped finders hold.
        scratch.growTo(Math.min(budget.bytes(), needed + board.openCount() * ENTRIES_PER_OPEN_CELL * BYTES_PER_ENTRY));
        long room = budget.bytes() - (budget.reservedBytes() - scratch.bytes()) - needed;
        SubgoalGraph graph = SubgoalGraphBuilder.link(board, corners, moves, room / 2 / BYTES_PER_LINK);
        if (graph == null) {
            return null;
        }
        long degree = 1 + graph.links().length / (1L + graph.size());
        long mostEntries = Math.min(
                board.openCount() * Math.min(ENTRIES_PER_OPEN_CELL * degree, LINKS_FOLLOWED_PER_OPEN_CELL) / degree,
                room / 2 / BYTES_PER_ENTRY);
        long fewestEntries = Math.min((long) graph.size() * SHORTEST_LIKELY_LABEL, 4L * graph.links().length);
        HubLabels labels = mostEntries < fewestEntries ? null : PrunedLabeling.label(graph, mostEntries);
        Supplier<SubgoalQuery> graphQueries;
        long kept = cells * KEPT_PER_CELL + (long) corners.count() * KEPT_PER_CORNER;
        if (labels != null) {
            kept += (long) labels.entries().length * KEPT_PER_ENTRY;
            graphQueries = () -> new HubLabelQuery(corners, labels);
        } else {
            long affordable = board.openCount() * DISTANCES_PER_OPEN_CELL / graph.size() / 4 * 4;
            int count = (int) Math.max(FEWEST_LANDMARKS, Math.min(affordable, MOST_LANDMARKS));
            kept += (long) graph.links().length * Long.BYTES + (long) count * graph.size() * Integer.BYTES;
            Landmarks landmarks = new Landmarks(graph, regions, count);
            graphQueries = () -> new LandmarkQuery(graph, landmarks);
        }
        scratch.release();
        MemoryBudget.Reservation memory = budget.reserve();
        return memory.growTo(kept)
                ? new Preprocessing(corners, SubgoalConnector.tableOf(board, moves), graphQueries, board, memory)
                : null;
    }
}
