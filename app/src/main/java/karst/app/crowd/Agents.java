package karst.app.crowd;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import karst.crowd.AgentException;
import karst.crowd.Planner;
import karst.formats.Scenario;
import karst.formats.Scenario.Query;
import karst.generate.Dice;
import karst.maze.Cell;
import karst.maze.Maze;
import karst.path.PathFinder;
import karst.text.Refusal;
import karst.text.Texts;

/**
 * The starts and goals of {@code karst crowd}.
 *
 * @param origin says where an agent comes from, as the beginning of a refusal
 */
record Agents(List<Cell> starts, List<Cell> goals, IntFunction<String> origin) {
    private static final int MOST_CELLS = 1 << 22;

    /** Takes so many of a scenario's first rows, or all. */
    static Agents read(Path file, Maze maze, Optional<Long> count) throws IOException {
        List<Query> all = Scenario.read(file, maze).queries();
        long wanted = count.orElse((long) all.size());
        if (wanted > all.size()) {
            throw new Refusal(
                    "--agents " + wanted + " is too many: " + file + " has " + Texts.counted(all.size(), "row"));
        }
        List<Query> rows = all.subList(0, (int) wanted);
        return new Agents(
                rows.stream().map(Query::start).toList(),
                rows.stream().map(Query::goal).toList(),
                agent -> file + ", line " + rows.get(agent).line() + ": ");
    }

    /** Scatters starts and goals over the largest region. */
    static Agents placed(Maze maze, PathFinder finder, long count, long seed) {
        if ((long) maze.getWidth() * maze.getHeight() > MOST_CELLS) {
            throw new Refusal(
                    "agents are placed at random on a map of up to " + MOST_CELLS + " cells; give --scenario");
        }
        List<Cell> region = largestRegion(maze, finder);
        if (count > region.size()) {
            throw new Refusal("--agents " + count + " is too many: the map's largest region has "
                    + Texts.counted(region.size(), "cell"));
        }
        Dice dice = new Dice(seed);
        return new Agents(draw(region, (int) count, dice), draw(region, (int) count, dice), agent -> "");
    }

    int count() {
        return starts.size();
    }

    Planner plannerOn(PathFinder finder, long seed) {
        try {
            return Planner.of(finder, starts, goals, seed);
        } catch (AgentException refused) {
            throw new Refusal(origin.apply(refused.agent()) + refused.getMessage());
        }
    }

    private static List<Cell> largestRegion(Maze maze, PathFinder finder) {
        int width = maze.getWidth();
        int cells = width * maze.getHeight();
        BitSet seen = new BitSet();
        List<Cell> largest = List.of();
        for (int index = 0; index < cells; index = seen.nextClearBit(index + 1)) {
            Cell first = new Cell(index / width, index % width);
            if (finder.fits(first)) {
                List<Cell> region =
                        finder.reachableFrom(first, Double.POSITIVE_INFINITY).cells();
                region.forEach(cell -> seen.set(cell.row() * width + cell.col()));
                largest = region.size() > largest.size() ? region : largest;
            }
        }
        return largest;
    }

    private static List<Cell> draw(List<Cell> cells, int count, Dice dice) {
        List<Cell> shuffled = new ArrayList<>(cells);
        for (int index = 0; index < count; index++) {
            Collections.swap(shuffled, index, index + dice.nextInt(shuffled.size() - index));
        }
        return List.copyOf(shuffled.subList(0, count));
    }
}
