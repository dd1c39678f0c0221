package karst.crowd;

import static karst.crowd.PlainRules.drawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.maze.MazeException;
import karst.memory.MemoryBudget;
import karst.path.Links;
import karst.path.Moves;
import karst.path.PathFinder;
import karst.path.PathOptions;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class PlannerTest {
    private static final List<Moves> MOVES = List.of(Moves.FOUR, Moves.FOUR, Moves.EIGHT, Moves.HEX_EVEN_COLS);

    /** A random map with up to two one-way links, and agents that could each reach their goals alone. */
    private record Problem(PlainRules rules, PathFinder finder, List<Cell> starts, List<Cell> goals) {
        static Problem any(Random random, int width, int height, double walls, int agents) {
            ChunkedMaze maze =
                    ChunkedMaze.of(width, height, (row, col) -> row + col == 0 || random.nextDouble() > walls);
            Moves moves = MOVES.get(random.nextInt(MOVES.size()));
            List<Cell> open = new ArrayList<>(new PlainRules(maze, moves).openCells());
            Map<Cell, Cell> ends = new HashMap<>();
            Links links = new Links();
            Collections.shuffle(open, random);
            for (int link = random.nextInt(5) - 2; link > 0 && 2 * link <= open.size(); link--) {
                ends.put(open.get(2 * link - 1), open.get(2 * link - 2));
                links.add(open.get(2 * link - 1), open.get(2 * link - 2), 5);
            }
            PlainRules rules = new PlainRules(maze, moves, ends);
            List<Cell> starts = new ArrayList<>();
            List<Cell> goals = new ArrayList<>();
            for (Cell start : open.subList(0, Math.min(agents, open.size()))) {
                Map<Cell, Integer> reach = rules.stepsFrom(start);
                List<Cell> free = open.stream()
                        .filter(cell -> reach.containsKey(cell) && !goals.contains(cell))
                        .toList();
                if (!free.isEmpty() && (width < 10 || reach.size() > open.size() * 3 / 4)) {
                    starts.add(start);
                    goals.add(free.get(random.nextInt(free.size())));
                }
            }
            return new Problem(rules, PathFinder.on(maze, moves, PathOptions.DEFAULT.withLinks(links)), starts, goals);
        }

        Planner planner(long seed) {
            return Planner.of(finder, starts, goals, seed);
        }
    }

    @Property(tries = 300, seed = "23", shrinking = ShrinkingMode.OFF)
    void aTinyInstanceIsSolvedJustIfAnExhaustiveSearchSolvesIt(@ForAll long seed) {
        Random random = new Random(seed + Long.getLong("karst.seed", 0));
        Problem problem = Problem.any(random, 2 + random.nextInt(3), 1 + random.nextInt(3), 0.3, 2 + random.nextInt(2));
        Planner planner = problem.planner(seed);

        Plan plan = planner.solve();

        if (problem.rules().isSolvable(problem.starts(), problem.goals())) {
            problem.rules().verify(plan, problem.starts(), problem.goals());
            problem.rules().verify(planner.improve(2_000), problem.starts(), problem.goals());
        } else {
            assertThat(plan.status()).isEqualTo(Plan.Status.UNSOLVABLE);
            assertThat(plan.paths()).isEmpty();
        }
    }

    @Property(tries = 30, seed = "24", shrinking = ShrinkingMode.OFF)
    void aCrowdedMapIsSolvedAndEachImprovementIsNoDearer(@ForAll long seed) {
        Random random = new Random(seed + Long.getLong("karst.seed", 0));
        Problem problem = Problem.any(random, 36, 14, 0.08, 1 + random.nextInt(140));
        Planner planner = problem.planner(seed);
        Plan plan = planner.solve();
        problem.rules().verify(plan, problem.starts(), problem.goals());
        assertThat(plan.lowerBound())
                .isEqualTo(IntStream.range(0, problem.starts().size())
                        .map(agent -> problem.rules()
                                .stepsFrom(problem.starts().get(agent))
                                .get(problem.goals().get(agent)))
                        .sum());

        for (int round = 0; round < 2; round++) {
            Plan next = planner.improve(50_000);
            problem.rules().verify(next, problem.starts(), problem.goals());
            assertThat(next.sumOfCosts()).isBetween(plan.lowerBound(), plan.sumOfCosts());
            plan = next;
        }
    }

    @Test
    void improvingComesCloseToTheLowerBoundOnARoomyMap() {
        Problem problem = Problem.any(new Random(5), 60, 60, 0.1, 150);
        Planner planner = problem.planner(1);
        Plan first = planner.solve();

        Plan better = planner.improve(500_000);

        assertThat(first.sumOfCosts()).isGreaterThan(first.lowerBound() * 108 / 100);
        assertThat(better.sumOfCosts()).isLessThan(first.lowerBound() * 103 / 100);
        problem.rules().verify(first, problem.starts(), problem.goals());
    }

    @Test
    void slicesFindThePlanOfOneCallAndAnotherSeedAnother() {
        Problem problem = Problem.any(new Random(6), 20, 20, 0.1, 100);
        Planner sliced = problem.planner(7);
        assertThat(sliced.solve(0).status()).isEqualTo(Plan.Status.GAVE_UP);
        Plan plan = sliced.solve(150);
        while (plan.status() == Plan.Status.GAVE_UP) {
            plan = sliced.solve(150);
        }

        assertThat(plan.paths())
                .isEqualTo(problem.planner(7).solve().paths())
                .isNotEqualTo(problem.planner(8).solve().paths());
    }

    @Test
    void agentsPassHeadOnByABayAndSortThemselvesInADeadEnd() {
        ChunkedMaze maze = drawn("####.###########", "................");
        List<Cell> starts = List.of(new Cell(1, 15), new Cell(1, 14), new Cell(1, 0));
        List<Cell> goals = List.of(new Cell(1, 0), new Cell(1, 15), new Cell(1, 14));

        Plan plan =
                Planner.of(PathFinder.on(maze, Moves.FOUR), starts, goals, 1).solve(100_000);

        new PlainRules(maze, Moves.FOUR).verify(plan, starts, goals);
    }

    @Test
    void aPushGoesThroughThousandsOfAgentsWithoutOverflowingTheStack() {
        ChunkedMaze corridor = new ChunkedMaze(20_001, 1);
        List<Cell> starts =
                IntStream.range(0, 20_000).mapToObj(col -> new Cell(0, col)).toList();
        Crowd crowd = Crowd.on(PathFinder.on(corridor, Moves.FOUR), 1);
        starts.forEach(crowd::add);
        crowd.units().get(0).goTo(new Cell(0, 1));

        crowd.tick();

        assertThat(crowd.unitAt(new Cell(0, 20_000))).isPresent();
    }

    @Test
    void badEndsAreRefusedByTheirAgent() {
        PathFinder finder = PathFinder.on(drawn("..#.", "..#."), Moves.FOUR);
        Cell corner = new Cell(0, 0);
        Cell below = new Cell(1, 0);
        Map<String, List<Cell>> faults = Map.of(
                "the start (0, 0) of agent 1 is also that of agent 0", List.of(corner, corner),
                "the goal (1, 0) of agent 1 is also that of agent 0", List.of(below, below),
                "the goal (0, 2) of agent 1 is a wall, or is barred", List.of(below, new Cell(0, 2)),
                "agent 1 has no route from its start (1, 3) to its goal (0, 0), even alone",
                        List.of(new Cell(1, 3), corner));

        faults.forEach((message, ends) -> assertThatExceptionOfType(AgentException.class)
                .isThrownBy(() -> Planner.of(finder, List.of(corner, ends.get(0)), List.of(below, ends.get(1)), 1))
                .withMessage(message)
                .matches(refusal -> refusal.agent() == 1));
        assertThatIllegalArgumentException().isThrownBy(() -> Planner.of(finder, List.of(corner), List.of(), 1));
        assertThat(Planner.of(finder, List.of(), List.of(), 1).solve().status()).isEqualTo(Plan.Status.SOLVED);
    }

    @Test
    void itKeepsToItsMemory() {
        PathOptions frugal = PathOptions.DEFAULT.withMemory(MemoryBudget.ofBytes(1 << 20));
        List<Cell> starts =
                IntStream.range(0, 20).mapToObj(col -> new Cell(0, 2 * col)).toList();
        List<Cell> goals =
                IntStream.range(0, 20).mapToObj(col -> starts.get(19 - col)).toList();
        Planner hopeless = Planner.of(PathFinder.on(new ChunkedMaze(60, 1), Moves.FOUR, frugal), starts, goals, 1);

        assertThat(hopeless.solve().status()).isEqualTo(Plan.Status.GAVE_UP);
        assertThat(hopeless.isOutOfMemory()).isTrue();
        assertThatExceptionOfType(MazeException.class)
                .isThrownBy(() -> Planner.of(
                        PathFinder.on(new ChunkedMaze(60_000_000, 60_000_000), Moves.FOUR, frugal), starts, goals, 1));
    }
}
