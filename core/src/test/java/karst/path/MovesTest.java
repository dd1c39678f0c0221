package karst.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.maze.MazeException;
import karst.path.Route.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What each kind of move means, in cases that can be drawn. {@link CombinationsTest} has the random ones. */
class MovesTest {
    private static final int GIANT = 60_000_000;
    private static final PathOptions PLAIN = PathOptions.DEFAULT;
    private static final Cell CORNER = new Cell(0, 0);

    @ParameterizedTest
    @EnumSource
    void neighborsAndDistancesAgreeWithAxialCoordinates(Moves moves) {
        Random random = new Random(1);
        PlainSteps axial = new PlainSteps(moves);
        for (int trial = 0; trial < 100; trial++) {
            Cell cell = new Cell(random.nextInt(41) - 20, random.nextInt(41) - 20);
            Cell other = new Cell(random.nextInt(41) - 20, random.nextInt(41) - 20);

            assertThat(moves.neighbors(cell))
                    .containsExactlyInAnyOrderElementsOf(
                            axial.from(cell).stream().map(PlainSteps.Move::to).toList());
            assertThat(moves.distance(cell, other)).isCloseTo(axial.distance(cell, other), within(1e-12));
        }
    }

    @ParameterizedTest
    @CsvSource({"NEVER, 2, Infinity", "ONE_WALL, 1, Infinity", "ALWAYS, 1, 1"})
    void cornersSayHowManyWallsADiagonalMayPass(Corners corners, double pastOne, double betweenTwo) {
        ChunkedMaze maze = new ChunkedMaze(2, 2);
        PathFinder finder = PathFinder.on(maze, Moves.EIGHT_UNIFORM, PLAIN.withCorners(corners));

        maze.setCell(0, 1, false);
        assertThat(finder.find(CORNER, new Cell(1, 1)).cost()).isEqualTo(pastOne);
        maze.setCell(1, 0, false);
        assertThat(finder.find(CORNER, new Cell(1, 1)).cost()).isEqualTo(betweenTwo);
    }

    @Test
    void diagonalsAtOneMakeNoZigzagsInAnyEngine() {
        ChunkedMaze maze = new ChunkedMaze(90, 70);
        PathFinder plain = PathFinder.on(maze, Moves.EIGHT_UNIFORM);
        PathFinder priced = plain.with(PLAIN.withCosts(1, (row, col) -> 1));
        PathFinder stepped = plain.with(PLAIN.withStepCosts(0.5, (row, col, toRow, toCol) -> 1));
        Random random = new Random(2);
        for (int trial = 0; trial < 30; trial++) {
            Cell start = new Cell(random.nextInt(70), random.nextInt(90));
            Cell goal = new Cell(trial < 10 ? start.row() : random.nextInt(70), random.nextInt(90));
            int fewest = Math.min(Math.abs(start.row() - goal.row()), Math.abs(start.col() - goal.col()));

            assertThat(List.of(
                            plain.find(start, goal),
                            priced.find(start, goal),
                            stepped.find(start, goal),
                            plain.flowTo(List.of(goal)).routeFrom(start),
                            plain.reachableFrom(start, 90).routeTo(goal)))
                    .extracting(MovesTest::diagonalsOf)
                    .containsOnly(fewest);
        }
    }

    @Test
    void waypointsOnHexesAreWhereTheRouteTurns() {
        PathFinder finder = PathFinder.on(new ChunkedMaze(9, 9), Moves.HEX_ODD_ROWS);
        PathFinder inOneColumn = PathFinder.on(new ChunkedMaze(1, 4), Moves.HEX_ODD_ROWS);

        assertThat(finder.find(CORNER, new Cell(8, 4)).waypoints()).containsExactly(CORNER, new Cell(8, 4));
        assertThat(inOneColumn.find(CORNER, new Cell(3, 0)).waypoints()).hasSize(4);
    }

    @ParameterizedTest
    @EnumSource(names = {"FOUR", "EIGHT", "HEX_ODD_ROWS"})
    void aRouteLeavesAGiantGlobeInTheEastAndComesInInTheWest(Moves moves) {
        PathFinder finder = PathFinder.on(new ChunkedMaze(GIANT, GIANT), moves, PLAIN.withWrap(false, true));

        assertThat(finder.find(new Cell(4, GIANT - 1_000), new Cell(4, 2_000)))
                .hasToString("FOUND, cost 3000.0, via [(4, 59999000), (4, 59999999), (4, 0), (4, 2000)]");
        assertThat(finder.flowTo(List.of(new Cell(4, 0)), 3).next(new Cell(4, GIANT - 1)))
                .isEqualTo(new Cell(4, 0));
    }

    @Test
    void aRoomAcrossTheEdgeOfAGiantGlobeIsKnownToBeShut() {
        ChunkedMaze globe = new ChunkedMaze(GIANT, GIANT);
        globe.fill(new Cell(90, 0), new Cell(110, 9), false);
        globe.fill(new Cell(90, GIANT - 3), new Cell(110, GIANT - 1), false);
        globe.setCell(100, 0, true);
        PathOptions wrapped = PLAIN.withWrap(false, true);
        PathFinder finder = PathFinder.on(globe, Moves.EIGHT, wrapped);

        assertThat(finder.find(new Cell(100, 50), new Cell(100, 0)).status()).isEqualTo(Status.UNREACHABLE);
        assertThat(finder.with(wrapped.withNearest(true))
                        .find(new Cell(100, 50), new Cell(100, 0))
                        .cells())
                .endsWith(new Cell(100, GIANT - 4));
    }

    @Test
    void aLineOfSightGoesTheShorterWayRound() {
        ChunkedMaze ring = new ChunkedMaze(10, 1);
        ring.setCell(0, 5, false);
        PathFinder finder = PathFinder.on(ring, Moves.FOUR, PLAIN.withWrap(false, true));

        assertThat(finder.hasLineOfSight(new Cell(0, 1), new Cell(0, 8))).isTrue();
        assertThat(finder.hasLineOfSight(new Cell(0, 3), new Cell(0, 7))).isFalse();
    }

    @Test
    void aOneWayDoorLetsAMoverInAndNotOut() {
        StepCost door = (row, col, toRow, toCol) -> col == 5 && toCol == 4 ? Double.POSITIVE_INFINITY : 1.5;
        PathOptions options = PLAIN.withStepCosts(1.5, door);
        PathFinder finder = PathFinder.on(new ChunkedMaze(9, 1), Moves.FOUR, options);

        assertThat(finder.find(CORNER, new Cell(0, 8)).cost()).isEqualTo(12);
        assertThat(finder.find(new Cell(0, 8), CORNER).status()).isEqualTo(Status.UNREACHABLE);
        assertThat(finder.with(options.withNearest(true)).find(new Cell(0, 8), CORNER))
                .hasToString("PARTIAL, cost 4.5, via [(0, 8), (0, 5)]");
    }

    @Test
    void aRangePricesTheWayOutAndAFieldTheWayBack() {
        CostMap terrain = new CostMap(3, 1);
        terrain.set(0, 2, 9);
        PathFinder finder = PathFinder.on(new ChunkedMaze(3, 1), Moves.FOUR, PLAIN.withCosts(terrain));

        assertThat(finder.reachableFrom(CORNER, 6).cells()).containsExactly(CORNER, new Cell(0, 1));
        assertThat(finder.flowTo(List.of(CORNER), 6).cells()).hasSize(3);
        assertThatThrownBy(() -> finder.reachableFrom(CORNER, -1)).hasMessage("the budget is -1.0, but must be from 0");
    }

    @Test
    void occupiedCellsBlockOneQueryButNotItsEnds() {
        PathFinder finder = PathFinder.on(new ChunkedMaze(5, 1), Moves.FOUR);
        Cell end = new Cell(0, 4);

        assertThat(finder.find(CORNER, end, List.of(new Cell(0, 2))).status()).isEqualTo(Status.UNREACHABLE);
        assertThat(finder.find(CORNER, end, List.of(CORNER, end)).cost()).isEqualTo(4);
        assertThat(finder.find(CORNER, end).cost()).isEqualTo(4);
    }

    @Test
    void aRouteEndsOnAFreeCellOfAnAreaUnlessNoneIs() {
        PathFinder finder = PathFinder.on(new ChunkedMaze(5, 2), Moves.FOUR);
        Area camp = new Area(0, 4, 1, 4);

        assertThat(finder.avoiding(List.of(new Cell(0, 4))).find(CORNER, camp).cells())
                .endsWith(new Cell(1, 4));
        assertThat(finder.avoiding(camp.cells()).find(CORNER, camp).cells()).endsWith(new Cell(0, 4));
    }

    @Test
    void aVastAreaCostsItsRim() {
        PathFinder finder = PathFinder.on(new ChunkedMaze(GIANT, GIANT), Moves.EIGHT);

        assertThat(finder.find(new Cell(500, 0), new Area(0, 40, 20_000, 20_000)))
                .hasToString("FOUND, cost 40.0, via [(500, 0), (500, 40)]");
        assertThatThrownBy(() -> finder.find(CORNER, new Area(0, 9, GIANT - 1, 9)))
                .isInstanceOf(MazeException.class)
                .hasMessageContaining("262144");
    }

    @Test
    void refusesByNameWhatHasNoMeaning() {
        StepCost even = (row, col, toRow, toCol) -> 1;

        assertRefused(Moves.FOUR, PLAIN.withCorners(Corners.ALWAYS), "cutting corners cannot be used with four moves");
        assertRefused(Moves.HEX_ODD_ROWS, PLAIN.withMoverSize(3, 2), "a large mover cannot be used with hexes");
        assertRefused(Moves.HEX_ODD_ROWS, PLAIN.withWrap(true, false), "shifted rows can wrap around only if");
        assertRefused(Moves.STAGGERED_ODD_COLS, PLAIN.withWrap(false, true), "shifted columns can wrap");
        assertRefused(Moves.EIGHT_UNIFORM, PLAIN.withSmoothing(true), "smoothing cannot be used with diagonals that");
        assertRefused(
                Moves.EIGHT, PLAIN.withSmoothing(true).withStepCosts(1, even), "smoothing cannot be used with step");
        PathFinder hexes = PathFinder.on(new ChunkedMaze(3, 3), Moves.HEX_EVEN_COLS, PLAIN.withStepCosts(2, even));
        assertThatThrownBy(() -> hexes.begin(CORNER, CORNER, Search.Algorithm.JUMP_POINT))
                .hasMessage("jump point search knows nothing of hexes; use A_STAR");
        assertThatThrownBy(() -> hexes.hasLineOfSight(CORNER, CORNER)).hasMessageContaining("field of view");
        assertThatThrownBy(() -> hexes.find(CORNER, new Cell(2, 2)))
                .hasMessageContaining("costs 1.0, but a cost is from 2.0");
    }

    private static void assertRefused(Moves moves, PathOptions options, String words) {
        assertThatThrownBy(() -> PathFinder.on(new ChunkedMaze(5, 5), moves, options))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageStartingWith(words);
    }

    private static int diagonalsOf(Route route) {
        return (int) IntStream.range(1, route.size())
                .filter(at -> route.rowAt(at) != route.rowAt(at - 1) && route.colAt(at) != route.colAt(at - 1))
                .count();
    }
}
