package karst.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * The cases that path libraries are known to get wrong. S starts, G is the goal, a digit is a cost, X a walled goal.
 */
class PitfallsTest {
    private static final PathOptions NEAREST = PathOptions.DEFAULT.withNearest(true);

    @Test
    void cheapestRouteMayCrossDearCells() {
        Drawing map = new Drawing("S21G/1111");

        assertThat(map.solve(Moves.FOUR, PathOptions.DEFAULT.withCosts(map.costs(1))))
                .hasToString("FOUND, cost 4.0, via [(0, 0), (0, 3)]");
    }

    @Test
    void costsBelowOneStillGiveTheCheapestRoute() {
        Drawing map = new Drawing("S99999999G/9########9/1111111111");

        Route route = map.solve(Moves.FOUR, PathOptions.DEFAULT.withCosts(map.costs(0.01)));

        assertThat(route.waypoints()).contains(new Cell(2, 0));
        assertThat(route.cost()).isCloseTo(0.29, within(1e-12));
    }

    @Test
    void nearestCellIsPartialAndTiesGoToTheShorterRoute() {
        assertThat(new Drawing("S.../.##./.#.#/.##G").solve(Moves.FOUR, NEAREST))
                .hasToString("PARTIAL, cost 4.0, via [(0, 0), (0, 3), (1, 3)]");
        assertThat(new Drawing("..S./.##./.###/..#G").solve(Moves.FOUR, NEAREST))
                .hasToString("PARTIAL, cost 2.0, via [(0, 2), (0, 3), (1, 3)]");
        assertThat(new Drawing("..../.##./S###/..#G").solve(Moves.FOUR, NEAREST).cells())
                .hasSize(3)
                .endsWith(new Cell(3, 1));
    }

    @ParameterizedTest
    @EnumSource(names = {"FOUR", "EIGHT"})
    void aChestIsUnreachableButCanBeWalkedUpTo(Moves moves) {
        Drawing map = new Drawing("...../.X..S/.....");

        assertThat(map.solve(moves, PathOptions.DEFAULT).status()).isEqualTo(Route.Status.UNREACHABLE);
        assertThat(map.solve(moves, NEAREST)).hasToString("PARTIAL, cost 2.0, via [(1, 4), (1, 2)]");
    }

    @ParameterizedTest
    @EnumSource(names = {"FOUR", "EIGHT"})
    void smoothingKeepsTheBendAtAWallAndNoOther(Moves moves) {
        PathOptions smooth = PathOptions.DEFAULT.withSmoothing(true);

        assertThat(new Drawing("S#/.G").solve(moves, smooth))
                .hasToString("FOUND, cost 2.0, via [(0, 0), (1, 0), (1, 1)]");
        assertThat(new Drawing("S..../...../...../....G").solve(moves, smooth))
                .hasToString("FOUND, cost 5.0, via [(0, 0), (3, 4)]");
    }

    @Test
    void lineOfSightObeysTheMoveRuleAndTheMoversSize() {
        Drawing corner = new Drawing("S#/.G");
        Drawing passage = new Drawing("S..G./..#..");

        assertThat(PathFinder.on(corner.maze, Moves.EIGHT).hasLineOfSight(corner.find("S"), corner.find("G")))
                .isFalse();
        PathFinder small = PathFinder.on(passage.maze, Moves.EIGHT);
        assertThat(small.hasLineOfSight(passage.find("S"), passage.find("G"))).isTrue();
        assertThat(small.with(PathOptions.DEFAULT.withMoverSize(2))
                        .hasLineOfSight(passage.find("S"), passage.find("G")))
                .isFalse();
    }

    @ParameterizedTest
    @EnumSource(names = {"FOUR", "EIGHT"})
    void aLargeMoverTakesTheFarGapUntilThatIsShut(Moves moves) {
        Drawing map = new Drawing("S....../......./.####../G....../.......");
        PathFinder finder = PathFinder.on(map.maze, moves, PathOptions.DEFAULT.withMoverSize(2));

        assertThat(finder.find(map.find("S"), map.find("G")))
                .hasToString("FOUND, cost 13.0, via [(0, 0), (0, 5), (3, 5), (3, 0)]");
        map.maze.setCell(2, 6, false);
        assertThat(finder.find(map.find("S"), map.find("G")).status()).isEqualTo(Route.Status.UNREACHABLE);
    }

    @ParameterizedTest
    @EnumSource(names = {"FOUR", "EIGHT"})
    void anEmptyMapGivesTheStraightRowBothWays(Moves moves) {
        PathFinder plain = PathFinder.on(new ChunkedMaze(1_000, 9), moves);
        PathFinder prepared = PathFinder.on(new ChunkedMaze(1_000, 9), moves);
        prepared.prepare();
        Cell west = new Cell(4, 1);
        Cell east = new Cell(4, 998);

        for (PathFinder finder : List.of(plain, prepared, plain.with(NEAREST.withCosts(new CostMap(1_000, 9))))) {
            assertThat(finder.find(west, east)).hasToString("FOUND, cost 997.0, via [(4, 1), (4, 998)]");
            assertThat(finder.find(east, west)).hasToString("FOUND, cost 997.0, via [(4, 998), (4, 1)]");
            assertThat(finder.find(east, east)).hasToString("FOUND, cost 0.0, via [(4, 998)]");
        }
    }

    @Test
    void theSameQueryIsRightTwiceAndAfterAnEditOfWallsOrCosts() {
        Drawing map = new Drawing("S.G/...");
        CostMap costs = map.costs(1);
        PathFinder finder = PathFinder.on(map.maze, Moves.FOUR, PathOptions.DEFAULT.withCosts(costs));
        Supplier<Double> cost = () -> finder.find(map.find("S"), map.find("G")).cost();

        assertThat(List.of(cost.get(), cost.get())).containsOnly(2.0);
        costs.set(0, 1, 9);
        assertThat(cost.get()).isEqualTo(4);
        map.maze.setCell(1, 1, false);
        assertThat(cost.get()).isEqualTo(10);
    }

    @Test
    void aSlicedSearchThatHasEndedGivesTheSameResultAgain() {
        Drawing map = new Drawing("S.#./...G");
        Search search = PathFinder.on(map.maze, Moves.EIGHT).begin(map.find("S"), map.find("G"));
        Route route = search.advance(100).orElseThrow();

        assertThat(search.advance(100)).containsSame(route);
        assertThat(search.advance(0)).containsSame(route);
    }

    @Test
    void twoMoversWithDifferentCostsDoNotDisturbEachOther() {
        Drawing map = new Drawing("S99G/....");
        CostMap swamp = map.costs(1);
        PathFinder walker = PathFinder.on(map.maze, Moves.FOUR, PathOptions.DEFAULT.withCosts(swamp));
        PathFinder frog =
                walker.with(PathOptions.DEFAULT.withCosts(0.5, (row, col) -> swamp.get(row, col) == 9 ? 0.5 : 1));

        for (int round = 0; round < 2; round++) {
            assertThat(walker.find(map.find("S"), map.find("G")).cost()).isEqualTo(5);
            assertThat(frog.find(map.find("S"), map.find("G")).cost()).isEqualTo(2);
        }
    }

    private static final class Drawing {
        private final String[] rows;
        private final ChunkedMaze maze;

        Drawing(String drawn) {
            rows = drawn.split("/");
            maze = ChunkedMaze.of(rows[0].length(), rows.length, (row, col) -> "#X".indexOf(at(row, col)) < 0);
        }

        CostMap costs(double scale) {
            return CostMap.of(
                    maze.getWidth(),
                    maze.getHeight(),
                    (row, col) -> scale * Math.max(1, Character.digit(at(row, col), 10)));
        }

        Route solve(Moves moves, PathOptions options) {
            return PathFinder.on(maze, moves, options).find(find("S"), find("GX"));
        }

        Cell find(String marks) {
            return IntStream.range(0, maze.getWidth() * maze.getHeight())
                    .mapToObj(index -> new Cell(index / maze.getWidth(), index % maze.getWidth()))
                    .filter(cell -> marks.indexOf(at(cell.row(), cell.col())) >= 0)
                    .findFirst()
                    .orElseThrow();
        }

        private char at(int row, int col) {
            return rows[row].charAt(col);
        }
    }
}
