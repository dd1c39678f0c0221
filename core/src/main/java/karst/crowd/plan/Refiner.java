package karst.crowd.plan;

import static karst.crowd.engine.MoveGraph.NONE;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import karst.crowd.engine.MoveGraph;
import karst.generate.Dice;

/**
 * Makes a plan cheaper by large neighbourhood search (Li and others, 2021). Each <em>round</em> takes some agents out,
 * plans them one by one around the rest, and keeps the result unless it is dearer.
 *
 * <p>The first round takes everybody, nearest goal first, which on a roomy map comes close to the lower bound at once.
 * Each later one takes an agent that is late, and some of those that are in its way.
 */
public final class Refiner {
    private static final int MOST_BLOCKERS = 8;
    private static final int CONTESTANTS = 3;

    /** A search that expands more than so many nodes, and so many for each step of its route, is given up. */
    private static final int NODES_PER_SEARCH = 2_000;

    private static final int NODES_PER_STEP = 50;

    private final Instance instance;
    private final MoveGraph graph;
    private final Dice dice;
    private final ReservationTable table;
    private final SafeIntervalSearch search;

    /** The best plan so far, and how much dearer it is than the lower bound. */
    private final int[][] paths;

    private long delay;

    // The agents of this round, those that it has still to plan, and how late they may still be together.
    private final Set<Integer> taken = new LinkedHashSet<>();
    private final Deque<Integer> waiting = new ArrayDeque<>();
    private long slack;

    /** How many agents this round may still evict, to let one through that has no path. */
    private int evictions;

    private long otherSteps;

    /** Takes a plan for its own. */
    public Refiner(Instance instance, int[][] paths, Dice dice) {
        this.instance = instance;
        this.graph = instance.graph;
        this.dice = dice;
        this.paths = paths;
        this.table = new ReservationTable(graph, paths.length);
        this.search = new SafeIntervalSearch(instance, table);
        for (int agent : instance.byDistance()) {
            taken.add(agent);
            waiting.push(agent);
            delay += delayOf(agent, paths[agent]);
        }
        this.slack = delay;
        this.evictions = paths.length;
    }

    /** Returns the best plan so far. No path that it hands out is ever changed. */
    public int[][] paths() {
        return paths.clone();
    }

    /** Works for about so many steps, or until no agent is late. */
    public void advance(long steps) {
        long before = search.expanded() + otherSteps;
        while (delay > 0 && search.expanded() + otherSteps - before < steps) {
            if (waiting.isEmpty()) {
                beginRound();
            }
            int agent = waiting.pop();
            otherSteps += 1 + instance.distanceOf(agent) / 2;
            if (!plan(agent) && !evictBlockersOf(agent)) {
                undoRound();
            } else if (waiting.isEmpty()) {
                keepRound();
            }
        }
    }

    private void beginRound() {
        int late = dice.nextInt(paths.length);
        for (int contestant = 1; contestant < CONTESTANTS || delayOf(late, paths[late]) == 0; contestant++) {
            int other = dice.nextInt(paths.length);
            late = delayOf(other, paths[other]) > delayOf(late, paths[late]) ? other : late;
        }
        List<Integer> blockers = blockersOf(late, true);
        taken.add(late);
        for (int wanted = 1 + dice.nextInt(MOST_BLOCKERS); wanted > 0 && !blockers.isEmpty(); wanted--) {
            taken.add(blockers.remove(dice.nextInt(blockers.size())));
        }
        slack = 0;
        evictions = 0;
        for (int agent : taken) {
            waiting.add(agent);
            slack += delayOf(agent, paths[agent]);
            table.remove(agent);
        }
    }

    private boolean plan(int agent) {
        int distance = instance.distanceOf(agent);
        int latest = (int) Math.min(distance + slack, ReservationTable.FOREVER / 2);
        int[] path = search.find(agent, latest, NODES_PER_SEARCH + NODES_PER_STEP * distance);
        if (path != null) {
            table.add(agent, path);
            slack -= delayOf(agent, path);
        }
        return path != null;
    }

    /** Has an agent plan again before those in its way do, and tells whether it may. */
    private boolean evictBlockersOf(int agent) {
        List<Integer> blockers = evictions > 0 ? blockersOf(agent, false) : List.of();
        blockers = blockers.isEmpty() && evictions > 0 ? blockersOf(agent, true) : blockers;
        evictions -= blockers.size();
        for (int blocker : blockers) {
            slack += delayOf(blocker, table.pathOf(blocker));
            table.remove(blocker);
            waiting.push(blocker);
        }
        waiting.push(agent);
        return !blockers.isEmpty();
    }

    private void keepRound() {
        for (int agent : taken) {
            delay += table.pathOf(agent).length - paths[agent].length;
            paths[agent] = table.pathOf(agent);
        }
        taken.clear();
    }

    private void undoRound() {
        taken.forEach(table::remove);
        taken.forEach(agent -> table.add(agent, paths[agent]));
        taken.clear();
        waiting.clear();
    }

    /** Returns whom an agent meets on one of its shortest routes, and perhaps who comes by its goal after that. */
    private List<Integer> blockersOf(int agent, boolean atGoal) {
        Set<Integer> found = new LinkedHashSet<>();
        int vertex = instance.starts[agent];
        int arrival = instance.distanceOf(agent);
        for (int tick = 1; tick <= arrival; tick++) {
            int edge = anyEdgeToward(agent, vertex);
            found.add(table.occupantAt(graph.target(edge), tick));
            found.add(table.moverBetween(graph.target(edge), vertex, tick));
            found.add(table.crosserOf(edge, tick));
            vertex = graph.target(edge);
        }
        for (int visit = table.intervalAt(vertex, arrival); atGoal && visit < table.lastInterval(vertex); visit++) {
            found.add(table.visitorAfter(vertex, visit));
        }
        found.remove(NONE);
        found.remove(agent);
        return new ArrayList<>(found);
    }

    private int anyEdgeToward(int agent, int vertex) {
        int chosen = NONE;
        int choices = 0;
        for (int edge = graph.firstEdge(vertex), end = graph.endEdge(vertex); edge < end; edge++) {
            if (instance.compare(agent, vertex, graph.target(edge)) < 0 && dice.nextInt(++choices) == 0) {
                chosen = edge;
            }
        }
        return chosen;
    }

    private int delayOf(int agent, int[] path) {
        return path.length - 1 - instance.distanceOf(agent);
    }
}
