package karst.bench.crowds;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import karst.crowd.Plan;
import karst.crowd.Planner;
import karst.formats.MapFile;
import karst.formats.Scenario;
import karst.formats.Scenario.Query;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Moves;
import karst.path.PathFinder;

/** A map and the first rows of a scenario, with four moves. */
record PlanWorkload(ChunkedMaze maze, List<Cell> starts, List<Cell> goals) {
    static PlanWorkload read(Path map, Path scenario, int agents) throws IOException {
        ChunkedMaze maze = MapFile.read(map).maze();
        List<Query> rows = Scenario.read(scenario, maze).queries().subList(0, agents);
        return new PlanWorkload(
                maze,
                rows.stream().map(Query::start).toList(),
                rows.stream().map(Query::goal).toList());
    }

    Plan solve(long seed) {
        return Planner.of(PathFinder.on(maze, Moves.FOUR), starts, goals, seed).solve();
    }

    /** Fills a table of distances for each agent by a plain breadth-first search, and returns the lower bound. */
    long searchForEach() {
        int stride = maze.getWidth() + 1;
        int[] blank = new int[stride * (maze.getHeight() + 2)];
        Arrays.setAll(blank, index -> isOpen(new Cell(index / stride - 1, index % stride)) ? -1 : 0);
        int[] steps = {1, -1, stride, -stride};
        int[] queue = new int[blank.length];
        long sum = 0;
        for (int agent = 0; agent < goals.size(); agent++) {
            int[] distances = blank.clone();
            queue[0] = (goals.get(agent).row() + 1) * stride + goals.get(agent).col();
            distances[queue[0]] = 0;
            for (int head = 0, tail = 1; head < tail; head++) {
                for (int step : steps) {
                    if (distances[queue[head] + step] < 0) {
                        distances[queue[head] + step] = distances[queue[head]] + 1;
                        queue[tail++] = queue[head] + step;
                    }
                }
            }
            sum += distances[
                    (starts.get(agent).row() + 1) * stride + starts.get(agent).col()];
        }
        return sum;
    }

    /** Throws unless a plan takes each agent from its start to its goal, by steps that collide with no others. */
    void check(Plan plan) {
        require(plan.status() == Plan.Status.SOLVED, plan);
        int makespan = plan.makespan();
        for (int tick = 0; tick <= makespan; tick++) {
            Map<Cell, Cell> origins = new HashMap<>();
            for (int agent = 0; agent < starts.size(); agent++) {
                Cell from = plan.cellAt(agent, Math.max(0, tick - 1));
                Cell to = plan.cellAt(agent, tick);
                require(isOpen(to) && Moves.FOUR.distance(from, to) <= 1, to);
                require(!to.equals(origins.get(from)) && origins.put(to, from) == null, to);
                require(tick > 0 || to.equals(starts.get(agent)), to);
                require(tick < makespan || to.equals(goals.get(agent)), to);
            }
        }
    }

    private boolean isOpen(Cell cell) {
        return (maze.getOpenBits(cell.row(), cell.col()) & 1) != 0;
    }

    private static void require(boolean holds, Object where) {
        if (!holds) {
            throw new IllegalStateException("a plan is wrong: " + where);
        }
    }
}
