package karst.crowd.plan;

import static karst.crowd.engine.MoveGraph.NONE;

import java.util.Arrays;
import karst.crowd.engine.MoveGraph;
import karst.heap.IndexedHeap;
import org.jspecify.annotations.Nullable;

/**
 * Safe interval path planning (Phillips and Likhachev, 2011): A* for one agent around the paths of a {@link
 * ReservationTable}. A node is one safe interval of one vertex, at the earliest tick that the agent can be in it.
 */
final class SafeIntervalSearch {
    // The fields of a node. Those of one vertex lie in a row, and are made when the search first comes there.
    private static final int VERTEX = 0;
    private static final int TICK = 1;
    private static final int PARENT = 2;
    private static final int STEPS_LEFT = 3;
    private static final int FIELDS = 4;

    private final Instance instance;
    private final MoveGraph graph;
    private final DistanceTables distances;
    private final ReservationTable table;
    private final IndexedHeap queue = new IndexedHeap();

    /** For each vertex, its first node. That is left from an earlier search, unless it is a node of this vertex. */
    private final int[] firstNodes;

    private int[] nodes = new int[Long.SIZE * FIELDS];
    private int count;
    private long expanded;

    // The agent, the first tick from which it can stay on its goal, and the last at which it may get there.
    private int agent;
    private int goalIsFree;
    private int latest;

    SafeIntervalSearch(Instance instance, ReservationTable table) {
        this.instance = instance;
        this.graph = instance.graph;
        this.distances = instance.distances;
        this.table = table;
        this.firstNodes = new int[graph.size()];
    }

    /** Returns how many nodes all its searches have expanded. */
    long expanded() {
        return expanded;
    }

    /** Returns a quickest path of an agent that has none, unless that ends after some tick or takes too many nodes. */
    int @Nullable [] find(int planned, int latestArrival, int mostNodes) {
        int goal = instance.goals[planned];
        agent = planned;
        goalIsFree = table.firstTickOf(goal, table.lastInterval(goal));
        latest = latestArrival;
        count = 0;
        queue.clear();
        reach(instance.starts[agent], 0, 0, instance.distanceOf(agent), NONE);
        for (long limit = expanded + mostNodes; !queue.isEmpty() && expanded < limit; expanded++) {
            int node = queue.poll();
            int vertex = nodes[node * FIELDS + VERTEX];
            int lastTick = table.lastTickOf(vertex, node - firstNodes[vertex]);
            if (vertex == goal && lastTick == ReservationTable.FOREVER) {
                return pathTo(node);
            }
            expand(node, vertex, lastTick);
        }
        return null;
    }

    private void expand(int node, int vertex, int lastTick) {
        int soonest = nodes[node * FIELDS + TICK] + 1;
        int value = distances.valueAt(agent, vertex);
        for (int edge = graph.firstEdge(vertex), end = graph.endEdge(vertex); edge < end; edge++) {
            int target = graph.target(edge);
            int rise = distances.rise(value, distances.valueAt(agent, target));
            int stepsLeft = nodes[node * FIELDS + STEPS_LEFT] + rise;
            int leaveBy = Math.min(lastTick + 1, latest - stepsLeft);
            if (soonest <= leaveBy && !distances.isDeadly(rise)) {
                follow(node, edge, soonest, leaveBy, stepsLeft);
            }
        }
    }

    /** Reaches each interval that an edge leads into between two ticks. */
    private void follow(int node, int edge, int soonest, int leaveBy, int stepsLeft) {
        int target = graph.target(edge);
        for (int interval = table.intervalAt(target, soonest); interval <= table.lastInterval(target); interval++) {
            int opens = table.firstTickOf(target, interval);
            if (opens > leaveBy) {
                return;
            }
            int tick = Math.max(soonest, opens);
            int last = Math.min(leaveBy, table.lastTickOf(target, interval));
            if (tick == opens && tick <= last && swapsWith(table.visitorAfter(target, interval - 1), node, tick)) {
                continue;
            }
            while (tick <= last && table.crosserOf(edge, tick) != NONE) {
                tick++;
            }
            if (tick <= last) {
                reach(target, interval, tick, stepsLeft, node);
            }
        }
    }

    private boolean swapsWith(int other, int node, int tick) {
        return table.pathOf(other)[tick] == nodes[node * FIELDS + VERTEX];
    }

    private void reach(int vertex, int interval, int tick, int stepsLeft, int parent) {
        int node = firstNodeOf(vertex) + interval;
        if (tick < nodes[node * FIELDS + TICK] && Math.max(tick + stepsLeft, goalIsFree) <= latest) {
            nodes[node * FIELDS + TICK] = tick;
            nodes[node * FIELDS + PARENT] = parent;
            nodes[node * FIELDS + STEPS_LEFT] = stepsLeft;
            queue.offer(node, (long) Math.max(tick + stepsLeft, goalIsFree) << Integer.SIZE | stepsLeft);
        }
    }

    private int firstNodeOf(int vertex) {
        int first = firstNodes[vertex];
        if (first < count && nodes[first * FIELDS + VERTEX] == vertex) {
            return first;
        }
        firstNodes[vertex] = count;
        int end = count + table.lastInterval(vertex) + 1;
        nodes = end * FIELDS <= nodes.length ? nodes : Arrays.copyOf(nodes, 2 * end * FIELDS);
        for (; count < end; count++) {
            nodes[count * FIELDS + VERTEX] = vertex;
            nodes[count * FIELDS + TICK] = Integer.MAX_VALUE;
        }
        return firstNodes[vertex];
    }

    private int[] pathTo(int last) {
        int[] path = new int[nodes[last * FIELDS + TICK] + 1];
        int end = path.length;
        for (int node = last; node != NONE; node = nodes[node * FIELDS + PARENT]) {
            Arrays.fill(path, nodes[node * FIELDS + TICK], end, nodes[node * FIELDS + VERTEX]);
            end = nodes[node * FIELDS + TICK];
        }
        return path;
    }
}
