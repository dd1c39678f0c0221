package karst.path;

import java.util.Arrays;
import karst.heap.IndexedHeap;
import karst.maze.Cell;
import org.jspecify.annotations.Nullable;

/**
 * Searches a {@link Preparation}: climbs from the start and from the goals, and joins the two climbs by A* across the
 * core, guided by landmarks. One instance serves query after query, on one thread at a time.
 */
final class NetworkSearch implements Jumper.Landing, Approaches.Listener {
    private static final int NONE = -1;
    private static final int ACTIVE = 4;

    private final Preparation preparation;
    private final Network network;
    private final Landmarks landmarks;
    private final Moves moves;
    private final Jumper jumper;
    private final Approaches approaches;
    private final Climb fromStart;
    private final Climb fromGoals;
    private final IndexedHeap queue = new IndexedHeap();
    private final Legs.Builder legs = new Legs.Builder();
    private int[] descent = new int[Long.SIZE];

    private Cells goals = new Cells();
    private int goal;

    /** The length of the shortest route known, and where its two halves meet; or NONE if it is a single jump. */
    private long best;

    private int meeting;
    private int directGoal;

    private final long[] lows = new long[Landmarks.COUNT];
    private final long[] highs = new long[Landmarks.COUNT];
    private final long[] scores = new long[Landmarks.COUNT];
    private final int[] active = new int[ACTIVE];
    private final long[] activeLows = new long[ACTIVE];
    private final long[] activeHighs = new long[ACTIVE];

    NetworkSearch(Preparation preparation, Moves moves) {
        this.preparation = preparation;
        this.network = preparation.network();
        this.landmarks = preparation.landmarks();
        this.moves = moves;
        this.jumper = Jumper.of(moves, preparation.tiles(), Jumper.UNLIMITED, this);
        this.approaches = preparation.approaches();
        this.fromStart = new Climb(network, Network.OUT);
        this.fromGoals = new Climb(network, Network.IN);
    }

    @SuppressWarnings("ReferenceEquality")
    boolean isFor(Preparation other) {
        return preparation == other;
    }

    /** Returns a shortest route over the prepared board, if there is one. */
    @Nullable
    Route find(Cell start, Cells targets, Route.Status status) {
        fromStart.clear();
        fromGoals.clear();
        goals = targets;
        best = Climb.UNREACHED;
        meeting = NONE;
        for (goal = 0; goal < goals.count(); goal++) {
            long direct = moves.openLength(goals.row(goal) - start.row(), goals.col(goal) - start.col());
            approaches.trace(goals.row(goal), goals.col(goal), this);
            if (direct < best && approaches.isOneJump(start.row(), start.col(), goals.row(goal), goals.col(goal))) {
                best = direct;
                directGoal = goal;
            }
        }
        fromGoals.climb();
        if (best == Climb.UNREACHED || goals.count() > 1) {
            jumper.expand(start.row(), start.col(), 0, Way.ALL);
            fromStart.climb();
            for (int index = 0; index < fromStart.belowCore(); index++) {
                meetAt(fromStart.node(index));
            }
            if (fromStart.count() > fromStart.belowCore() && fromGoals.count() > fromGoals.belowCore()) {
                crossCore();
            }
        }
        return best == Climb.UNREACHED ? null : legsFrom(start).onPlainGround(status);
    }

    @Override
    public void land(int row, int col, long length, int ways) {
        for (int quadrants = Turns.quadrantsIn(ways); quadrants != 0; quadrants &= quadrants - 1) {
            int turn = preparation.turns().numberOf(row, col, Integer.numberOfTrailingZeros(quadrants));
            fromStart.offer(network.nodeOf(turn), length, NONE);
        }
    }

    @Override
    public void approach(int turn, long length) {
        fromGoals.offer(network.nodeOf(turn), length, ~goal);
    }

    private void meetAt(int node) {
        long length = fromStart.distances[node] + fromGoals.distances[node];
        if (length < best) {
            best = length;
            meeting = node;
        }
    }

    private void crossCore() {
        chooseLandmarks();
        queue.clear();
        long[] distances = fromStart.distances;
        int core = network.core();
        for (int index = fromStart.belowCore(); index < fromStart.count(); index++) {
            int node = fromStart.node(index);
            meetAt(node);
            queue.offer(node - core, distances[node] + estimate(node));
        }
        long total = 0;
        long latestTie = 0;
        while (!queue.isEmpty()) {
            total = Math.max(total, queue.lowestKey());
            if (total >= best) {
                return;
            }
            int node = queue.poll() + core;
            int end = network.endOfLinks(node, Network.OUT);
            for (int link = network.firstLink(node, Network.OUT); link < end; link++) {
                int next = network.other(link);
                long distance = distances[node] + network.length(link);
                if (distance < distances[next]) {
                    if (distances[next] == Climb.UNREACHED) {
                        fromStart.note(next);
                    }
                    distances[next] = distance;
                    fromStart.parents[next] = node;
                    meetAt(next);
                    long key = distance + estimate(next);
                    if (key < best) {
                        queue.offer(next - core, key <= total ? --latestTie : key);
                    }
                }
            }
        }
    }

    private void chooseLandmarks() {
        Arrays.fill(lows, Long.MAX_VALUE);
        Arrays.fill(highs, Long.MIN_VALUE);
        for (int index = fromGoals.belowCore(); index < fromGoals.count(); index++) {
            int node = fromGoals.node(index);
            long rest = fromGoals.distances[node];
            for (int landmark = 0; landmark < Landmarks.COUNT; landmark++) {
                lows[landmark] = Math.min(lows[landmark], landmarks.distance(node, landmark) + rest);
                highs[landmark] = Math.max(highs[landmark], landmarks.distance(node, landmark) - rest);
            }
        }
        int entry = fromStart.node(fromStart.belowCore());
        for (int landmark = 0; landmark < Landmarks.COUNT; landmark++) {
            long distance = landmarks.distance(entry, landmark);
            scores[landmark] = Math.max(lows[landmark] - distance, distance - highs[landmark]);
        }
        for (int rank = 0; rank < ACTIVE; rank++) {
            int top = 0;
            for (int landmark = 1; landmark < Landmarks.COUNT; landmark++) {
                top = scores[landmark] > scores[top] ? landmark : top;
            }
            scores[top] = Long.MIN_VALUE;
            active[rank] = top;
            activeLows[rank] = lows[top];
            activeHighs[rank] = highs[top];
        }
    }

    private long estimate(int node) {
        long most = goals.count() > 1
                ? 0
                : moves.openLength(network.row(node) - goals.row(0), network.col(node) - goals.col(0));
        for (int rank = 0; rank < ACTIVE; rank++) {
            long distance = landmarks.distance(node, active[rank]);
            most = max(most, max(activeLows[rank] - distance, distance - activeHighs[rank]));
        }
        return most;
    }

    private static long max(long one, long other) {
        long difference = one - other;
        return one - (difference & (difference >> (Long.SIZE - 1)));
    }

    private Legs legsFrom(Cell start) {
        if (meeting == NONE) {
            legs.begin(goals.row(directGoal), goals.col(directGoal));
        } else {
            int steps = 0;
            int node = meeting;
            for (; node >= 0; node = fromGoals.parents[node]) {
                descent[steps++] = node;
            }
            legs.begin(goals.row(~node), goals.col(~node));
            node = descent[--steps];
            legs.jumpBack(network.row(node), network.col(node), moves);
            while (steps > 0 || fromStart.parents[node] != NONE) {
                int before = steps > 0 ? descent[--steps] : fromStart.parents[node];
                network.unpackBack(before, node, legs, moves);
                node = before;
            }
        }
        legs.jumpBack(start.row(), start.col(), moves);
        return legs.buildReversed();
    }
}
