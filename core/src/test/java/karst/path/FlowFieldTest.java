package karst.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.maze.MazeException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FlowFieldTest {
    private static final double FAR = Double.POSITIVE_INFINITY;

    @Property(tries = 120, seed = "12", shrinking = ShrinkingMode.OFF)
    void distancesAndStepsAgreeWithDijkstra(
            @ForAll long seed,
            @ForAll Moves moves,
            @ForAll Scene.Terrain terrain,
            @ForAll @IntRange(min = 1, max = 2) int size) {
        Random random = new Random(seed);
        Scene scene = new Scene(random, moves, size, terrain, random.nextBoolean());
        List<Cell> goals = scene.someCells();
        double range = random.nextBoolean() ? FAR : random.nextDouble() * 40;
        Map<Cell, Double> expected = withStepsOutOfBarredCells(scene.oracle.costsTo(goals), scene);
        expected.values().removeIf(distance -> distance > range);
        goals.stream()
                .filter(goal -> !scene.oracle.fits(goal.row(), goal.col()))
                .forEach(expected::remove);

        FlowField field = PathFinder.on(scene.maze, moves, scene.options).flowTo(goals, range);

        for (Cell cell : scene.everyCell()) {
            double distance = expected.getOrDefault(cell, FAR);
            Cell next = field.next(cell);
            assertThat(isClose(field.distance(cell.row(), cell.col()), distance))
                    .as("%s is %s away, not %s", cell, distance, field.distance(cell.row(), cell.col()))
                    .isTrue();
            assertThat(next.row() - cell.row()).isEqualTo(field.rowStep(cell.row(), cell.col()));
            assertThat(next.col() - cell.col()).isEqualTo(field.colStep(cell.row(), cell.col()));
            boolean stays = distance == FAR || goals.contains(cell);
            assertThat(stays ? next.equals(cell) : isClose(stepOut(scene, cell, next) + expected.get(next), distance))
                    .isTrue();
        }
        assertThat(isClose(field.farthest(), expected.values().stream().reduce(0.0, Math::max)))
                .isTrue();
        assertThat(field.cells().toList())
                .isEqualTo(
                        scene.everyCell().stream().filter(expected::containsKey).toList());
        assertThat(field.bounds()).isEqualTo(boundsOf(expected.keySet()));
        Cell start = scene.anyCell();
        if (size == 1 && !goals.contains(start)) {
            scene.oracle.verify(field.routeFrom(start), start, expected.containsKey(start) ? goals : List.of(), false);
        }
    }

    private static Map<Cell, Double> withStepsOutOfBarredCells(Map<Cell, Double> costs, Scene scene) {
        Map<Cell, Double> all = new HashMap<>(costs);
        PlainDijkstra walls =
                new PlainDijkstra(scene.maze, scene.oracle.moves(), scene.oracle.moverSize(), (row, col) -> 1);
        costs.forEach((next, cost) -> IntStream.range(0, 9)
                .mapToObj(around -> new Cell(next.row() + around / 3 - 1, next.col() + around % 3 - 1))
                .filter(cell -> walls.stepCost(cell, next) < FAR && !scene.oracle.fits(cell.row(), cell.col()))
                .filter(cell -> stepOut(scene, cell, next) < FAR)
                .forEach(cell -> all.merge(cell, cost + stepOut(scene, cell, next), Math::min)));
        return all;
    }

    /** Returns the cost of a step to a neighbour, from a cell that need not be open itself. */
    private static double stepOut(Scene scene, Cell from, Cell to) {
        boolean straight = from.row() == to.row() || from.col() == to.col();
        boolean clear =
                straight || (scene.oracle.fits(from.row(), to.col()) && scene.oracle.fits(to.row(), from.col()));
        return clear ? (straight ? 1 : Math.sqrt(2)) * scene.oracle.dearestAt(to) : FAR;
    }

    @Property(tries = 80, seed = "15", shrinking = ShrinkingMode.OFF)
    void aFieldThatMaySettleLeadsWhereFindDoes(
            @ForAll long seed,
            @ForAll Moves moves,
            @ForAll Scene.Terrain terrain,
            @ForAll @IntRange(min = 1, max = 2) int size) {
        Random random = new Random(seed);
        Scene scene = new Scene(random, moves, size, terrain, random.nextInt(8) == 0);
        scene.edit();
        List<Cell> goals = scene.someCells();

        FlowField field = PathFinder.on(scene.maze, moves, scene.options.withNearest(true))
                .flowTo(goals);

        Stream.generate(scene::anyCell)
                .limit(8)
                .filter(start -> scene.oracle.fits(start.row(), start.col()))
                .forEach(start -> scene.oracle.verify(field.routeFrom(start), start, goals, true));
    }

    @ParameterizedTest
    @ValueSource(ints = {400, 60_000_000})
    void aFieldWithARangeLeadsToTheWallsOfABuilding(int side) {
        ChunkedMaze town = new ChunkedMaze(side, side);
        town.fill(new Cell(100, 100), new Cell(300, 200), false);
        PathFinder finder = PathFinder.on(town, Moves.FOUR, PathOptions.DEFAULT.withNearest(true));

        FlowField field = finder.flowTo(List.of(new Cell(200, 140)), 10);

        assertThat(field.routeFrom(new Cell(200, 90))).hasToString("PARTIAL, cost 9.0, via [(200, 90), (200, 99)]");
        assertThat(field.distance(200, 88)).isInfinite();

        town.fill(new Cell(199, 139), new Cell(201, 141), true);
        assertThat(finder.flowTo(List.of(new Cell(200, 140)), 10).distance(200, 90))
                .isEqualTo(9);
    }

    @Test
    void aMonsterOnAnOccupiedCellFleesFromAHeroOnAnother() {
        CostMap occupied = new CostMap(9, 1);
        occupied.set(0, 1, FAR);
        occupied.set(0, 8, FAR);
        PathFinder finder = PathFinder.on(new ChunkedMaze(9, 1), Moves.FOUR, PathOptions.DEFAULT.withCosts(occupied));

        FlowField field = finder.flowAwayFrom(List.of(new Cell(0, 1)));

        assertThat(field.distance(0, 4)).isEqualTo(3);
        assertThat(field.next(new Cell(0, 4))).isEqualTo(new Cell(0, 5));
        assertThat(field.next(new Cell(0, 8))).isEqualTo(new Cell(0, 7));
    }

    @Test
    void aMonsterThatOccupiesOneGoalDoesNotLeaveItForAnother() {
        CostMap occupied = new CostMap(5, 1);
        occupied.set(0, 0, FAR);
        PathFinder finder = PathFinder.on(new ChunkedMaze(5, 1), Moves.FOUR, PathOptions.DEFAULT.withCosts(occupied));

        FlowField field = finder.flowTo(List.of(new Cell(0, 0), new Cell(0, 4)));

        assertThat(field.next(new Cell(0, 0))).isEqualTo(new Cell(0, 0));
    }

    @Test
    void aLargeMoverFleesFromAThreatWhereItWouldNotFit() {
        PathFinder ogre = PathFinder.on(new ChunkedMaze(20, 2), Moves.FOUR, PathOptions.DEFAULT.withMoverSize(2));

        FlowField field = ogre.flowAwayFrom(List.of(new Cell(1, 19)));

        assertThat(field.routeFrom(new Cell(0, 15)).waypoints()).containsExactly(new Cell(0, 15), new Cell(0, 0));
        assertThat(field.distance(0, 15)).isEqualTo(5);
    }

    @Property(tries = 60, seed = "13", shrinking = ShrinkingMode.OFF)
    void aFugitiveTakesTheBestBargainAndThenAnySaferStep(@ForAll long seed, @ForAll Scene.Terrain terrain) {
        Random random = new Random(seed);
        Scene scene = new Scene(random, Moves.FOUR, 1, terrain, false);
        List<Cell> threats = scene.someCells().stream()
                .filter(cell -> scene.oracle.fits(cell.row(), cell.col()))
                .toList();
        double range = random.nextBoolean() ? FAR : 12.345;
        Map<Cell, Double> danger = scene.oracle.costsFrom(threats);
        danger.values().removeIf(distance -> distance > range);
        FlowField field = PathFinder.on(scene.maze, Moves.FOUR, scene.options).flowAwayFrom(threats, range);
        Cell start = scene.anyCell();
        if (!danger.containsKey(start)) {
            boolean barred =
                    scene.maze.isOpen(start.row(), start.col()) && !scene.oracle.fits(start.row(), start.col());
            assertThat(field.next(start).equals(start) || (barred && danger.containsKey(field.next(start))))
                    .isTrue();
            return;
        }
        CellCost allowed = (row, col) -> {
            Cell cell = new Cell(row, col);
            boolean barred = !cell.equals(start) && (threats.contains(cell) || !danger.containsKey(cell));
            return barred ? FAR : scene.oracle.costs().get(row, col);
        };
        PlainDijkstra fugitive = new PlainDijkstra(scene.maze, Moves.FOUR, 1, allowed);
        double best = fugitive.costsFrom(List.of(start)).entrySet().stream()
                .mapToDouble(way -> 1.2 * danger.get(way.getKey()) - way.getValue())
                .max()
                .orElseThrow();

        Route flight = field.routeFrom(start);

        assertThat(isClose(field.distance(start.row(), start.col()), danger.get(start)))
                .isTrue();
        List<Cell> cells = flight.cells();
        Cell refuge = cells.get(cells.size() - 1);
        assertThat(danger)
                .allSatisfy((cell, distance) -> assertThat(distance < danger.get(refuge) + 1e-6 * (1 + field.farthest())
                                || fugitive.stepCost(refuge, cell) == FAR)
                        .isTrue());
        double spent = 0;
        double gained = 1.2 * danger.get(start);
        for (int index = 1; index < cells.size(); index++) {
            spent += fugitive.stepCost(cells.get(index - 1), cells.get(index));
            gained = Math.max(gained, 1.2 * danger.get(cells.get(index)) - spent);
        }
        assertThat(gained).isCloseTo(best, within(1e-9 * (1 + field.farthest())));
        assertThat(flight.cost()).isCloseTo(spent, within(1e-9 * spent));
    }

    @Test
    void aFugitiveLeavesAShallowDeadEndForAFarRefuge() {
        // The threat is at the top of a T, whose left arm is two cells long.
        ChunkedMaze maze = ChunkedMaze.of(60, 2, (row, col) -> row == 1 || col == 2);

        FlowField field = PathFinder.on(maze, Moves.EIGHT).flowAwayFrom(List.of(new Cell(0, 2)));

        assertThat(field.routeFrom(new Cell(1, 1)).waypoints()).containsExactly(new Cell(1, 1), new Cell(1, 59));
    }

    /** On about one such map in two thousand, the safer of two neighbours leads to the other. */
    @ParameterizedTest
    @ValueSource(ints = {3_104, 3_943, 4_576})
    void costsTooUnequalToAddLeadNoFugitiveInACircle(int seed) {
        Random random = new Random(seed);
        double[] costs = {1e-300, 2e-300, 1e-300, 1};
        ChunkedMaze maze = ChunkedMaze.of(8, 8, (row, col) -> random.nextInt(4) > 0);
        CostMap terrain = CostMap.of(8, 8, (row, col) -> costs[random.nextInt(costs.length)]);

        FlowField field = PathFinder.on(maze, Moves.FOUR, PathOptions.DEFAULT.withCosts(terrain))
                .flowAwayFrom(List.of(new Cell(3, 3)));

        assertThat(field.cells()
                        .map(cell -> Stream.iterate(cell, field::next)
                                .skip(64)
                                .findFirst()
                                .orElseThrow()))
                .isNotEmpty()
                .allMatch(end -> field.next(end).equals(end));
    }

    @Test
    void aFugitiveGoesOnAlongAWall() {
        FlowField field = PathFinder.on(new ChunkedMaze(20, 30), Moves.EIGHT).flowAwayFrom(List.of(new Cell(0, 0)));

        assertThat(field.routeFrom(new Cell(29, 1)).waypoints()).containsExactly(new Cell(29, 1), new Cell(29, 19));
    }

    @Test
    void aFieldStaysAsItWasMade() {
        ChunkedMaze maze = new ChunkedMaze(5, 1);
        PathFinder finder = PathFinder.on(maze, Moves.FOUR);
        FlowField before = finder.flowTo(List.of(new Cell(0, 0)));

        maze.setCell(0, 2, false);

        assertThat(finder.flowTo(List.of(new Cell(0, 0))).distance(0, 4)).isInfinite();
        assertThat(before.routeFrom(new Cell(0, 4)).cost()).isEqualTo(4);
    }

    @Test
    void aGiantWorldNeedsARange() {
        int last = Integer.MAX_VALUE - 1;
        PathFinder finder = PathFinder.on(new ChunkedMaze(last + 1, last + 1), Moves.FOUR);
        List<Cell> corner = List.of(new Cell(last, last));

        assertThat(finder.flowTo(corner, 100).bounds()).contains(new Area(last - 100, last - 100, last, last));
        assertThatThrownBy(() -> finder.flowTo(corner))
                .isInstanceOf(MazeException.class)
                .hasMessageEndingWith("range");
        assertThatThrownBy(() -> finder.flowTo(corner, -1)).isInstanceOf(IllegalArgumentException.class);
    }

    private static boolean isClose(double actual, double expected) {
        return actual == expected || Math.abs(actual - expected) < 1e-10 * Math.min(actual, expected);
    }

    private static Optional<Area> boundsOf(Set<Cell> cells) {
        IntSummaryStatistics rows = cells.stream().mapToInt(Cell::row).summaryStatistics();
        IntSummaryStatistics cols = cells.stream().mapToInt(Cell::col).summaryStatistics();
        return cells.isEmpty()
                ? Optional.empty()
                : Optional.of(new Area(rows.getMin(), cols.getMin(), rows.getMax(), cols.getMax()));
    }
}
