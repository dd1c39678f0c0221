package karst.crowd.plan;

import static karst.crowd.engine.MoveGraph.NONE;

import java.util.Arrays;
import karst.crowd.engine.MoveGraph;

/**
 * Who is at each vertex at each tick, by some agents' paths. An agent <em>visits</em> each vertex of its path but the
 * last, and on that it is <em>parked</em> for good. The visits of a vertex part its time into <em>safe intervals</em>,
 * numbered from 0, some of which are empty.
 */
final class ReservationTable {
    static final int FOREVER = Integer.MAX_VALUE / 2;

    private static final long[] NO_VISITS = {};
    private static final int[] NO_PATH = {};

    private final MoveGraph graph;
    private final int[][] paths;

    /** For each vertex, its visits in order: each a tick, and below that an agent. */
    private final long[][] visits;

    private final int[] counts;
    private final int[] parked;

    ReservationTable(MoveGraph graph, int agents) {
        this.graph = graph;
        this.paths = new int[agents][];
        this.visits = new long[graph.size()][];
        this.counts = new int[graph.size()];
        this.parked = new int[graph.size()];
        Arrays.fill(paths, NO_PATH);
        Arrays.fill(visits, NO_VISITS);
        Arrays.fill(parked, NONE);
    }

    /** Returns an agent's path, which is empty if it has none. */
    int[] pathOf(int agent) {
        return paths[agent];
    }

    /** Enters the path of an agent that has none. */
    void add(int agent, int[] path) {
        paths[agent] = path;
        parked[path[path.length - 1]] = agent;
        for (int tick = 0; tick < path.length - 1; tick++) {
            int vertex = path[tick];
            int index = intervalAt(vertex, tick);
            if (counts[vertex] == visits[vertex].length) {
                visits[vertex] = Arrays.copyOf(visits[vertex], counts[vertex] * 3 / 2 + 4);
            }
            System.arraycopy(visits[vertex], index, visits[vertex], index + 1, counts[vertex]++ - index);
            visits[vertex][index] = (long) tick << Integer.SIZE | agent;
        }
    }

    /** Takes out an agent's path, if it has one. */
    void remove(int agent) {
        int[] path = paths[agent];
        paths[agent] = NO_PATH;
        for (int tick = 0; tick < path.length - 1; tick++) {
            int vertex = path[tick];
            int index = intervalAt(vertex, tick);
            System.arraycopy(visits[vertex], index + 1, visits[vertex], index, --counts[vertex] - index);
        }
        if (path.length > 0) {
            parked[path[path.length - 1]] = NONE;
        }
    }

    int lastInterval(int vertex) {
        return counts[vertex];
    }

    /** Returns the interval that holds a tick, or that ends just before it. */
    int intervalAt(int vertex, int tick) {
        long[] own = visits[vertex];
        long key = (long) tick << Integer.SIZE;
        int low = 0;
        for (int length = counts[vertex]; length > 0; length /= 2) {
            low += (length + 1) / 2 & (int) ((own[low + (length - 1) / 2] - key) >> (Long.SIZE - 1));
        }
        return low;
    }

    int firstTickOf(int vertex, int interval) {
        return interval == 0 ? 0 : (int) (visits[vertex][interval - 1] >> Integer.SIZE) + 1;
    }

    int lastTickOf(int vertex, int interval) {
        if (interval < counts[vertex]) {
            return (int) (visits[vertex][interval] >> Integer.SIZE) - 1;
        }
        return parked[vertex] == NONE ? FOREVER : paths[parked[vertex]].length - 2;
    }

    /** Returns the agent whose visit ends an interval that is not the last. */
    int visitorAfter(int vertex, int interval) {
        return (int) visits[vertex][interval];
    }

    /** Returns the agent that is at a vertex at some tick, or NONE. */
    int occupantAt(int vertex, int tick) {
        int interval = intervalAt(vertex, tick);
        if (lastTickOf(vertex, interval) >= tick) {
            return NONE;
        }
        return interval < counts[vertex] ? visitorAfter(vertex, interval) : parked[vertex];
    }

    /** Returns the agent that goes from one vertex to another, and arrives at some tick; or NONE. */
    int moverBetween(int from, int to, int tick) {
        int agent = occupantAt(from, tick - 1);
        return agent != NONE && tick < paths[agent].length && paths[agent][tick] == to ? agent : NONE;
    }

    /** Returns the agent whose step crosses a diagonal edge that is taken to arrive at some tick, or NONE. */
    int crosserOf(int edge, int tick) {
        int side = graph.side(edge, 0);
        int otherSide = graph.side(edge, 1);
        if (side == NONE || otherSide == NONE) {
            return NONE;
        }
        int agent = moverBetween(side, otherSide, tick);
        return agent != NONE ? agent : moverBetween(otherSide, side, tick);
    }
}
