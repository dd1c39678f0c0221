package karst.path.subgoal;

import java.util.Arrays;
import java.util.BitSet;
import karst.heap.IndexedHeap;
import karst.path.grid.CellList;
import org.jspecify.annotations.Nullable;

/** A query by A* (ALT), with a heuristic from the few {@link Landmarks} that say most about the query. */
final class LandmarkQuery {
    private static final int ACTIVE = 6;
    private static final long NONE = SubgoalQuery.NONE;
    static final int NO_CORNER = -1;

    private final SubgoalGraph graph;
    private final Landmarks landmarks;
    private final IndexedHeap queue = new IndexedHeap();

    // For each corner: its distance from the start, the corner before it, and whether it is an exit.
    private final long[] distances;
    private final int[] parents;
    private final BitSet isExit;
    private final PackedEdges touched = new PackedEdges();

    // For each active landmark: its distances, and the least and the most that a goal's could be.
    private final int[][] active = new int[ACTIVE][];
    private final long[] lows = new long[ACTIVE];
    private final long[] highs = new long[ACTIVE];
    private final long[] promises;

    /** The key of the corner being expanded, and that of the latest to tie with it, which counts down from zero. */
    private long total;

    private long latestTie;
    private @Nullable CellList onlyGoal;
    private long best;
    private int exitCorner;

    LandmarkQuery(SubgoalGraph graph, Landmarks landmarks) {
        this.graph = graph;
        this.landmarks = landmarks;
        this.distances = new long[graph.size()];
        this.parents = new int[graph.size()];
        this.isExit = new BitSet(graph.size());
        this.promises = new long[landmarks.count()];
        Arrays.fill(distances, NONE);
    }

    /** Does what {@link SubgoalQuery#cross} does. */
    long cross(PackedEdges entries, PackedEdges exits, CellList goals, long bar) {
        if (entries.count() == 0 || exits.count() == 0) {
            return NONE;
        }
        onlyGoal = goals.count() == 1 ? goals : null;
        begin(entries, exits, bar);
        while (Math.max(total, queue.lowestKey()) < best) {
            total = Math.max(total, queue.lowestKey());
            int corner = queue.poll();
            long here = distances[corner];
            if (isExit.get(corner)) {
                leaveAt(corner, exits);
            }
            for (int index = graph.first(corner), end = graph.end(corner); index < end; index++) {
                long link = graph.link(index);
                if (here + PackedEdges.length(link) < distances[PackedEdges.corner(link)]) {
                    reach(PackedEdges.corner(link), here + PackedEdges.length(link), corner);
                }
            }
        }
        for (int index = 0; index < touched.count(); index++) {
            distances[PackedEdges.corner(touched.get(index))] = NONE;
        }
        for (int index = 0; index < exits.count(); index++) {
            isExit.clear(PackedEdges.corner(exits.get(index)));
        }
        return best < bar ? best : NONE;
    }

    /** Returns the last corner of that route. */
    int exitCorner() {
        return exitCorner;
    }

    /** Returns the corner before one of that route, or NO_CORNER. */
    int parentOf(int corner) {
        return parents[corner];
    }

    private void begin(PackedEdges entries, PackedEdges exits, long bar) {
        chooseLandmarks(PackedEdges.corner(entries.get(0)), exits);
        queue.clear();
        touched.clear();
        total = 0;
        latestTie = 0;
        best = bar;
        for (int index = 0; index < exits.count(); index++) {
            isExit.set(PackedEdges.corner(exits.get(index)));
        }
        for (int index = 0; index < entries.count(); index++) {
            reach(PackedEdges.corner(entries.get(index)), PackedEdges.length(entries.get(index)), NO_CORNER);
        }
    }

    private void reach(int corner, long distance, int parent) {
        touched.add(corner);
        distances[corner] = distance;
        parents[corner] = parent;
        long key = distance + heuristic(corner);
        // Taking the newest of the ties first heads for the goal instead of fanning out.
        if (key < best) {
            queue.offer(corner, key <= total ? --latestTie : key);
        }
    }

    private void leaveAt(int corner, PackedEdges exits) {
        for (int index = 0; index < exits.count(); index++) {
            long length = distances[corner] + PackedEdges.length(exits.get(index));
            if (PackedEdges.corner(exits.get(index)) == corner && length < best) {
                best = length;
                exitCorner = corner;
            }
        }
    }

    private void chooseLandmarks(int entry, PackedEdges exits) {
        int someExit = PackedEdges.corner(exits.get(0));
        for (int landmark = 0; landmark < promises.length; landmark++) {
            int[] packed = landmarks.distancesFrom(landmark);
            promises[landmark] =
                    PackedOctileDistance.length(packed[entry]) - PackedOctileDistance.length(packed[someExit]);
        }
        for (int rank = 0; rank < ACTIVE; rank++) {
            // Half lie beyond the goal and half behind the start: with one kind alone, a search takes thrice as long.
            int sense = rank % 2 == 0 ? 1 : -1;
            int top = 0;
            for (int landmark = 1; landmark < promises.length; landmark++) {
                top = sense * promises[landmark] > sense * promises[top] ? landmark : top;
            }
            promises[top] = 0;
            activate(rank, landmarks.distancesFrom(top), exits);
        }
    }

    private void activate(int rank, int[] packed, PackedEdges exits) {
        active[rank] = packed;
        lows[rank] = Long.MAX_VALUE;
        highs[rank] = Long.MIN_VALUE;
        for (int index = 0; index < exits.count(); index++) {
            long distance = PackedOctileDistance.length(packed[PackedEdges.corner(exits.get(index))]);
            lows[rank] = Math.min(lows[rank], distance + PackedEdges.length(exits.get(index)));
            highs[rank] = Math.max(highs[rank], distance - PackedEdges.length(exits.get(index)));
        }
    }

    private long heuristic(int corner) {
        long most = onlyGoal == null
                ? 0
                : graph.moves().openLength(graph.row(corner) - onlyGoal.row(0), graph.col(corner) - onlyGoal.col(0));
        for (int rank = 0; rank < ACTIVE; rank++) {
            long distance = PackedOctileDistance.length(active[rank][corner]);
            most = max(most, max(lows[rank] - distance, distance - highs[rank]));
        }
        return most;
    }

    /** Has no branch, which that of {@link Math} may be compiled to. */
    private static long max(long one, long other) {
        long difference = one - other;
        return one - (difference & (difference >> (Long.SIZE - 1)));
    }
}
