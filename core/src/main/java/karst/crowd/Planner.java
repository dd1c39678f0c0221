package karst.crowd;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import karst.crowd.engine.MoveGraph;
import karst.crowd.plan.Instance;
import karst.crowd.plan.Lacam;
import karst.crowd.plan.Refiner;
import karst.generate.Dice;
import karst.maze.Cell;
import karst.path.PathFinder;
import karst.path.grid.StepGraph;
import karst.path.query.FinderAccess;
import org.jspecify.annotations.Nullable;

/**
 * Plans whole paths for many agents at once, each to a goal of its own: multi-agent path finding.
 *
 * <pre>{@code
 * Planner planner = Planner.of(PathFinder.on(warehouse, Moves.FOUR), starts, goals, 1);
 * Plan first = planner.solve();
 * Plan cheaper = planner.improve(10_000_000);
 * }</pre>
 *
 * <p>In each tick every agent waits, or takes one step or link of the finder. No two share a cell, swap places or cross
 * on diagonals; but one may follow another, and a ring of them may turn. An agent that has arrived may have to step
 * aside again. A plan counts ticks, so of terrain and step costs it heeds only the infinite ones.
 *
 * <p>Work is counted in steps and never timed, so the same seed and calls give the same plans everywhere. Some millions
 * of steps take a second. A planner reads the maze once, when it is made. Use it on one thread at a time.
 */
public final class Planner {
    /** The steps that {@link #solve()} allows: enough for 10,000 agents on a map of 256 x 256 many times over. */
    public static final long DEFAULT_STEPS = 100_000_000;

    private static final int[][] NO_PATHS = {};

    private final Instance instance;
    private final Dice dice;
    private final long lowerBound;
    private @Nullable Lacam search;
    private @Nullable Refiner refiner;
    private int[][] paths = NO_PATHS;

    private Planner(Instance instance, Dice dice, Lacam search, long lowerBound) {
        this.instance = instance;
        this.dice = dice;
        this.search = search;
        this.lowerBound = lowerBound;
    }

    /**
     * Makes a planner, and works out how far each cell is from each goal. That takes three bits for each agent and
     * cell, or about twenty if some step cannot be taken back.
     *
     * @throws AgentException if a start or a goal is a wall, is another agent's too, or has no route
     * @throws IllegalArgumentException if there are not as many goals as starts, or the mover is larger than a cell
     * @throws karst.maze.CellIndexOutOfBoundsException if a cell is outside the maze
     * @throws karst.maze.MazeException if the agents can reach over 2<sup>21</sup> cells, or the finder's memory budget
     *     has too little left
     */
    public static Planner of(PathFinder finder, List<Cell> starts, List<Cell> goals, long seed) {
        if (starts.size() != goals.size()) {
            throw new IllegalArgumentException(
                    "there are " + starts.size() + " starts, but " + goals.size() + " goals");
        }
        FinderAccess access = FinderAccess.of(finder);
        StepGraph steps = access.newGraph();
        MoveGraph graph = new MoveGraph(steps);
        checkEnds(starts, "start", steps, graph);
        checkEnds(goals, "goal", steps, graph);
        Instance instance = new Instance(graph, starts, goals, access.settings().memory());
        long lowerBound = 0;
        for (int agent = 0; agent < starts.size(); agent++) {
            if (instance.distanceOf(agent) < 0) {
                throw new AgentException(
                        agent,
                        "agent " + agent + " has no route from its start " + starts.get(agent) + " to its goal "
                                + goals.get(agent) + ", even alone");
            }
            lowerBound += instance.distanceOf(agent);
        }
        Dice dice = new Dice(seed);
        return new Planner(
                instance, dice, new Lacam(instance, dice, access.settings().memory()), lowerBound);
    }

    /** Searches for a first plan, for up to {@link #DEFAULT_STEPS}. */
    public Plan solve() {
        return solve(DEFAULT_STEPS);
    }

    /**
     * Searches for a first plan, for up to about so many steps. Each tick that it tries takes a step for each agent. If
     * it has given up, another call goes on from there, and finds the plan that one longer call would have.
     *
     * @throws IllegalArgumentException if the number is negative
     */
    public Plan solve(long steps) {
        checkSteps(steps);
        Lacam running = search;
        if (running != null) {
            running.advance(steps);
            if (!running.isSolved()) {
                return plan(running.isExhausted() ? Plan.Status.UNSOLVABLE : Plan.Status.GAVE_UP);
            }
            paths = running.takePaths();
            search = null;
        }
        return plan(Plan.Status.SOLVED);
    }

    /**
     * Looks for cheaper plans for about so many steps, and returns the cheapest so far. It ends early if that is at the
     * lower bound. Without a plan yet, it does what {@link #solve(long)} does.
     *
     * @throws IllegalArgumentException if the number is negative
     */
    public Plan improve(long steps) {
        if (search != null) {
            return solve(steps);
        }
        checkSteps(steps);
        refiner = refiner != null ? refiner : new Refiner(instance, paths.clone(), dice);
        refiner.advance(steps);
        paths = refiner.paths();
        return plan(Plan.Status.SOLVED);
    }

    /** Returns the most agents that the search has had on their goals at once, as a measure of its progress. */
    public int mostArrived() {
        return search != null ? search.mostArrived() : instance.agents();
    }

    /** Tells whether the search has used up the finder's memory budget, so that more steps would be of no use. */
    public boolean isOutOfMemory() {
        return search != null && !search.hasMemory();
    }

    private Plan plan(Plan.Status status) {
        return new Plan(status, instance.graph(), paths, lowerBound);
    }

    private static void checkSteps(long steps) {
        if (steps < 0) {
            throw new IllegalArgumentException("a planner cannot work for " + steps + " steps");
        }
    }

    private static void checkEnds(List<Cell> cells, String role, StepGraph steps, MoveGraph graph) {
        Map<Cell, Integer> owners = new HashMap<>();
        int agent = 0;
        for (Cell cell : cells) {
            steps.ground().checkInside(cell);
            Integer other = owners.put(cell, agent);
            if (other != null || !graph.isOpen(cell.row(), cell.col())) {
                String fault = other != null ? "also that of agent " + other : "a wall, or is barred";
                throw new AgentException(agent, "the " + role + " " + cell + " of agent " + agent + " is " + fault);
            }
            agent++;
        }
    }
}
