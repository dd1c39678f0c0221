package karst.crowd;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import karst.crowd.engine.MoveGraph;
import karst.maze.Cell;

/** What a {@link Planner} has found: a path for each agent, such that no two collide. Immutable. */
public final class Plan {
    /** How a search ended. */
    public enum Status {
        /** Every agent has a path. */
        SOLVED,

        /**
         * No plan exists, though each agent could reach its goal alone. In practice, only tiny maps can be shown so.
         */
        UNSOLVABLE,

        /** The search used up its steps or its memory. There may be a plan or none. */
        GAVE_UP
    }

    private final Status status;
    private final MoveGraph graph;
    private final int[][] paths;
    private final long lowerBound;

    Plan(Status status, MoveGraph graph, int[][] paths, long lowerBound) {
        this.status = status;
        this.graph = graph;
        this.paths = paths;
        this.lowerBound = lowerBound;
    }

    /** Returns how the search ended. */
    public Status status() {
        return status;
    }

    /**
     * Returns for each agent its cell at each tick, from its start to its last arrival at its goal, where it then
     * stays. The lists are read-only. There are none unless the plan is solved.
     */
    public List<List<Cell>> paths() {
        return new AbstractList<>() {
            @Override
            public List<Cell> get(int agent) {
                return cellsOf(paths[agent]);
            }

            @Override
            public int size() {
                return paths.length;
            }
        };
    }

    /**
     * Returns where an agent is at any tick from 0, in constant time.
     *
     * @throws IndexOutOfBoundsException if the agent has no path, or the tick is negative
     */
    public Cell cellAt(int agent, int tick) {
        return graph.cellOf(paths[agent][Math.min(tick, paths[agent].length - 1)]);
    }

    /** Returns the sum of the ticks of the agents' last arrivals, or 0 if it is not solved. */
    public long sumOfCosts() {
        return Arrays.stream(paths).mapToLong(path -> path.length - 1).sum();
    }

    /** Returns what that sum would be if each agent were alone. No plan is cheaper. */
    public long lowerBound() {
        return lowerBound;
    }

    /** Returns the tick of the last arrival of all, or 0 if it is not solved. */
    public int makespan() {
        return Arrays.stream(paths).mapToInt(path -> path.length - 1).max().orElse(0);
    }

    /** Returns text such as {@code SOLVED, sum of costs 9, lower bound 8, makespan 5}, or else just the status. */
    @Override
    public String toString() {
        return status != Status.SOLVED
                ? status.name()
                : status + ", sum of costs " + sumOfCosts() + ", lower bound " + lowerBound + ", makespan "
                        + makespan();
    }

    private List<Cell> cellsOf(int[] path) {
        return new AbstractList<>() {
            @Override
            public Cell get(int tick) {
                return graph.cellOf(path[tick]);
            }

            @Override
            public int size() {
                return path.length;
            }
        };
    }
}
