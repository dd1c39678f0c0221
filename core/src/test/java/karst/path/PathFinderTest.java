package karst.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import karst.maze.Cell;
import karst.maze.CellIndexOutOfBoundsException;
import karst.maze.ChunkedMaze;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PathFinderTest {
    private static final int GIANT = 60_000_000;
    private static final Cell CORNER = new Cell(0, 0);

    @Test
    void diagonalStepCutsNoCorner() {
        assertThat(solve(Moves.EIGHT, "S.", ".G").cost()).isEqualTo(Math.sqrt(2));
        assertThat(solve(Moves.EIGHT, "S#", ".G").cells()).containsExactly(CORNER, new Cell(1, 0), new Cell(1, 1));
        assertThat(solve(Moves.EIGHT, "S#", "#G").status()).isEqualTo(Route.Status.UNREACHABLE);
    }

    @Test
    void waypointsAreTheEndsAndTheTurns() {
        assertThat(solve(Moves.FOUR, "S....", "#.##.", "####G"))
                .hasToString("FOUND, cost 6.0, via [(0, 0), (0, 4), (2, 4)]");
    }

    @ParameterizedTest
    @EnumSource(names = {"FOUR", "EIGHT"})
    void wallAcrossCorridorBlocksRoute(Moves moves) {
        Route route = solve(moves, "S.#.G");

        assertThat(route.status()).isEqualTo(Route.Status.UNREACHABLE);
        assertThat(route.cost()).isInfinite();
        assertThat(route.cells()).isEmpty();
        assertThat(route.waypoints()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"FOUR", "EIGHT"})
    void startThatIsTheGoalCostsNothing(Moves moves) {
        Route route = PathFinder.on(new ChunkedMaze(1, 1), moves).find(CORNER, CORNER);

        assertThat(route.cost()).isZero();
        assertThat(route.cells()).containsExactly(CORNER);
    }

    @Test
    void cellOutsideIsRefusedEvenIfTheOtherIsAWall() {
        PathFinder finder = PathFinder.on(new ChunkedMaze(3, 3, false), Moves.EIGHT);

        assertThatThrownBy(() -> finder.find(CORNER, new Cell(3, 0)))
                .isInstanceOf(CellIndexOutOfBoundsException.class)
                .hasMessage("row 3 is outside 0 to 2");
    }

    @Test
    void finderFollowsEditsAndOldRoutesStayAsTheyWere() {
        ChunkedMaze maze = new ChunkedMaze(200, 1);
        PathFinder finder = PathFinder.on(maze, Moves.EIGHT);
        Cell end = new Cell(0, 199);
        Route before = finder.find(CORNER, end);

        maze.setCell(0, 100, false);
        assertThat(finder.find(CORNER, end).status()).isEqualTo(Route.Status.UNREACHABLE);
        assertThat(before.cells()).hasSize(200);

        maze.clear(true);
        assertThat(finder.find(CORNER, end).cost()).isEqualTo(199);
    }

    @ParameterizedTest
    @EnumSource(names = {"FOUR", "EIGHT"})
    void millionStepsAcrossAGiantWorldFitTheBudget(Moves moves) {
        PathFinder finder = PathFinder.on(new ChunkedMaze(GIANT, GIANT), moves);
        Cell start = new Cell(30_000_000, 30_000_000);
        int rows = moves == Moves.EIGHT ? 1_000_000 : 600_000;
        finder.prepare();

        Route route = finder.find(start, new Cell(start.row() - rows, start.col() + 400_000));

        assertThat(route.cells().size()).isEqualTo(1_000_001);
        assertThat(route.cost()).isEqualTo(moves == Moves.EIGHT ? 600_000 + 400_000 * Math.sqrt(2) : 1_000_000);
    }

    @ParameterizedTest
    @EnumSource(names = {"FOUR", "EIGHT"})
    void routeRoundsAWallInTheFarCornerOfTheLargestMaze(Moves moves) {
        int last = Integer.MAX_VALUE - 1;
        ChunkedMaze world = new ChunkedMaze(Integer.MAX_VALUE, Integer.MAX_VALUE);
        world.fill(new Cell(last, last - 1), new Cell(last - 499, last - 1), false);
        Cell start = new Cell(last, last);
        Cell goal = new Cell(last, last - 2);

        Route route = PathFinder.on(world, moves).find(start, goal);

        assertThat(route.cost()).isEqualTo(1_002);
        new PlainDijkstra(world, moves).verifySteps(route, start, goal);
    }

    @ParameterizedTest
    @EnumSource(names = {"FOUR", "EIGHT"})
    void lockedRoomInAGiantWorldIsUnreachable(Moves moves) {
        ChunkedMaze world = new ChunkedMaze(GIANT, GIANT);
        world.fill(new Cell(1_000, 1_000), new Cell(1_100, 1_100), false);
        world.fill(new Cell(1_001, 1_001), new Cell(1_099, 1_099), true);

        Route route = PathFinder.on(world, moves).find(CORNER, new Cell(1_050, 1_050));

        assertThat(route.status()).isEqualTo(Route.Status.UNREACHABLE);
    }

    @Test
    void searchBeyondTheBudgetGivesUpAndTheFinderStillWorks() {
        PathFinder finder = PathFinder.on(new ChunkedMaze(GIANT, GIANT), Moves.HEX_ODD_ROWS);

        Route route = finder.find(CORNER, new Cell(GIANT - 1, GIANT - 1));

        assertThat(route.status()).isEqualTo(Route.Status.GAVE_UP);
        assertThat(route.cells()).isEmpty();
        assertThat(finder.find(CORNER, new Cell(0, 5)).cost()).isEqualTo(5);
    }

    /** Solves a drawn map whose S is top left and whose G is bottom right. */
    private static Route solve(Moves moves, String... rows) {
        int width = rows[0].length();
        ChunkedMaze maze = ChunkedMaze.of(width, rows.length, (row, col) -> rows[row].charAt(col) != '#');
        return PathFinder.on(maze, moves).find(CORNER, new Cell(rows.length - 1, width - 1));
    }
}
