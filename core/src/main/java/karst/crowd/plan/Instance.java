package karst.crowd.plan;

import java.util.Arrays;
import java.util.List;
import karst.crowd.engine.Guide;
import karst.crowd.engine.MoveGraph;
import karst.maze.Cell;
import karst.maze.MazeException;
import karst.memory.MemoryBudget;
import karst.memory.ledger.Ledger;

/** One problem of multi-agent path finding: a graph, each agent's start and goal, and the distances that guide it. */
public final class Instance implements Guide {
    private static final int MOST_VERTICES = 1 << 21;

    /** What the searches take for each vertex. */
    private static final int BYTES_PER_VERTEX = 100;

    final MoveGraph graph;
    final int[] starts;
    final int[] goals;
    final DistanceTables distances;

    /** Holds the tables in the budget for as long as this is kept. */
    private final Ledger.Reservation memory;

    /**
     * Reads all that can be reached from some open cells, and works out the distances.
     *
     * @throws MazeException if that is too much
     */
    public Instance(MoveGraph graph, List<Cell> starts, List<Cell> goals, MemoryBudget budget) {
        this.graph = graph;
        this.memory = Ledger.reserve(budget);
        verticesOf(starts);
        verticesOf(goals);
        readWhole(starts.size(), budget);
        graph.sortByPlace();
        readWhole(starts.size(), budget);
        this.starts = verticesOf(starts);
        this.goals = verticesOf(goals);
        this.distances = new DistanceTables(graph, starts.size());
        reserve(distances.bytes(), starts.size(), budget);
        distances.fill(this.starts, this.goals);
    }

    private int[] verticesOf(List<Cell> cells) {
        return cells.stream()
                .mapToInt(cell -> graph.vertexAt(cell.row(), cell.col()))
                .toArray();
    }

    private void readWhole(int agents, MemoryBudget budget) {
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            if (graph.isOpen(graph.row(vertex), graph.col(vertex))) {
                graph.firstEdge(vertex);
            } else {
                graph.isolate(vertex);
            }
            if (vertex % Short.MAX_VALUE == 0) {
                reserve(0, agents, budget);
            }
        }
    }

    private void reserve(long more, int agents, MemoryBudget budget) {
        if (graph.size() > MOST_VERTICES) {
            memory.release();
            throw new MazeException("the agents of a plan may reach " + MOST_VERTICES
                    + " cells, and these reach more; crop the map, or wall a part of it off");
        }
        if (!memory.growTo(graph.bytes() + (long) graph.size() * BYTES_PER_VERTEX + more)) {
            memory.release();
            throw new MazeException("a plan for " + agents + " agents on this map needs more memory than is left"
                    + " of " + budget + "; raise java -Xmx or the budget");
        }
    }

    public int agents() {
        return starts.length;
    }

    public MoveGraph graph() {
        return graph;
    }

    /** Returns the steps that an agent would need if it were alone, or a negative number if it has no route. */
    public int distanceOf(int agent) {
        return distances.fromStart(agent);
    }

    /** Returns the agents, from the one that has furthest to go. */
    int[] byDistance() {
        long[] keys = new long[agents()];
        Arrays.setAll(keys, agent -> (long) -distanceOf(agent) << Integer.SIZE | agent);
        Arrays.sort(keys);
        return Arrays.stream(keys).mapToInt(key -> (int) key).toArray();
    }

    @Override
    public int preferredEdge(int agent, int vertex) {
        return vertex == goals[agent] ? WAIT : MoveGraph.NONE;
    }

    @Override
    public void rank(int agent, int vertex, int pusher, double[] regrets) {
        if (!rankByTable(agent, vertex, regrets) && vertex != goals[agent]) {
            distances.complete(agent, goals[agent]);
            rankByTable(agent, vertex, regrets);
        }
    }

    /** Tells whether some edge leads nearer. */
    private boolean rankByTable(int agent, int vertex, double[] regrets) {
        int own = distances.valueAt(agent, vertex);
        int move = 0;
        boolean leadsOn = false;
        for (int edge = graph.firstEdge(vertex), end = graph.endEdge(vertex); edge < end; edge++) {
            int rise = distances.rise(own, distances.valueAt(agent, graph.target(edge)));
            regrets[move++] = distances.isDeadly(rise) ? Double.POSITIVE_INFINITY : 1 + rise;
            leadsOn |= rise < 0;
        }
        regrets[move] = vertex == goals[agent] ? 0 : 1;
        return leadsOn;
    }

    @Override
    public int compare(int agent, int from, int to) {
        return distances.rise(distances.valueAt(agent, from), distances.valueAt(agent, to));
    }

    @Override
    public boolean isGoal(int agent, int vertex) {
        return vertex == goals[agent];
    }
}
