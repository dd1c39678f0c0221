package karst.crowd;

import static karst.crowd.PlainRules.drawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import karst.crowd.Unit.Status;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.CostMap;
import karst.path.Links;
import karst.path.Moves;
import karst.path.PathFinder;
import karst.path.PathOptions;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CrowdTest {
    private static final int GIANT = 60_000_000;
    private static final List<Moves> MOVES = List.of(Moves.FOUR, Moves.EIGHT, Moves.EIGHT_UNIFORM, Moves.HEX_ODD_ROWS);

    @Property(tries = 60, seed = "25", shrinking = ShrinkingMode.OFF)
    void unitsNeverCollideWhateverHappensAndThenComeToRest(@ForAll long seed, @ForAll boolean giant) {
        Random random = new Random(seed + Long.getLong("karst.seed", 0));
        Moves moves = MOVES.get(random.nextInt(MOVES.size()));
        ChunkedMaze maze = new ChunkedMaze(giant ? GIANT : 50, giant ? GIANT : 40, false);
        maze.fill(new Cell(0, 0), new Cell(39, 49), true);
        CostMap costs = new CostMap(maze.getWidth(), maze.getHeight());
        Links links = new Links();
        links.add(new Cell(3, 3), new Cell(35, 45), 2);
        PlainRules rules = new PlainRules(maze, moves, Map.of(new Cell(3, 3), new Cell(35, 45)));
        Crowd crowd = Crowd.on(
                PathFinder.on(maze, moves, PathOptions.DEFAULT.withCosts(costs).withLinks(links)), seed);
        Supplier<Cell> anyCell = () -> new Cell(random.nextInt(40), random.nextInt(50));
        List<Cell> rallies = List.of(anyCell.get(), anyCell.get(), anyCell.get());

        for (int event = 0; event < 900; event++) {
            Cell cell = anyCell.get();
            Optional<Unit> unit = crowd.units().stream()
                    .skip(random.nextInt(crowd.units().size() + 1))
                    .findFirst();
            switch (random.nextInt(11)) {
                case 0, 1, 2 -> Optional.of(cell).filter(crowd::isFree).ifPresent(crowd::add);
                case 3, 4, 5 -> unit.ifPresent(chosen -> chosen.goTo(rallies.get(random.nextInt(3))));
                case 6 -> unit.ifPresent(chosen -> chosen.goTo(cell));
                case 7 -> unit.filter(any -> random.nextBoolean()).ifPresent(crowd::remove);
                case 8 -> maze.setCell(cell.row(), cell.col(), random.nextInt(4) == 0);
                case 9 -> costs.set(cell.row(), cell.col(), 0.5 * (1 + random.nextInt(9)));
                default -> tick(crowd, rules);
            }
        }

        settle(crowd, rules, 600);
        verifyStatuses(crowd, rules);
    }

    private static void verifyStatuses(Crowd crowd, PlainRules rules) {
        ChunkedMaze maze = rules.maze();
        for (Unit unit : crowd.units()) {
            assertThat(crowd.unitAt(unit.cell())).contains(unit);
            unit.goal()
                    .ifPresent(goal -> assertThat(unit.status())
                            .isIn(
                                    rules.stepsFrom(unit.cell()).containsKey(goal)
                                                    && maze.isOpen(goal.row(), goal.col())
                                            ? List.of(unit.cell().equals(goal) ? Status.ARRIVED : Status.SETTLED)
                                            : List.of(Status.UNREACHABLE)));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"FOUR", "EIGHT", "HEX_ODD_ROWS"})
    void aThousandPassAGapAndSettleClosely(Moves moves) {
        ChunkedMaze maze = ChunkedMaze.of(120, 70, (row, col) -> col != 50 || Math.abs(row - 35) <= 1);
        Crowd crowd = Crowd.on(PathFinder.on(maze, moves), 1);
        Cell goal = new Cell(35, 85);
        new Area(15, 5, 54, 29).cells().forEach(cell -> crowd.add(cell).goTo(goal));

        settle(crowd, new PlainRules(maze, moves), 1_200);

        assertThat(crowd.units())
                .filteredOn(unit -> unit.status() != Status.SETTLED)
                .singleElement()
                .hasToString("ARRIVED at (35, 85)");
        assertThat(crowd.units()).allMatch(unit -> moves.distance(unit.cell(), goal) <= 25);
    }

    @ParameterizedTest
    @ValueSource(ints = {40, GIANT})
    void twoPassHeadOnByABayAndOneBacksOutOfADeadEnd(int side) {
        ChunkedMaze maze = new ChunkedMaze(side, side, false);
        maze.fill(new Cell(1, 0), new Cell(1, 39), true);
        maze.setCell(0, 4, true);
        for (long seed = 0; seed < 5; seed++) {
            Crowd crowd = Crowd.on(PathFinder.on(maze, Moves.FOUR), seed);
            crowd.add(new Cell(1, 0)).goTo(new Cell(1, 39));
            crowd.add(new Cell(1, 39)).goTo(new Cell(1, 0));

            settle(crowd, new PlainRules(maze, Moves.FOUR), 600);

            assertThat(crowd.units()).allMatch(unit -> unit.status() == Status.ARRIVED);
        }
    }

    @Test
    void idleUnitsStepAsideAndComeBack() {
        ChunkedMaze maze = drawn("....#######....", "...............", "....#######....");
        Crowd crowd = Crowd.on(PathFinder.on(maze, Moves.EIGHT), 1);
        List<Cell> posts = List.of(new Cell(1, 2), new Cell(1, 7), new Cell(1, 12));
        posts.forEach(crowd::add);
        Unit runner = crowd.add(new Cell(1, 0));
        runner.goTo(new Cell(1, 14));

        settle(crowd, new PlainRules(maze, Moves.EIGHT), 100);

        assertThat(runner.status()).isEqualTo(Status.ARRIVED);
        assertThat(cellsOf(crowd).subList(0, 3)).isEqualTo(posts);
        assertThat(crowd.units().get(1).status()).isEqualTo(Status.IDLE);
    }

    @ParameterizedTest
    @ValueSource(ints = {60, 400})
    void aLoneUnitTakesACheapestRouteOverTerrainAndLinks(int side) {
        Random random = new Random(side);
        CostMap costs = CostMap.of(side, side, (row, col) -> 1 + (row / 5 * 7 + col / 7 * 3) % 5);
        Links links = new Links();
        links.add(new Cell(9, 2), new Cell(30, 30), 1);
        ChunkedMaze maze = ChunkedMaze.of(side, side, (row, col) -> row == col || random.nextInt(9) > 0 || col == 2);
        PathFinder finder = PathFinder.on(
                maze, Moves.FOUR, PathOptions.DEFAULT.withCosts(costs).withLinks(links));
        Cell start = new Cell(2, 2);
        Cell goal = new Cell(side - 3, side - 3);
        Crowd crowd = Crowd.on(finder, 1);
        Unit unit = crowd.add(start);
        unit.goTo(goal);
        double paid = 0;

        for (int tick = 0; tick < 3 * side && unit.status() != Status.ARRIVED; tick++) {
            Cell before = unit.cell();
            crowd.tick();
            double steps = Moves.FOUR.distance(before, unit.cell());
            paid += steps > 1 ? 1 : steps * costs.get(unit.row(), unit.col());
        }

        assertThat(unit.cell()).isEqualTo(goal);
        assertThat(paid).isCloseTo(finder.find(start, goal).cost(), within(1e-9));
    }

    @Test
    void aSquadCrossesAGiantWorldRoundAWall() {
        ChunkedMaze world = new ChunkedMaze(GIANT, GIANT);
        int middle = GIANT / 2;
        world.fill(new Cell(middle - 200, middle + 300), new Cell(middle + 9_000_000, middle + 301), false);
        Crowd crowd = Crowd.on(PathFinder.on(world, Moves.EIGHT), 1);
        Cell goal = new Cell(middle, middle + 900);
        new Area(middle, middle, middle + 5, middle + 5)
                .cells()
                .forEach(cell -> crowd.add(cell).goTo(goal));

        settle(crowd, new PlainRules(world, Moves.EIGHT), 1_100);

        assertThat(crowd.units()).allMatch(unit -> Moves.EIGHT.distance(unit.cell(), goal) < 6);
    }

    @ParameterizedTest
    @ValueSource(ints = {20, GIANT})
    void aUnitSaysThatItCannotArriveAndSetsOutWhenItCan(int side) {
        ChunkedMaze maze = new ChunkedMaze(side, side, false);
        maze.fill(new Cell(0, 0), new Cell(0, 8), true);
        maze.setCell(0, 4, false);
        PlainRules rules = new PlainRules(maze, Moves.FOUR);
        Crowd crowd = Crowd.on(PathFinder.on(maze, Moves.FOUR), 1);
        Unit unit = crowd.add(new Cell(0, 0));
        unit.goTo(new Cell(0, 8));

        settle(crowd, rules, 5);
        assertThat(unit).hasToString("UNREACHABLE at (0, 0)");
        maze.setCell(0, 4, true);
        settle(crowd, rules, 20);
        assertThat(unit).hasToString("ARRIVED at (0, 8)");

        crowd.add(new Cell(0, 0));
        unit.goTo(new Cell(0, 1));
        Unit other = crowd.add(new Cell(0, 3));
        other.goTo(new Cell(0, 7));
        for (int tick = 0; tick < 200; tick++) {
            tick(crowd, rules);
        }
        assertThat(List.of(unit.status(), other.status())).contains(Status.BLOCKED);
    }

    @Test
    void unitsStepOutOfAWallAndAnIdleOneStaysOut() {
        ChunkedMaze maze = new ChunkedMaze(5, 2);
        Crowd crowd = Crowd.on(PathFinder.on(maze, Moves.FOUR), 1);
        PlainRules rules = new PlainRules(maze, Moves.FOUR);
        crowd.add(new Cell(0, 0));
        crowd.add(new Cell(0, 3)).goTo(new Cell(0, 3));

        maze.fill(new Cell(0, 0), new Cell(0, 4), false);
        settle(crowd, rules, 5);
        assertThat(crowd.units()).hasToString("[IDLE at (1, 0), UNREACHABLE at (1, 3)]");
        maze.fill(new Cell(0, 0), new Cell(0, 4), true);
        settle(crowd, rules, 5);
        assertThat(crowd.units()).hasToString("[IDLE at (1, 0), ARRIVED at (0, 3)]");
    }

    @Test
    void theSameSeedGivesTheSameMoves() {
        List<List<List<Cell>>> runs = new ArrayList<>();
        for (long seed : new long[] {1, 1, 2}) {
            Crowd crowd = Crowd.on(PathFinder.on(new ChunkedMaze(12, 12), Moves.FOUR), seed);
            new Area(0, 0, 11, 3)
                    .cells()
                    .forEach(cell -> crowd.add(cell).goTo(new Cell(11 - cell.row(), 11 - cell.col())));
            List<List<Cell>> run = new ArrayList<>();
            for (int tick = 0; tick < 20; tick++) {
                crowd.tick();
                run.add(cellsOf(crowd));
            }
            runs.add(run);
        }

        assertThat(runs.get(0)).isEqualTo(runs.get(1)).isNotEqualTo(runs.get(2));
    }

    @Test
    void aTickAllocatesNothingForEachUnit() {
        Crowd crowd = Crowd.on(PathFinder.on(new ChunkedMaze(300, 100), Moves.EIGHT), 1);
        new Area(0, 0, 99, 19).cells().forEach(cell -> crowd.add(cell).goTo(new Cell(cell.row() % 2 * 99, 299)));
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        List<Long> bytes = new ArrayList<>();

        for (int tick = 0; tick < 101; tick++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            crowd.tick();
            bytes.add(threads.getCurrentThreadAllocatedBytes() - before);
        }

        assertThat(bytes.stream().sorted().toList().get(50)).isLessThan(500);
    }

    @Test
    void aLambdaIsAskedAgainOnRequestAndNobodyMovesIfItThrows() {
        AtomicInteger gate = new AtomicInteger(-1);
        PathOptions options = PathOptions.DEFAULT.withCosts(1, (row, col) -> {
            if (gate.get() == 0) {
                throw new IllegalStateException("no tile");
            }
            return col == 3 && gate.get() < 0 ? Double.POSITIVE_INFINITY : 1;
        });
        Crowd crowd = Crowd.on(PathFinder.on(new ChunkedMaze(6, 1), Moves.FOUR, options), 1);
        Unit unit = crowd.add(new Cell(0, 0));
        unit.goTo(new Cell(0, 5));
        crowd.tick();
        assertThat(unit).hasToString("UNREACHABLE at (0, 0)");

        gate.set(0);
        crowd.refreshCosts();
        assertThatIllegalStateException().isThrownBy(crowd::tick);
        gate.set(1);
        crowd.tick();
        assertThat(unit).hasToString("MOVING at (0, 1)");
    }

    @Test
    void misuseIsRefusedByName() {
        PathFinder finder = PathFinder.on(drawn(".#."), Moves.FOUR);
        Crowd crowd = Crowd.on(finder, 1);
        Unit unit = crowd.add(new Cell(0, 0));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> crowd.add(new Cell(0, 0)))
                .withMessageContaining("another stands");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> crowd.add(new Cell(0, 1)))
                .withMessageContaining("wall");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Crowd.on(finder.with(PathOptions.DEFAULT.withMoverSize(2)), 1));
        assertThat(Crowd.on(finder, 1).remove(unit)).isFalse();
        assertThat(List.of(crowd.remove(unit), crowd.remove(unit))).containsExactly(true, false);
        assertThatIllegalStateException().isThrownBy(unit::stop);
    }

    /** Ticks until the crowd is at rest, and checks that it then stays so. */
    private static void settle(Crowd crowd, PlainRules rules, int mostTicks) {
        for (int tick = 0; !crowd.isAtRest(); tick++) {
            assertThat(tick < mostTicks)
                    .as(() -> "at rest, but for "
                            + crowd.units().stream()
                                    .filter(unit -> unit.status() == Status.MOVING || unit.status() == Status.BLOCKED)
                                    .map(unit -> unit + " to " + unit.goal())
                                    .toList())
                    .isTrue();
            tick(crowd, rules);
        }
        List<Cell> places = cellsOf(crowd);
        for (int tick = 0; tick < 20; tick++) {
            crowd.tick();
            assertThat(cellsOf(crowd).equals(places)).as("still at rest").isTrue();
        }
    }

    private static void tick(Crowd crowd, PlainRules rules) {
        List<Cell> before = cellsOf(crowd);
        crowd.tick();
        rules.verifyTick(before, cellsOf(crowd));
    }

    private static List<Cell> cellsOf(Crowd crowd) {
        return crowd.units().stream().map(Unit::cell).toList();
    }
}
