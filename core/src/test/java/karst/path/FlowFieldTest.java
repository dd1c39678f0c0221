package karst.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.maze.MazeException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FlowFieldTest {
    private static final double FAR = Double.POSITIVE_INFINITY;

    @Property(tries = 20, seed = "15", shrinking = ShrinkingMode.OFF)
    void aFieldThatMaySettleLeadsWhereFindDoesInAGiantWorld(@ForAll long seed, @ForAll boolean wraps) {
        Random random = new Random(seed);
        Moves moves = List.of(Moves.FOUR, Moves.EIGHT, Moves.HEX_ODD_COLS).get(random.nextInt(3));
        Scene scene = new Scene(random, moves, wraps ? Set.of(Scene.Feature.WRAP) : Set.of(), Scene.Terrain.NONE, true);
        List<Cell> goals = List.of(scene.anyCell());
        PlainDijkstra oracle = scene.oracle(goals);

        FlowField field = scene.finder(scene.options.withNearest(true)).flowTo(goals);

        Stream.generate(scene::anyCell)
                .limit(8)
                .filter(oracle.mover()::fits)
                .forEach(start -> oracle.verify(field.routeFrom(start), start, goals, true));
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
    void aRangeGivesTheVeryCostsThatRoutesHave() {
        PathFinder finder = PathFinder.on(new ChunkedMaze(40, 40), Moves.EIGHT);
        Cell start = new Cell(0, 0);
        MovementRange range = finder.reachableFrom(start, 100);

        assertThat(range.costTo(new Cell(1, 1))).isEqualTo(Math.sqrt(2));
        assertThat(range.cells())
                .isEqualTo(new Area(0, 0, 39, 39).cells())
                .allMatch(cell -> range.costTo(cell) == finder.find(start, cell).cost());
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
}
