package karst.crowd.engine;

import static karst.crowd.engine.MoveGraph.NONE;

import java.util.Arrays;
import karst.generate.Dice;

/**
 * Sorts the moves of agents, as a stack of lists. Moves go by their regret; then by their <em>hindrance</em>, which
 * counts the neighbours in whose way they lead (Okumura and Nagai, 2025); and then by chance.
 */
final class MoveRanking {
    /** Regrets that differ by less than one part in so many count as equal. */
    private static final int PRECISION = 256;

    private static final int TIE_BITS = 16;
    private static final int CHANCE_BITS = 7;
    private static final double HIGHEST_REGRET = 1e10;

    private final MoveGraph graph;
    private final Occupancy occupancy;
    private final Guide guide;
    private final Dice dice;

    private int[] edges = new int[Long.SIZE];
    private int count;

    // For the latest list: the regret and the key of each move, and the agents next to it.
    private double[] regrets = {};
    private long[] keys = {};
    private int[] neighbors = {};

    MoveRanking(MoveGraph graph, Occupancy occupancy, Guide guide, Dice dice) {
        this.graph = graph;
        this.occupancy = occupancy;
        this.guide = guide;
        this.dice = dice;
    }

    /** Returns how many moves all the lists hold. */
    int count() {
        return count;
    }

    /** Returns the edge of a move, or WAIT. */
    int edge(int index) {
        return edges[index];
    }

    /** Drops the lists from some index on. */
    void dropFrom(int index) {
        count = index;
    }

    /** Adds the list of an agent's moves, best first. */
    void add(int agent, int pusher) {
        int vertex = occupancy.placeOf(agent);
        int firstEdge = graph.firstEdge(vertex);
        int degree = graph.degree(vertex);
        makeRoom(degree + 1);
        guide.rank(agent, vertex, pusher, regrets);
        int neighborCount = listNeighbors(agent, vertex, firstEdge, degree);
        int start = count;
        long chance = dice.nextLong();
        for (int move = 0; move <= degree; move++) {
            if (regrets[move] < Double.POSITIVE_INFINITY) {
                int edge = move == degree ? Guide.WAIT : firstEdge + move;
                long regret = (long) (Math.min(regrets[move], HIGHEST_REGRET) * PRECISION + 0.5);
                int hindrance = neighborCount == 0 ? 0 : hindranceOf(occupancy.targetOf(agent, edge), neighborCount);
                long tie = (long) hindrance << CHANCE_BITS | (chance >>> (move * CHANCE_BITS) & ~(-1 << CHANCE_BITS));
                insert(start, edge, (regret << TIE_BITS) + tie);
            }
        }
    }

    /** Sorts the latest list again, worst first. Moves from its vertex that cannot be taken back go last. */
    void reverseFrom(int start, int vertex) {
        int end = count;
        for (int index = count - 1; index >= start; index--) {
            int edge = edges[index];
            if (edge != Guide.WAIT && graph.isOneWay(vertex, edge)) {
                System.arraycopy(edges, index + 1, edges, index, --end - index);
                edges[end] = edge;
            }
        }
        for (int low = start, high = end - 1; low < high; low++, high--) {
            int edge = edges[low];
            edges[low] = edges[high];
            edges[high] = edge;
        }
    }

    /** Lists the agents with other goals that would gain by taking an agent's place. */
    private int listNeighbors(int agent, int vertex, int firstEdge, int degree) {
        int listed = 0;
        for (int edge = firstEdge; edge < firstEdge + degree; edge++) {
            int other = occupancy.occupantOf(graph.target(edge));
            if (other != NONE
                    && !guide.areTogether(agent, other)
                    && guide.compare(other, graph.target(edge), vertex) < 0) {
                neighbors[listed++] = other;
            }
        }
        return listed;
    }

    private int hindranceOf(int target, int neighborCount) {
        int hindrance = 0;
        for (int index = 0; index < neighborCount; index++) {
            int place = occupancy.placeOf(neighbors[index]);
            hindrance += place != target && guide.compare(neighbors[index], place, target) < 0 ? 1 : 0;
        }
        return hindrance;
    }

    private void insert(int start, int edge, long key) {
        int at = count++ - start;
        for (; at > 0 && keys[at - 1] > key; at--) {
            keys[at] = keys[at - 1];
            edges[start + at] = edges[start + at - 1];
        }
        keys[at] = key;
        edges[start + at] = edge;
    }

    private void makeRoom(int moves) {
        if (regrets.length < moves) {
            regrets = new double[moves];
            keys = new long[moves];
            neighbors = new int[moves];
        }
        if (edges.length < count + moves) {
            edges = Arrays.copyOf(edges, 2 * (count + moves));
        }
    }
}
