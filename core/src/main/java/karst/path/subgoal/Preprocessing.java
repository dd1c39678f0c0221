package karst.path.subgoal;

import java.util.function.Supplier;
import karst.path.grid.BitBoard;
import karst.path.grid.ClearanceView;
import karst.path.grid.ConnectedRegions;
import karst.path.grid.Neighborhood;
import org.jspecify.annotations.Nullable;

/**
 * What preparing a finder builds for plain ground: the {@link Subgoals}, and a fast way to find distances between them.
 * That is {@link HubLabels} where they fit in memory, and else, as among noise, {@link Landmarks}. Immutable.
 *
 * @param graphQueries makes a query for each thread that needs one
 */
public record Preprocessing(
        Subgoals corners, JumpDistanceTable runs, Supplier<SubgoalQuery> graphQueries, BitBoard board) {
    private static final long MOST_CELLS = 1 << 26;

    /** While width and height add up to no more, a cell fits 32 bits, and a jump is at most half the longest link. */
    private static final int MOST_SIDES = 28_000;

    // What building takes at its height.
    private static final int BYTES_PER_CELL = 9;
    private static final int BYTES_PER_CORNER = 200;
    private static final int BYTES_PER_LINK = 24;
    private static final int BYTES_PER_ENTRY = 40;

    // These keep what is built within 100 bytes for each open cell.
    private static final int ENTRIES_PER_OPEN_CELL = 6;
    private static final int DISTANCES_PER_OPEN_CELL = 12;

    /** Bounds the time to make labels, each entry of which follows all the links of a corner. */
    private static final int LINKS_FOLLOWED_PER_OPEN_CELL = 90;

    private static final int SHORTEST_LIKELY_LABEL = 24;
    private static final int FEWEST_LANDMARKS = 8;
    private static final int MOST_LANDMARKS = 32;

    /** Prepares a maze, unless it is too large for that or would take more than so many bytes. */
    public static @Nullable Preprocessing of(
            ClearanceView ground, Neighborhood moves, ConnectedRegions regions, long mostBytes) {
        long room = mostBytes - ground.cellCount() * BYTES_PER_CELL;
        if (ground.cellCount() > MOST_CELLS || ground.width() + ground.height() > MOST_SIDES || room < 0) {
            return null;
        }
        BitBoard board = new BitBoard(ground);
        Subgoals corners = new Subgoals(board);
        room -= (long) corners.count() * BYTES_PER_CORNER;
        if (room < 0 || corners.count() > PackedEdges.MOST_CORNERS) {
            return null;
        }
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
        if (labels != null) {
            graphQueries = () -> new HubLabelQuery(corners, labels);
        } else {
            long affordable = board.openCount() * DISTANCES_PER_OPEN_CELL / graph.size() / 4 * 4;
            int count = (int) Math.max(FEWEST_LANDMARKS, Math.min(affordable, MOST_LANDMARKS));
            Landmarks landmarks = new Landmarks(graph, regions, count);
            graphQueries = () -> new LandmarkQuery(graph, landmarks);
        }
        return new Preprocessing(corners, SubgoalConnector.tableOf(board, moves), graphQueries, board);
    }
}
