package karst.path;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.grid.CellList;
import karst.path.grid.SearchAlgorithm;
import karst.path.grid.StepGraph;
import karst.path.step.Neighborhood;
import karst.path.weighted.NodePage;
import karst.path.weighted.WeightedSearch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a query may spend: no flood for an unreachable goal, and no memory but its result. */
class EffortTest {
    private static final int GIANT = 60_000_000;
    private static final PathOptions NEAREST = PathOptions.DEFAULT.withNearest(true);

    @ParameterizedTest
    @EnumSource(names = {"FOUR", "EIGHT"})
    void anUnreachableGoalIsRefusedWithoutAStepOnceOneSearchHasFailed(Moves moves) {
        Random random = new Random(1);
        ChunkedMaze maze = ChunkedMaze.of(200, 200, (row, col) -> col != 100 && (row == 0 || random.nextInt(9) > 0));
        PathFinder finder = PathFinder.on(maze, moves);
        Cell west = new Cell(0, 0);
        Cell east = new Cell(0, 199);
        assertThat(finder.find(west, east).status()).isEqualTo(Route.Status.UNREACHABLE);

        for (int edit = 0; edit < 50; edit++) {
            maze.setCell(1 + random.nextInt(199), random.nextInt(100), random.nextBoolean());
            assertThat(finder.begin(west, east).advance(0).map(Route::status)).contains(Route.Status.UNREACHABLE);
        }
        maze.setCell(0, 100, true);
        assertThat(finder.find(west, east).cost()).isEqualTo(199);
    }

    @ParameterizedTest
    @EnumSource(names = {"FOUR", "EIGHT"})
    void inAnOpenGiantWorldTheNearestCellIsFoundOutsideARoomAChestOrALake(Moves moves) {
        ChunkedMaze world = new ChunkedMaze(GIANT, GIANT);
        world.fill(new Cell(1_000, 1_000), new Cell(1_200, 1_200), false);
        world.fill(new Cell(1_001, 1_001), new Cell(1_199, 1_199), true);
        world.setCell(1_100, 900, false);
        CostMap lake = new CostMap(GIANT, GIANT);
        lake.fill(new Cell(1_000, 600), new Cell(1_200, 800), Double.POSITIVE_INFINITY);
        PathFinder finder = PathFinder.on(world, moves, NEAREST);
        PathFinder walker = finder.with(NEAREST.withCosts(lake));
        Cell start = new Cell(1_100, 950);

        for (PathFinder either : List.of(finder, walker)) {
            assertThat(either.find(start, new Cell(1_100, 1_100)))
                    .hasToString("PARTIAL, cost 49.0, via [(1100, 950), (1100, 999)]");
            assertThat(either.find(start, new Cell(1_100, 900)))
                    .hasToString("PARTIAL, cost 49.0, via [(1100, 950), (1100, 901)]");
            assertThat(either.find(new Cell(1_100, 1_100), List.of(start, new Cell(5, 5))))
                    .hasToString("PARTIAL, cost 99.0, via [(1100, 1100), (1100, 1001)]");
        }
        assertThat(walker.find(new Cell(1_100, 850), new Cell(1_100, 700)))
                .hasToString("PARTIAL, cost 49.0, via [(1100, 850), (1100, 801)]");
    }

    @Test
    void aGoalBehindInfiniteCostsIsFloodedForOnlyOnce() {
        CostMap river = CostMap.of(100, 100, (row, col) -> 2);
        river.fill(new Cell(0, 50), new Cell(99, 50), Double.POSITIVE_INFINITY);
        PathFinder finder = PathFinder.on(new ChunkedMaze(100, 100), Moves.FOUR, PathOptions.DEFAULT.withCosts(river));
        Supplier<String> ask = () -> {
            Search search = finder.begin(new Cell(0, 0), new Cell(0, 99));
            Route route = search.advance(Integer.MAX_VALUE).orElseThrow();
            return route.status() + (search.expandedCount() > 0 ? " by search" : " at once");
        };

        assertThat(List.of(ask.get(), ask.get())).containsExactly("UNREACHABLE by search", "UNREACHABLE at once");
        river.set(70, 50, 9);
        assertThat(ask.get()).isEqualTo("FOUND by search");
    }

    @Test
    void theNearestCellIsFoundFarFromBothEndsOverComputedCosts() {
        ChunkedMaze strip = ChunkedMaze.of(17_000, 2, (row, col) -> true);
        PathOptions options = NEAREST.withCosts(1, (row, col) -> col == 8_500 ? Double.POSITIVE_INFINITY : 1);

        assertThat(PathFinder.on(strip, Moves.EIGHT, options).find(new Cell(0, 0), new Cell(0, 16_999)))
                .hasToString("PARTIAL, cost 8499.0, via [(0, 0), (0, 8499)]");
    }

    @Test
    void aLockedHallInAGiantWorldIsSoonSeenToBeOne() {
        ChunkedMaze world = new ChunkedMaze(GIANT, GIANT);
        world.fill(new Cell(5_000, 5_000), new Cell(5_300, 5_300), false);
        world.fill(new Cell(5_001, 5_001), new Cell(5_299, 5_299), true);

        Search search = PathFinder.on(world, Moves.EIGHT).begin(new Cell(4_990, 5_100), new Cell(5_150, 5_150));

        assertThat(search.advance(20_000).map(Route::status)).contains(Route.Status.UNREACHABLE);
    }

    @Test
    void manyGoalsAreReadOneByOneSoThatTheBudgetCanBeChecked() {
        StepGraph graph = FinderSetup.of(new ChunkedMaze(GIANT, GIANT), Neighborhood.FOUR, PathOptions.DEFAULT, null)
                .newGraph();
        SearchAlgorithm search = new WeightedSearch(graph, WeightedSearch.Order.FASTEST);
        CellList goals = new CellList();
        IntStream.range(1, 1_000).forEach(goal -> goals.add(0, 100 * goal));

        search.begin(new Cell(0, 0), goals);
        search.advance(64);

        assertThat(search.bytes()).isLessThan(2L * NodePage.BYTES);
    }

    @Test
    void aQueryAllocatesOnlyItsResultAndAWalkNothing() {
        Random random = new Random(2);
        ChunkedMaze maze = ChunkedMaze.of(150, 150, (row, col) -> row == col || random.nextInt(6) > 0);
        PathFinder prepared = PathFinder.on(maze, Moves.EIGHT);
        prepared.prepare();
        PathFinder plain = PathFinder.on(maze, Moves.EIGHT);
        PathFinder costly = plain.with(PathOptions.DEFAULT.withCosts(CostMap.of(150, 150, (row, col) -> 1 + row % 3)));
        Cell start = new Cell(5, 5);
        Cell goal = new Cell(140, 140);
        long[] sum = {0};
        CellVisitor adder = (row, col) -> sum[0] += row;

        for (PathFinder finder : List.of(plain, prepared, costly)) {
            Route route = finder.find(start, goal);
            assertThat(route.waypoints()).hasSizeGreaterThan(10);
            assertThat(allocatedBy(() -> finder.find(start, goal)))
                    .isLessThan(12L * route.waypoints().size() + 150);
            assertThat(allocatedBy(() -> route.forEachCell(adder))).isZero();
            assertThat(allocatedBy(() -> adder.visit(route.rowAt(7), route.colAt(7))))
                    .isZero();
        }
    }

    /** Returns the least of a few tries, since the first may load classes and grow arrays. */
    private static long allocatedBy(Runnable work) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int tried = 0; tried < 50; tried++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            work.run();
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }
}
