package karst.crowd.plan;

import java.util.Arrays;
import karst.crowd.engine.MoveGraph;

/**
 * How many steps each agent's goal is from each vertex, by a breadth-first search for each.
 *
 * <p>Only the differences between close vertices are asked for. Where every step can be taken back those are small, so
 * three bits of each distance are enough. There, too, a search ends a margin beyond the agent's start, and all that
 * is further counts as one step more.
 */
final class DistanceTables {
    static final int UNREACHABLE = -1;

    private static final int BITS_IF_TWO_WAY = 3;

    private static final int MARGIN = 24;

    /** A search reads the edges that enter a vertex so many at a time, so that it seldom mispredicts their number. */
    private static final int BATCH = 4;

    private final int vertices;
    private final int bits;

    // The edges that enter each vertex, by where they start. The vertex itself fills up its last batch.
    private final int[] firsts;
    private final int[] sources;

    /** For each agent, the low bits of each distance, end to end. */
    private final long[][] tables;

    private final int[] fromStart;

    // The state of the latest search.
    private final int[] distances;
    private final int[] queue;

    /** Takes a graph that has been read whole. It has no tables until it is filled. */
    DistanceTables(MoveGraph graph, int agents) {
        this.vertices = graph.size();
        int[] counts = new int[vertices];
        boolean isTwoWay = true;
        for (int vertex = 0; vertex < vertices; vertex++) {
            for (int edge = graph.firstEdge(vertex), end = graph.endEdge(vertex); edge < end; edge++) {
                counts[graph.target(edge)]++;
                isTwoWay &= graph.edgeBetween(graph.target(edge), vertex) != MoveGraph.NONE;
            }
        }
        this.firsts = new int[vertices + 1];
        for (int vertex = 0; vertex < vertices; vertex++) {
            firsts[vertex + 1] = firsts[vertex] + (counts[vertex] + BATCH - 1) / BATCH * BATCH;
        }
        this.sources = new int[firsts[vertices]];
        for (int vertex = 0; vertex < vertices; vertex++) {
            Arrays.fill(sources, firsts[vertex], firsts[vertex + 1], vertex);
        }
        for (int vertex = 0; vertex < vertices; vertex++) {
            for (int edge = graph.firstEdge(vertex), end = graph.endEdge(vertex); edge < end; edge++) {
                sources[firsts[graph.target(edge)] + --counts[graph.target(edge)]] = vertex;
            }
        }
        this.bits = isTwoWay ? BITS_IF_TWO_WAY : Integer.SIZE - Integer.numberOfLeadingZeros(vertices) + 2;
        this.tables = new long[agents][];
        this.fromStart = new int[agents];
        this.distances = new int[vertices];
        this.queue = new int[vertices];
    }

    long bytes() {
        return (long) tables.length * words() * Long.BYTES;
    }

    void fill(int[] starts, int[] goals) {
        for (int agent = 0; agent < goals.length; agent++) {
            tables[agent] = search(goals[agent], starts[agent], bits == BITS_IF_TWO_WAY ? MARGIN : vertices);
            fromStart[agent] = distances[starts[agent]];
        }
    }

    /** Gives an agent that has been pushed beyond its margin the true distances of all vertices. */
    void complete(int agent, int goal) {
        tables[agent] = search(goal, goal, vertices);
    }

    /** Returns the steps from an agent's start to its goal, or UNREACHABLE. */
    int fromStart(int agent) {
        return fromStart[agent];
    }

    /** Returns a number that has the low bits of a distance, for {@link #rise}. */
    int valueAt(int agent, int vertex) {
        long[] table = tables[agent];
        int bit = vertex * bits;
        return (int) (table[bit >>> 6] >>> bit | table[(bit >>> 6) + 1] << 1 << ~bit);
    }

    /** Returns how much further a goal is from one vertex than from another within three steps, given their values. */
    int rise(int fromValue, int toValue) {
        return (toValue - fromValue) << -bits >> -bits;
    }

    /** Tells whether a step with some rise leads where the goal cannot be reached from. */
    boolean isDeadly(int rise) {
        return rise > vertices;
    }

    private int words() {
        return vertices * bits / Long.SIZE + 2;
    }

    /** Searches up to a margin beyond a start, and returns the table. */
    private long[] search(int goal, int start, int margin) {
        Arrays.fill(distances, UNREACHABLE);
        int next = 1;
        for (int head = 0, tail = visit(goal, 0, 0); head < tail; head++) {
            int vertex = queue[head];
            next = distances[vertex] + 1;
            if (distances[start] != UNREACHABLE && next > distances[start] + margin) {
                break;
            }
            for (int edge = firsts[vertex], end = firsts[vertex + 1]; edge != end; edge += BATCH) {
                tail = visit(sources[edge], next, tail);
                tail = visit(sources[edge + 1], next, tail);
                tail = visit(sources[edge + 2], next, tail);
                tail = visit(sources[edge + 3], next, tail);
            }
        }
        return packed(bits == BITS_IF_TWO_WAY ? next : ~(-1 << (bits - 1)));
    }

    /** Queues a vertex if it is new, and returns the end of the queue. */
    private int visit(int vertex, int distance, int tail) {
        if (distances[vertex] != UNREACHABLE) {
            return tail;
        }
        distances[vertex] = distance;
        queue[tail] = vertex;
        return tail + 1;
    }

    /** Takes the distance that stands for the vertices that the search has not reached. */
    private long[] packed(int beyond) {
        long[] table = new long[words()];
        int mask = ~(-1 << bits);
        long word = 0;
        for (int vertex = 0, bit = 0; vertex < vertices; vertex++, bit += bits) {
            long value = (distances[vertex] == UNREACHABLE ? beyond : distances[vertex]) & mask;
            word |= value << bit;
            if ((bit & (Long.SIZE - 1)) + bits >= Long.SIZE) {
                table[bit >>> 6] = word;
                word = value >>> -bit;
            }
        }
        table[(vertices * bits) >>> 6] = word;
        return table;
    }
}
