package karst.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.maze.MazeException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Maps with few walls, where jumps and runs skip the most. They are too large for the plain oracle, so the textbook A*,
 * which skips nothing and is checked against that, stands in.
 */
class OpenGroundTest {
    private static final int GIANT = 60_000_000;

    @Property(tries = 30, seed = "20", shrinking = ShrinkingMode.OFF)
    void longJumpsMissNoWallLinkOrOccupiedCell(@ForAll long seed) {
        Random random = new Random(seed + Long.getLong("karst.seed", 0));
        boolean wide = random.nextBoolean();
        ChunkedMaze maze = new ChunkedMaze(wide ? GIANT : 704, wide ? 704 : GIANT, false);
        maze.fill(new Cell(0, 0), new Cell(703, 703), true);
        compare(maze, Moves.values()[random.nextInt(3)], 704, random);
    }

    @Property(tries = 120, seed = "21", shrinking = ShrinkingMode.OFF)
    void runsAndPricedCellsMissNothing(@ForAll long seed) {
        Random random = new Random(seed + Long.getLong("karst.seed", 0));
        compare(new ChunkedMaze(150, 150), Moves.values()[random.nextInt(7)], 150, random);
    }

    @ParameterizedTest
    @EnumSource(names = {"FOUR", "EIGHT", "EIGHT_UNIFORM"})
    void aWalkAcrossAGiantWorldCostsItsWallsAndNotItsLength(Moves moves) {
        ChunkedMaze world = new ChunkedMaze(GIANT, GIANT);
        PathFinder finder = PathFinder.on(world, moves);
        Cell start = new Cell(10_000_000, 30_000_000);
        Cell goal = new Cell(50_000_000, 31_000_000);
        assertThat(finder.begin(start, goal).advance(50).orElseThrow().cost())
                .isCloseTo(moves.distance(start, goal), within(1e-6));

        world.fill(new Cell(10_000_100, 25_000_000), new Cell(10_000_100, 35_000_000), false);
        Cell before = new Cell(10_000_099, 35_000_001);
        Cell after = new Cell(10_000_101, 35_000_001);

        assertThat(finder.begin(start, goal).advance(5_000).orElseThrow().cost())
                .isCloseTo(moves.distance(start, before) + 2 + moves.distance(after, goal), within(1e-6));
        world.fill(new Cell(10_000_100, 0), new Cell(10_000_100, GIANT - 1), false);
        assertThat(finder.find(start, goal).status()).isEqualTo(Route.Status.UNREACHABLE);
    }

    @Test
    @Timeout(60)
    void aGiantRouteIsLeftUnsmoothedAndIsCheckedAgainstEdits() {
        ChunkedMaze world = new ChunkedMaze(2_000_000_000, 2_000_000_000);
        PathFinder finder = PathFinder.on(world, Moves.EIGHT, PathOptions.DEFAULT.withSmoothing(true));
        Search search = finder.begin(new Cell(0, 0), new Cell(900_000_000, 1_900_000_000));
        Route route = search.advance(100).orElseThrow();
        assertThat(route.waypoints()).hasSize(3);

        world.setCell(1_999_000_000, 5, false);
        assertThat(search.advance(100)).containsSame(route);
        world.setCell(800_000_000, 800_000_001, false);
        assertThat(search.advance(10_000).orElseThrow().waypoints()).isNotEqualTo(route.waypoints());
    }

    @Test
    void aRouteOfMoreStepsThanAListHoldsIsRefused() {
        int last = Integer.MAX_VALUE - 1;
        PathFinder finder = PathFinder.on(new ChunkedMaze(last + 1, last + 1), Moves.FOUR);

        assertThat(finder.find(new Cell(last, last), new Cell(last - 7, 1_000_000))
                        .size())
                .isEqualTo(last - 999_992);
        assertThatExceptionOfType(MazeException.class)
                .isThrownBy(() -> finder.find(new Cell(0, 0), new Cell(last, last)))
                .withMessageContaining("a route may have");
    }

    private static PathOptions anyOptions(Moves moves, CostMap costs, Random random) {
        if (!moves.isSquare()) {
            return PathOptions.DEFAULT;
        }
        PathOptions options =
                PathOptions.DEFAULT.withCorners(Corners.values()[moves == Moves.FOUR ? 0 : random.nextInt(3)]);
        return random.nextBoolean() ? options.withCosts(costs) : options.withMoverSize(1 + random.nextInt(3));
    }

    private static void compare(ChunkedMaze maze, Moves moves, int side, Random random) {
        // Half of the cells lie at the edge of a tile or a page.
        Supplier<Integer> anyLine = () -> random.nextBoolean()
                ? random.nextInt(side)
                : 64 * (1 + random.nextInt((side - 2) / 64)) - 2 + random.nextInt(4);
        Supplier<Cell> anyCell = () -> new Cell(anyLine.get(), anyLine.get());
        CostMap costs = new CostMap(maze.getWidth(), maze.getHeight());
        Links links = new Links();
        PathFinder unoccupied =
                PathFinder.on(maze, moves, anyOptions(moves, costs, random).withLinks(links));

        for (int query = 0; query < 4; query++) {
            Cell cell = anyCell.get();
            Cell other = anyCell.get();
            maze.fill(
                    cell,
                    random.nextBoolean() ? new Cell(cell.row(), other.col()) : new Cell(other.row(), cell.col()),
                    false);
            maze.setCell(other.row(), other.col(), false);
            Cell pond = anyCell.get();
            Cell shore =
                    new Cell(Math.max(0, pond.row() - random.nextInt(4)), Math.max(0, pond.col() - random.nextInt(40)));
            costs.fill(pond, shore, new double[] {0.25, 0.9, 1.5, 9, Double.POSITIVE_INFINITY}[random.nextInt(5)]);
            if (random.nextInt(6) == 0 && !pond.equals(other)) {
                links.add(new Cell(pond.row(), cell.col()), new Cell(other.row(), (cell.col() + 99) % side), 2);
            }
            PathFinder finder = unoccupied.avoiding(
                    Stream.generate(anyCell).limit(query % 2 * 30).toList());
            Cell start = random.nextInt(4) == 0 ? shore : anyCell.get();
            List<Cell> goals =
                    List.of(anyCell.get(), anyCell.get(), pond).subList(0, 1 + random.nextInt(2) * random.nextInt(3));
            Route expected = finder.begin(start, goals, Search.Algorithm.A_STAR)
                    .advance(Integer.MAX_VALUE)
                    .orElseThrow();

            Route route = finder.find(start, goals);

            assertThat(route.status()).isEqualTo(expected.status());
            if (route.size() > 0) {
                assertThat(route.cost()).as("%s to %s", start, goals).isCloseTo(expected.cost(), within(1e-9));
            }
            if (side < 200 && route.size() > 0 && query % 2 == 0 && finder.fits(start)) {
                assertThat(finder.flowTo(goals).distance(start.row(), start.col()))
                        .isCloseTo(route.cost(), within(1e-9));
            }
        }
    }
}
