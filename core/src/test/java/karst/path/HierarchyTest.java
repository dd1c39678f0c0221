package karst.path;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.memory.MemoryBudget;
import karst.path.Scene.Feature;
import karst.path.Scene.Terrain;
import karst.path.grid.CellList;
import karst.path.grid.Outcome;
import karst.path.grid.PricedPath;
import karst.path.grid.Schedule;
import karst.path.grid.StepGraph;
import karst.path.hierarchy.ContractionHierarchy;
import karst.path.hierarchy.HierarchySearch;
import karst.path.query.QuerySettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What {@code prepare()} builds for terrain, hexes, links and wrap-around. */
class HierarchyTest {
    private static final int SIDE = 120;
    private static final Cell START = new Cell(1, 1);
    private static final Cell GOAL = new Cell(SIDE - 2, SIDE - 2);

    private final ChunkedMaze maze = ChunkedMaze.of(SIDE, SIDE, (row, col) -> row != 60 || col % 50 == 7);
    private final CostMap costs = CostMap.of(SIDE, SIDE, (row, col) -> 1 + (row / 9 * 7 + col / 11 * 3) % 5);
    private final Links links = new Links();
    private final PathOptions options = PathOptions.DEFAULT.withCosts(costs).withLinks(links);
    private final PathFinder finder = PathFinder.on(maze, Moves.EIGHT, options);

    static Stream<Arguments> combinations() {
        List<Terrain> stored =
                List.of(Terrain.NONE, Terrain.DIGITS, Terrain.FRACTIONS, Terrain.EXTREMES, Terrain.BARRED);
        List<Arguments> all = new ArrayList<>();
        for (Moves moves : Moves.values()) {
            for (Set<Feature> features : Feature.setsFor(moves)) {
                if (!features.contains(Feature.STEP_COSTS) && !features.contains(Feature.OCCUPIED)) {
                    long seed = all.size() + 1_000 * Long.getLong("karst.seed", 0);
                    all.add(Arguments.of(moves, features, stored.get((int) (seed / 7 % stored.size())), seed));
                }
            }
        }
        return all.stream();
    }

    /** It is asked directly, since on maps this small a finder would mostly search. */
    @ParameterizedTest(name = "{0}, {1}, terrain {2}, seed {3}")
    @MethodSource("combinations")
    void agreesWithDijkstraThroughEdits(Moves moves, Set<Feature> features, Terrain terrain, long seed) {
        Random random = new Random(seed * seed);
        Scene scene = new Scene(random, moves, features, terrain, false);
        QuerySettings settings = FinderSetup.of(scene.maze, moves.neighborhood(), scene.options, null);
        List<ContractionHierarchy> built = new ArrayList<>();
        Schedule schedule = new Schedule();
        ContractionHierarchy.build(settings.newGraph(), MemoryBudget.DEFAULT, schedule, built::add);
        schedule.finish();
        HierarchySearch search = new HierarchySearch(built.get(0));
        StepGraph graph = settings.newGraph();

        for (int query = 0; query < 16; query++) {
            while (!built.get(0).canServe()) {
                assertThat(built.get(0).catchUp(1 + random.nextInt(500))).isPositive();
            }
            Cell start = scene.anyCell();
            List<Cell> goals = scene.someCells().stream()
                    .filter(goal -> graph.isOpen(goal.row(), goal.col()))
                    .toList();
            if (graph.isOpen(start.row(), start.col())) {
                PricedPath path = search.find(start, CellList.of(goals), graph);
                Route route =
                        path == null ? new Route(Outcome.UNREACHABLE, PricedPath.NONE) : new Route(Outcome.FOUND, path);
                scene.oracle(goals).verify(route, start, goals, false);
                assertThat(route.cells()).doesNotHaveDuplicates();
            }
            for (int edit = random.nextInt(4); edit >= 0; edit--) {
                scene.editWithoutOpening();
                built.get(0).catchUp(random.nextInt(20));
            }
        }
    }

    @Test
    void aFinderSearchesPlainlyUntilItsQueriesHaveRepairedIt() {
        assertThat(finder.prepare()).isTrue();
        assertThat(atOnce(finder)).contains(cheapest());
        assertThat(atOnce(finder.with(options.withNearest(true)))).contains(cheapest());

        costs.fill(new Cell(20, 0), new Cell(100, 70), 2.5);

        assertThat(atOnce(finder)).isEmpty();
        double cheapest = cheapest();
        IntStream.range(0, 200)
                .forEach(query -> assertThat(finder.find(START, GOAL).cost()).isEqualTo(cheapest));
        assertThat(atOnce(finder)).contains(cheapest);
    }

    @Test
    void itRestsWhileADoorIsOpenOrALinkIsNewUntilItIsRenewed() {
        Supplier<Optional<Double>> afterAQuery = () -> {
            assertThat(finder.find(START, GOAL).cost()).isEqualTo(cheapest());
            return atOnce(finder);
        };
        finder.prepare();

        maze.setCell(60, 60, true);
        assertThat(afterAQuery.get()).as("a door").isEmpty();
        maze.setCell(60, 60, false);
        assertThat(afterAQuery.get()).as("the door shut").contains(cheapest());
        links.add(new Cell(5, 9), new Cell(110, 100), 3);
        assertThat(afterAQuery.get()).as("a link").isEmpty();
        finder.prepare();
        assertThat(atOnce(finder)).as("renewed").contains(cheapest());
        links.remove(new Cell(5, 9), new Cell(110, 100));
        finder.prepare();
        assertThat(atOnce(finder)).as("the link gone").contains(cheapest());
    }

    @Test
    void anOccupiedCellOnItsRouteOrABarredStartMakesTheFinderSearch() {
        finder.prepare();
        List<Cell> door = finder.find(START, GOAL).cells().stream()
                .filter(cell -> cell.row() == 60)
                .toList();

        assertThat(finder.find(START, GOAL, door).cells()).isNotEmpty().doesNotContainAnyElementsOf(door);
        costs.set(START.row(), START.col(), Double.POSITIVE_INFINITY);
        finder.prepare();
        assertThat(finder.find(START, GOAL).cost()).isEqualTo(cheapest());
    }

    @Test
    void threadsShareItThroughEdits() {
        finder.prepare();
        Random random = new Random(3);
        for (int edit = 0; edit < 20; edit++) {
            costs.set(random.nextInt(SIDE), random.nextInt(SIDE), 1 + random.nextInt(9));

            assertThat(IntStream.range(0, 16)
                            .parallel()
                            .mapToObj(query -> finder.find(START, GOAL).cost()))
                    .containsOnly(cheapest());
        }
    }

    @Test
    void itMayBeBuiltAgainWithoutTheGoalOfASearchThatIsUnderWay() {
        Cell goal = new Cell(61, 30);
        finder.prepare();
        Search search = finder.begin(new Cell(59, 30), goal);
        assertThat(search.advance(1)).isEmpty();

        maze.setCell(goal.row(), goal.col(), false);
        maze.setCell(60, 118, true);
        finder.prepare();

        assertThat(search.advance(Integer.MAX_VALUE).map(Route::status)).contains(Route.Status.UNREACHABLE);
    }

    @Test
    void itIsRefusedIfItOutgrowsTheBudgetWhichIsThenFree() {
        MemoryBudget budget = MemoryBudget.ofBytes(3 << 20);

        assertThat(PathFinder.on(maze, Moves.EIGHT, options.withMemory(budget)).prepare())
                .isFalse();
        assertThat(budget.reservedBytes()).isZero();
    }

    private double cheapest() {
        return PathFinder.on(maze, Moves.EIGHT, options).find(START, GOAL).cost();
    }

    private static Optional<Double> atOnce(PathFinder asked) {
        return asked.begin(START, GOAL).advance(0).map(Route::cost);
    }
}
